//! What earlier imports brought, so that an item which the owner has since edited or removed stays so.

use crate::content::folder::Changes;
use crate::content::save;
use crate::digest::digest;
use crate::error::Error;
use crate::site::Source;
use std::collections::BTreeMap;
use std::io::ErrorKind;

const FILE: &str = ".locksmith/imported.json";

/// Where each item went, by a digest of its id, since an id may name an account.
#[derive(Default)]
pub struct Record {
    items: BTreeMap<String, String>,
    has_changed: bool,
}

impl Record {
    pub fn of(source: &Source) -> Result<Self, Error> {
        let Some(root) = &source.data else {
            return Ok(Self::default());
        };
        let items = match save::read(root, FILE) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
            read => read.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)),
        };
        Ok(Self {
            items: items.map_err(Error::file("read", &root.join(FILE)))?,
            has_changed: false,
        })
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
            changes.insert(FILE.into(), Some(json.into()));
        }
    }
}
