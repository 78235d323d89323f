//! What earlier imports brought, so that an item which the owner has since edited or removed stays so.

use crate::content::folder::Changes;
use crate::digest::digest;
use crate::import::RECORD;
use std::collections::BTreeMap;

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
