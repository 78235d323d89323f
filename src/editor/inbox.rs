//! The files that have been uploaded for an import, until it is accepted or refused.

use super::access::OWN_FOLDER;
use super::api::ImportPart;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

/// It is removed from the disk when it is dropped.
pub struct Upload {
    pub path: PathBuf,
    pub _folder: TempDir,
}

pub struct Inbox {
    pub folder: PathBuf,
    parts: Mutex<BTreeMap<ImportPart, Arc<Upload>>>,
}

impl Inbox {
    /// Removes whatever an editor that was killed left behind.
    pub fn open(root: &Path) -> Self {
        let folder = root.join(OWN_FOLDER).join("import");
        let _ = fs::remove_dir_all(&folder);
        Self { folder, parts: Mutex::default() }
    }

    pub fn parts(&self) -> MutexGuard<'_, BTreeMap<ImportPart, Arc<Upload>>> {
        self.parts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
