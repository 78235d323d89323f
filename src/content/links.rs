//! Links from prose to the site's own pages, checked once the pages are known.

use super::problem::{Fault, Place, nearest};

pub struct Link {
    pub place: Place,
    pub target: String,
}

/// The address without its query and fragment.
pub fn path_of(target: &str) -> &str {
    target.split(['?', '#']).next().unwrap_or(target)
}

pub fn dead_end<'a>(what: &str, target: &str, pages: impl Iterator<Item = &'a str>) -> Fault {
    let fix = match nearest(path_of(target), pages) {
        Some(near) => format!("did you mean `{near}`?"),
        None => "point it at a page that exists, or remove it".into(),
    };
    Fault::new(format!("{what} `{target}`, which is not a page of this site"), fix)
}
