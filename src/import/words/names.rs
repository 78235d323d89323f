//! What the parts of a report are called.

use crate::content::message::{Message, Part, msg};
use crate::import::report::{Format, ItemKind, Subject, Topic};

pub fn formats(formats: &[Format]) -> String {
    let name = |format: &Format| match format {
        Format::WordPress => "a WordPress or Squarespace export",
        Format::Google => "Google Business Profile reviews",
        Format::Trustpilot => "Trustpilot reviews",
        Format::Markdown => "Markdown files",
        Format::Redirects => "a list of redirects",
    };
    Vec::from_iter(formats.iter().map(name)).join(" and ")
}

/// In the singular.
pub fn kind(kind: &ItemKind) -> String {
    String::from(match kind {
        ItemKind::Article => "article",
        ItemKind::Page => "page",
        ItemKind::Review => "review",
        ItemKind::Redirect => "redirect",
        ItemKind::File => "file",
        ItemKind::Category => "category",
        ItemKind::Tag => "tag",
        ItemKind::Comment => "comment",
        ItemKind::Reply => "reply",
        ItemKind::Attachment => "media library entry",
        ItemKind::ShopOrder => "shop order",
        ItemKind::Other(name) => match name.as_str() {
            "" => "item",
            "nav_menu_item" => "menu item",
            "wp_block" => "reusable block",
            "revision" => "revision",
            _ => return format!("{name:?} item"),
        },
    })
}

pub fn subject(subject: &Subject) -> Message {
    match subject {
        Subject::File(file) => Part::file(file).into(),
        Subject::Address(address) => address.as_str().into(),
        Subject::Review(name) => msg!["The review by ", name.as_str()],
        Subject::OldAddresses => "Old addresses".into(),
    }
}

pub fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Contradictions => "prices, numbers and claims that differ from your facts",
        Topic::LostContent => "words and files that did not come",
        Topic::DeadAddresses => "old addresses that lead nowhere",
        Topic::Forms => "forms that were left out",
        Topic::MissingPictures => "missing pictures",
    }
}
