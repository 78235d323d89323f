//! Rows such as `/tag/*`. They are asked only about an address at which the site has nothing.

use super::{Key, Redirect, Redirects};
use crate::content::links::path_of;
use crate::site::Site;
use crate::site::address::tidy;
use crate::site::files::Files;
use crate::site::resources::{Resource, Resources};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// In a target, stands for whatever the `*` matched.
pub const SPLAT: &str = ":splat";

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A 404 here tells a browser or proxy that it asked the wrong version, so `/*` must not answer.
const VERSIONED: [&str; 3] = ["/assets/", "/images/", "/_data/"];

/// Whether it depends on the visitor's address which of the site's pages this target is.
pub fn is_open_ended(to: &str) -> bool {
    to.starts_with('/') && path_of(to).contains(SPLAT)
}

impl Site {
    /// Where a wildcard sends `path`, at which the site has nothing.
    pub fn wildcard_for(&self, path: &str) -> Option<Redirect> {
        self.redirects.by_wildcard(path, &self.resources, &self.files)
    }
}

impl Redirects {
    /// The longest wildcard that leads somewhere.
    pub(super) fn by_wildcard(
        &self,
        path: &str,
        resources: &Resources,
        files: &Files,
    ) -> Option<Redirect> {
        self.covering(path).find_map(|(first, mut to)| {
            let mut used = vec![first];
            while is_open_ended(&used.last()?.to) {
                if let Some(redirect) = self.matching(&Key::of(&to)) {
                    to.clone_from(&redirect.to);
                    break;
                }
                if let Some(own) = own_address(&to, resources, files) {
                    to = own;
                    break;
                }
                // Each is used once at most, so this ends.
                let is_new = |next: &Redirect| used.iter().all(|it| it.from != next.from);
                let (next, onward) = self.covering(path_of(&to)).find(|(next, _)| is_new(next))?;
                used.push(next);
                to = onward;
            }
            Some(Redirect { from: first.from.clone(), to })
        })
    }

    /// The wildcards that match, longest first, each with its target filled in.
    fn covering(&self, path: &str) -> impl Iterator<Item = (&Redirect, String)> + use<'_> {
        let (typed, as_folder) = (path.to_owned(), tidy(path) + "/");
        let folder = VERSIONED.into_iter().find(|it| path.starts_with(it)).unwrap_or_default();
        self.wildcards()
            .filter(move |(stem, _)| as_folder.starts_with(stem) && stem.starts_with(folder))
            .map(move |(stem, redirect)| (redirect, fill(&redirect.to, &splat(&typed, stem))))
    }
}

/// The page or file at `address`, as the site spells it.
pub fn own_address(address: &str, resources: &Resources, files: &Files) -> Option<String> {
    let (path, rest) = address.split_at(path_of(address).len());
    if let Some(file) = files.get(path).or_else(|| files.meant_by(path)) {
        return Some(file.address() + rest);
    }
    let path = tidy(path);
    let is_page = matches!(resources.get(&path)?, Resource::Page(_) | Resource::Listing(_));
    is_page.then(|| path + rest)
}

/// What follows `stem` in `path`, with its capitals, escaped so that it can be nothing but text.
fn splat(path: &str, stem: &str) -> String {
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let segments = decoded.split('/').filter(|segment| !segment.is_empty());
    let mut passed = 0;
    let rest =
        segments.flat_map(|segment| "/".chars().chain(segment.chars())).skip_while(|letter| {
            passed += letter.to_lowercase().count();
            passed <= stem.chars().count()
        });
    utf8_percent_encode(&rest.collect::<String>(), ESCAPED).to_string()
}

/// Another site's name is never filled in: only what follows it.
fn fill(to: &str, splat: &str) -> String {
    let path_start = match to.starts_with('/') {
        true => 0,
        false => to.match_indices('/').nth(2).map_or(to.len(), |(at, _)| at),
    };
    let (origin, rest) = to.split_at(path_start);
    format!("{origin}{}", rest.replace(SPLAT, splat))
}
