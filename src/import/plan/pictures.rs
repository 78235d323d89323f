//! Finds the files that old pages show or link to, and gives each a name in the content folder.

use crate::content::folder::{Changes, Folder};
use crate::import::tree::Tree;

pub struct Pictures<'a> {
    _export: &'a Tree,
}

impl<'a> Pictures<'a> {
    pub fn new(export: &'a Tree, _uploads: Option<&'a Tree>, _folder: &'a Folder) -> Self {
        Self { _export: export }
    }

    /// The picture's name inside `images/`, or why it cannot be had and what to do.
    /// `beside` is the folder of the page's own file in the export.
    pub fn picture(&mut self, _src: &str, _beside: &str) -> Result<String, String> {
        Err("it was not found".into())
    }

    /// For a link to an uploaded document, such as a price list: its new address under `/files/`.
    pub fn download(&mut self, _href: &str, _beside: &str) -> Option<String> {
        None
    }

    /// Every file that was asked for, and that the folder does not already hold.
    pub fn changes(&self) -> Changes {
        Changes::new()
    }
}
