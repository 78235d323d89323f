//! Links in prose and menus. Those to the site's own pages are checked once the pages are known.

use super::problem::{Fault, Place, Severity, nearest};
use super::reader::Reader;
use super::values::phone::Phone;
use super::visibility::Visibility;

pub struct Link {
    pub place: Place,
    /// Starts with `/`.
    pub target: String,
    pub visibility: Visibility,
    /// How bad it is if the link is broken.
    pub severity: Severity,
    /// It is shown only while its page exists, so it cannot be broken.
    pub is_optional: bool,
}

/// The address to link to. `typed` stands at or just after `at` in the reader's file.
pub fn read(reader: &mut Reader, typed: &str, at: usize) -> String {
    let place = reader.document.find(at, typed);
    let href = reader.prose(typed, at);
    let lower = href.to_lowercase();
    if lower.starts_with("tel:") {
        let number = if typed.contains("{{") { Phone::without_charge(&href) } else { &href };
        return number.replace(' ', "");
    }
    if ["https://", "http://", "mailto:"].iter().any(|scheme| lower.starts_with(scheme)) {
        return href;
    }
    let target = match &reader.page {
        Some(page) if href.starts_with('#') => format!("{page}{href}"),
        _ if href.starts_with('/') && !href.starts_with("//") => href.clone(),
        _ => {
            let fix = "start it with / for a page of this site, or with https://, mailto: or tel:";
            let fault = Fault::new(format!("`{typed}` cannot be linked to"), fix).fix_in_forms(
                "choose one of your pages, or give a whole address that starts with https://",
            );
            reader.context.problems.error(place, fault);
            return "/".into();
        }
    };
    reader.context.links.push(Link {
        place,
        target,
        visibility: reader.visibility,
        is_optional: false,
        severity: Severity::Error,
    });
    href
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
        .cause_in_forms(format!("this leads to `{target}`, which is not a page of your site"))
}
