//! One reader for each format, and telling which an export needs.

mod google;
mod markdown;
mod redirects;
mod trustpilot;
mod wordpress;

use super::found::Found;
use super::tree::Tree;
use crate::error::Error;

type Recognises = fn(&Tree) -> Result<bool, Error>;
type Read = fn(&Tree) -> Result<Found, Error>;

const READERS: [(&str, Recognises, Read); 5] = [
    ("a WordPress or Squarespace export", wordpress::recognises, wordpress::read),
    ("Google Business Profile reviews", google::recognises, google::read),
    ("Trustpilot reviews", trustpilot::recognises, trustpilot::read),
    ("Markdown files", markdown::recognises, markdown::read),
    ("a list of redirects", redirects::recognises, redirects::read),
];

const WHAT_TO_GIVE: &str = "it is none of the kinds that can be imported. Give one of these:
  WordPress: Tools > Export > All content, which is an .xml file
  Squarespace: Settings > Import & Export Content > Export > WordPress
  Google reviews: the zip or folder from Google Takeout, with Google Business Profile ticked
  Trustpilot: the .csv export of your reviews
  Redirects: a .csv from Yoast or Redirection, a _redirects file or an .htaccess file
  Hugo, Jekyll or Astro: the folder that holds the site's Markdown files";

/// What the export was taken for, and all that it holds. A folder may hold several kinds.
pub fn read(tree: &Tree) -> Result<(String, Found), Error> {
    let (mut formats, mut all) = (Vec::new(), Found::default());
    for (format, recognises, read) in READERS {
        if recognises(tree)? {
            let Found { site, pages, reviews, redirects, binned, left_out, notes } = read(tree)?;
            all.site = all.site.or(site);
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
            Err(tree.refused("it is empty. Export or download it again"))
        }
        true => Err(tree.refused(WHAT_TO_GIVE)),
        false => Ok((formats.join(" and "), all)),
    }
}
