//! The kinds of file that a content folder holds, and where each is kept.

use serde::{Deserialize, Serialize};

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
        let Some((folder, name)) = file.split_once('/') else {
            return SINGLE.iter().find(|(_, own)| *own == file).map(|(kind, _)| *kind);
        };
        let (stem, ending) = name.rsplit_once('.')?;
        let is_plain =
            !stem.is_empty() && !stem.starts_with('.') && !stem.contains(['/', '\\', '\0']);
        let is_it = |(_, own, end): &&(Self, &str, &str)| {
            *own == folder && end.eq_ignore_ascii_case(ending)
        };
        COLLECTIONS.iter().find(is_it).filter(|_| is_plain).map(|(kind, ..)| *kind)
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

pub const SINGLE: [(Kind, &str); 6] = [
    (Kind::Settings, "site.toml"),
    (Kind::Wording, "wording.toml"),
    (Kind::Categories, "categories.toml"),
    (Kind::Faqs, "faqs.toml"),
    (Kind::Reviews, "reviews.csv"),
    (Kind::Redirects, "redirects.csv"),
];
/// Each with its folder and ending. Every file in one is a page.
pub const COLLECTIONS: [(Kind, &str, &str); 4] = [
    (Kind::Service, "services", "toml"),
    (Kind::City, "locations", "toml"),
    (Kind::Article, "blog", "md"),
    (Kind::Page, "pages", "md"),
];
