//! Converted pictures, kept from one version of the site to the next.

use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Conversions {
    folder: Option<PathBuf>,
}

impl Conversions {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder) }
    }
}
