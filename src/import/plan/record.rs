//! What earlier imports brought, so that an item which the owner has since edited or removed stays so.

use crate::content::folder::Changes;
use crate::digest::digest;
use crate::import::found::{Body, OldPage};
use std::collections::BTreeMap;

pub const RECORD: &str = ".locksmith/imported.json";
/// A comment that says which old page a file is, even once it is renamed or the record is lost.
pub const MARK: &str = "# Imported as ";

/// Where each item went, by a digest of its id, since an id may name an account.
#[derive(Clone, Default)]
pub struct Record {
    items: BTreeMap<String, String>,
    has_changed: bool,
}

impl Record {
    pub fn of(bytes: Option<&[u8]>) -> serde_json::Result<Self> {
        let items = bytes.map(serde_json::from_slice).transpose()?.unwrap_or_default();
        Ok(Self { items, has_changed: false })
    }

    /// The file that an earlier import put this item in.
    pub fn file_of(&self, id: &str) -> Option<&str> {
        self.items.get(&digest(&[id.as_bytes()])).map(String::as_str)
    }

    pub fn add(&mut self, id: &str, file: &str) {
        self.has_changed |=
            self.items.insert(digest(&[id.as_bytes()]), file.into()).as_deref() != Some(file);
    }

    pub fn add_to(self, changes: &mut Changes) {
        if self.has_changed {
            let json = serde_json::to_string_pretty(&self.items).expect("it holds only strings");
            changes.insert(RECORD.into(), Some(json.into()));
        }
    }
}

pub fn mark(id: &str) -> String {
    digest(&[id.as_bytes()])
}

pub fn mark_in(text: &str) -> Option<&str> {
    text.split("\n+++\n").next()?.lines().find_map(|line| line.strip_prefix(MARK)).map(str::trim)
}

/// Changes when the old page's words do.
pub fn source_digest(old: &OldPage) -> String {
    let (Body::Html(body) | Body::Markdown(body)) = &old.body;
    digest(&[old.title.as_bytes(), body.as_bytes()])
}
