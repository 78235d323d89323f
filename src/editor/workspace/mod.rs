//! The content folder with the owner's draft laid over it.

use super::refusal::Refusal;
use crate::content::folder::{Changes, Folder};
use crate::error::Error;
use crate::site::Source;

pub struct Workspace {
    /// Its `data` is the content folder.
    pub source: Source,
}

impl Workspace {
    pub fn open(source: Source) -> Result<Self, Error> {
        Ok(Self { source })
    }

    /// What is on disk now.
    pub fn published(&self) -> Result<Folder, Refusal> {
        todo!()
    }

    /// The same, with the draft laid over it.
    pub fn draft(&self) -> Result<Folder, Refusal> {
        todo!()
    }

    /// One file of the draft, or else of the disk. It may be `.locksmith/imported.json`.
    pub fn bytes(&self, _file: &str) -> Result<Option<bytes::Bytes>, Refusal> {
        todo!()
    }

    /// Adds to the draft, all or nothing, and copies any file that is on disk.
    pub fn change(&mut self, _changes: Changes) -> Result<(), Refusal> {
        todo!()
    }
}
