//! The kinds of file that a content folder holds, and where each is kept.

use super::values::slug::slugify;
use serde::{Deserialize, Serialize};

pub const SETTINGS: &str = "site.toml";
pub const WORDING: &str = "wording.toml";
pub const CATEGORIES: &str = "categories.toml";
pub const FAQS: &str = "faqs.toml";
pub const REVIEWS: &str = "reviews.csv";
pub const REDIRECTS: &str = "redirects.csv";
/// A developer's own styles, for every page.
pub const CUSTOM_CSS: &str = "custom.css";
/// The page that photos of the firm's work are added to.
pub const GALLERY: &str = "pages/gallery.md";
/// How the name of a picture begins.
pub const PICTURES: &str = "images/";
/// How the name of a file that is published as it is begins.
pub const PUBLIC: &str = "files/";

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Settings,
    Wording,
    Categories,
    Faqs,
    Reviews,
    Redirects,
    Service,
    City,
    Article,
    Page,
}

impl Kind {
    /// `None` for a name that is not one of the content's documents.
    pub fn of(file: &str) -> Option<Self> {
        let single = SINGLE.iter().find(|(_, own)| *own == file).map(|(kind, _)| *kind);
        single.or_else(|| Some(Page::of(file)?.kind))
    }

    /// Whether each file of this kind is a page, where the site has only one of any other kind.
    pub fn is_page(self) -> bool {
        COLLECTIONS.iter().any(|(kind, ..)| *kind == self)
    }

    /// The folder that holds this kind of page, or the site's one such file.
    pub fn path(self) -> &'static str {
        let mut all = SINGLE.into_iter().chain(COLLECTIONS.map(|(kind, folder, _)| (kind, folder)));
        all.find(|(kind, _)| *kind == self).map_or("", |(_, path)| path)
    }

    /// The file for a page of this kind, or `None` if the site has only one such file.
    pub fn file_for(self, slug: &str) -> Option<String> {
        let (_, folder, ending) = COLLECTIONS.iter().find(|(kind, ..)| *kind == self)?;
        Some(format!("{folder}/{slug}.{ending}"))
    }
}

/// What the name of a service's, town's, article's or page's file says about it.
pub struct Page {
    pub kind: Kind,
    pub folder: &'static str,
    pub slug: String,
    pub address: String,
}

impl Page {
    pub fn of(file: &str) -> Option<Self> {
        let (top, name) = file.split_once('/')?;
        let (stem, ending) = name.rsplit_once('.')?;
        let is_plain =
            !stem.is_empty() && !stem.starts_with('.') && !stem.contains(['/', '\\', '\0']);
        let (kind, folder, _) = COLLECTIONS
            .into_iter()
            .find(|(_, own, end)| is_plain && *own == top && end.eq_ignore_ascii_case(ending))?;
        let slug = slugify(stem);
        Some(Self { kind, folder, address: address_of(folder, &slug), slug })
    }

    /// The address of the list that it is in, or of the home page.
    pub fn list(&self) -> String {
        if self.kind == Kind::Page { "/".into() } else { format!("/{}", self.folder) }
    }
}

pub fn address_of(folder: &str, slug: &str) -> String {
    if folder == "pages" { format!("/{slug}") } else { format!("/{folder}/{slug}") }
}

/// Every folder that loading reads.
pub fn folders() -> impl Iterator<Item = &'static str> {
    let others = [PICTURES, PUBLIC].map(|start| start.trim_end_matches('/'));
    COLLECTIONS.into_iter().map(|(_, folder, _)| folder).chain(others)
}

pub const SINGLE: [(Kind, &str); 6] = [
    (Kind::Settings, SETTINGS),
    (Kind::Wording, WORDING),
    (Kind::Categories, CATEGORIES),
    (Kind::Faqs, FAQS),
    (Kind::Reviews, REVIEWS),
    (Kind::Redirects, REDIRECTS),
];
/// Each with its folder and ending. Every file in one is a page.
pub const COLLECTIONS: [(Kind, &str, &str); 4] = [
    (Kind::Service, "services", "toml"),
    (Kind::City, "locations", "toml"),
    (Kind::Article, "blog", "md"),
    (Kind::Page, "pages", "md"),
];
