//! The ids that let a link lead to a heading.

use crate::content::values::slug::slugify;
use percent_encoding::percent_decode_str;
use std::collections::{HashMap, HashSet};

/// The app's own ids, which no heading may take.
const RESERVED: [&str; 8] =
    ["root", "main", "page-data", "prices", "results", "glow", "bricks", "house"];

#[derive(Default)]
pub struct Headings {
    ids: HashSet<String>,
    /// The ids given to the headings that share a slug, in order.
    by_slug: HashMap<String, Vec<String>>,
}

impl Headings {
    /// A new id for a heading of these words: `night-rates`, then `night-rates-1`.
    pub fn add(&mut self, words: &str) -> String {
        let slug = Some(slug(words)).filter(|slug| !slug.is_empty()).unwrap_or("section".into());
        let alike = self.by_slug.entry(slug.clone()).or_default();
        let (mut id, mut number) = (slug.clone(), alike.len().max(1));
        while RESERVED.contains(&id.as_str()) || !self.ids.insert(id.clone()) {
            id = format!("{slug}-{number}");
            number += 1;
        }
        alike.push(id.clone());
        id
    }

    /// The id of the heading that `fragment` means, however it is spelt.
    pub fn find(&self, fragment: &str) -> Option<&String> {
        let slug = slug(&percent_decode_str(fragment).decode_utf8_lossy());
        self.ids.get(&slug).or_else(|| self.by_slug.get(&slug)?.first())
    }
}

/// Without symbols, which would be spelt out: `£70` as `ps70`.
pub fn slug(words: &str) -> String {
    slugify(&words.replace(|c: char| !c.is_ascii() && !c.is_alphanumeric(), ""))
}
