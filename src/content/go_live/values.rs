//! A file's fields as typed, by name, so that one rule can cover many fields and many firms.

use crate::content::folder::Folder;
use crate::content::problem::{Place, Problems};
use crate::content::read::Document;
use crate::content::values::slug::slugify;

/// In the order of the file. Blank values are left out.
#[derive(Default)]
pub struct Values(Vec<(String, Place, String)>);

impl Values {
    /// Empty if the file cannot be read, which loading it has already reported.
    pub fn of(folder: &Folder, path: &str) -> Self {
        let read = |reported: &mut Problems| {
            let mut document = Document::read(path, folder.files().get(path)?, reported)?;
            if path.to_lowercase().ends_with(".md") {
                document = document.split_front_matter(reported)?.0;
            }
            document.parse::<serde::de::IgnoredAny>(reported)?;
            Some(document.values())
        };
        let mut values = read(&mut Problems::default()).unwrap_or_default();
        values.retain(|(_, text)| !text.is_empty());
        values.sort();
        Self(values.into_iter().map(|(place, text)| (key_of(&place.field), place, text)).collect())
    }

    /// `branch.phone` gives that of every branch.
    pub fn all(&self, key: &str) -> impl Iterator<Item = (&Place, &str)> {
        let found = self.0.iter().filter(move |(own, ..)| own == key);
        found.map(|(_, place, text)| (place, text.as_str()))
    }

    /// Everything in a section or field, each with the rest of its key.
    pub fn under(&self, section: &str) -> impl Iterator<Item = (&str, &Place, &str)> {
        self.0.iter().filter_map(move |(key, place, text)| {
            let rest = key.strip_prefix(section)?;
            let rest = if rest.is_empty() { rest } else { rest.strip_prefix('.')? };
            Some((rest, place, text.as_str()))
        })
    }

    pub fn first(&self, key: &str) -> Option<&str> {
        self.all(key).next().map(|(_, text)| text)
    }

    /// Those under `key` that `other` has there too, whatever their capitals and punctuation.
    pub fn shared_with(&self, other: &Self, key: &str) -> Vec<(&Place, &str)> {
        let theirs = Vec::from_iter(other.all(key).map(|(_, text)| slugify(text)));
        self.all(key).filter(|(_, text)| theirs.contains(&slugify(text))).collect()
    }

    /// The value of exactly this field, such as `branch[1].phone`.
    pub fn at(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(_, place, _)| place.field == field).map(|(.., text)| text.as_str())
    }
}

/// A field without its positions in lists: `faq[2].answer` is `faq.answer`.
pub fn key_of(field: &str) -> String {
    field.split(['[', ']']).step_by(2).collect()
}
