//! The list of one good version's files.

use crate::content::folder::File;
use crate::digest::digest;
use crate::site::snapshot::Snapshot;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

pub const FORMAT: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Sha256(String),
    TooLarge(u64),
    Unreadable(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// Of `files`, so that a damaged name cannot drop a page unnoticed.
    checksum: String,
    pub files: BTreeMap<String, Entry>,
}

impl Record {
    pub fn of(snapshot: &Snapshot) -> io::Result<Self> {
        let entry = |(name, file): (&String, &File)| {
            let entry = match file {
                File::Spooled(spooled) => Entry::Sha256(spooled.digest.clone()),
                File::TooLarge(size) => Entry::TooLarge(*size),
                File::Unreadable(cause) => Entry::Unreadable(cause.clone()),
                File::InMemory(_) | File::OnDisk(_) => {
                    return Err(io::Error::other(format!("{name:?} was never copied")));
                }
            };
            Ok((name.clone(), entry))
        };
        Self::new(snapshot.files().map(entry).collect::<io::Result<_>>()?)
    }

    fn new(files: BTreeMap<String, Entry>) -> io::Result<Self> {
        Ok(Self { format: FORMAT, checksum: digest(&[&serde_json::to_vec(&files)?]), files })
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        let record = serde_json::from_slice::<Self>(&fs::read(path)?).ok().filter(Self::is_sound);
        let damaged = || io::Error::new(ErrorKind::InvalidData, "its format or checksum is wrong");
        record.ok_or_else(damaged)
    }

    fn is_sound(&self) -> bool {
        Self::new(self.files.clone()).is_ok_and(|it| it == *self) && self.digests().all(is_digest)
    }

    pub fn digests(&self) -> impl Iterator<Item = &str> {
        self.files.values().filter_map(|entry| match entry {
            Entry::Sha256(digest) => Some(digest.as_str()),
            _ => None,
        })
    }
}

pub fn is_digest(name: &str) -> bool {
    name.len() == 64 && name.bytes().all(|letter| letter.is_ascii_hexdigit())
}
