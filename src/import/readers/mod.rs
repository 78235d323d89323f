//! One reader for each format, and telling which an export needs.

mod google;
mod markdown;
mod redirects;
mod trustpilot;
mod visibility;
mod wordpress;

use super::found::Found;
use super::tree::Tree;
use crate::import::report::{Cause, Format};

type Recognises = fn(&Tree) -> Result<bool, Cause>;
type Read = fn(&Tree) -> Result<Found, Cause>;

const READERS: [(Format, Recognises, Read); 5] = [
    (Format::WordPress, wordpress::recognises, wordpress::read),
    (Format::Google, google::recognises, google::read),
    (Format::Trustpilot, trustpilot::recognises, trustpilot::read),
    (Format::Markdown, markdown::recognises, markdown::read),
    (Format::Redirects, redirects::recognises, redirects::read),
];

/// What the export was taken for, and all that it holds. A folder may hold several kinds.
pub fn read(tree: &Tree) -> Result<(Vec<Format>, Found), Cause> {
    let (mut formats, mut all) = (Vec::new(), Found::default());
    for (format, recognises, read) in READERS {
        if recognises(tree)? {
            let Found { site, file_hosts, pages, reviews, redirects, binned, left_out, notes } =
                read(tree)?;
            all.site = all.site.or(site);
            all.file_hosts.extend(file_hosts);
            all.pages.extend(pages);
            all.reviews.extend(reviews);
            all.redirects.extend(redirects);
            all.binned.extend(binned);
            all.left_out.extend(left_out);
            all.notes.extend(notes);
            formats.push(format);
        }
    }
    match formats.is_empty() {
        true if tree.names().all(|name| tree.start_of(name, 1).is_ok_and(|it| it.is_empty())) => {
            Err(Cause::Empty)
        }
        true => Err(Cause::UnknownFormat),
        false => Ok((formats, all)),
    }
}
