//! Links in prose and menus. Those to the site's own pages are checked once the pages are known.

use super::message::{Message, Part, msg};
use super::problem::{Code, Fault, Owner, Place, did_you_mean, nearest};
use super::reader::Reader;
use super::visibility::Visibility;

pub struct Link {
    pub place: Place,
    /// Starts with `/`.
    pub target: String,
    pub visibility: Visibility,
    /// It is shown only while its page exists, so it cannot be broken.
    pub is_optional: bool,
}

/// The address to link to. `typed` stands at or just after `at` in the reader's file.
pub fn read(reader: &mut Reader, typed: &str, at: usize) -> String {
    let place = reader.document.find(at, typed);
    let href = reader.prose(typed, at);
    let lower = href.to_lowercase();
    if lower.starts_with("tel:") {
        return reader.placeholders.fill_dialled(typed).replace(' ', "");
    }
    if ["https://", "http://", "mailto:"].iter().any(|scheme| lower.starts_with(scheme)) {
        return href;
    }
    let target = match &reader.page {
        Some(page) if href.starts_with('#') => format!("{page}{href}"),
        _ if href.starts_with('/') && !href.starts_with("//") => href.clone(),
        _ => {
            let fix = "start it with / for a page of this site, or with https://, mailto: or tel:";
            let fault = Fault::new(
                msg![Part::typed(typed), " cannot be linked to"],
                fix,
                Owner::fix(
                    "choose one of your pages, or give a whole address that starts with https://",
                ),
            );
            reader.context.problems.block(place, fault);
            return "/".into();
        }
    };
    reader.context.links.push(Link {
        place,
        target,
        visibility: reader.visibility,
        is_optional: false,
    });
    href
}

/// The address without its query and fragment.
pub fn path_of(target: &str) -> &str {
    target.split(['?', '#']).next().unwrap_or(target)
}

/// What leads to an address.
#[derive(Clone, Copy)]
pub enum Pointer {
    Link,
    Redirect,
}

impl Pointer {
    /// `why` and `for_owner` finish the words "which ...".
    pub fn fault(self, target: &str, why: &str, for_owner: Message, fix: Message) -> Fault {
        let (what, code) = match self {
            Self::Link => ("broken link to", Code::BrokenLink { target: target.into() }),
            Self::Redirect => ("this redirect ends at", Code::DeadEnd),
        };
        let owner =
            Owner::cause(msg!["this leads to ", Part::typed(target), ", which ", for_owner]);
        Fault::new(format!("{what} `{target}`, which {why}"), fix, owner).with_code(code)
    }

    pub fn dead_end<'a>(self, target: &str, pages: impl Iterator<Item = &'a str>) -> Fault {
        let fix = nearest(path_of(target), pages)
            .map_or("point it at a page that exists, or remove it".into(), did_you_mean);
        self.fault(target, "is not a page of this site", "is not a page of your site".into(), fix)
    }
}
