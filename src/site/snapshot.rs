//! A look at the content folder, and a copy of it that later changes cannot reach.

use super::Source;
use super::spool::Spool;
use crate::content::folder::{File, Folder, Stamp};
use crate::content::kind::CUSTOM_CSS;
use crate::content::problem::Problems;
use crate::content::public_files::LIMIT_MB;
use crate::error::Error;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a site would be read from, as far as can be told without opening a file.
#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    /// By name, for each file that loading may read.
    pub stamps: BTreeMap<String, Option<Stamp>>,
    pub bundle: BTreeMap<PathBuf, Option<Stamp>>,
    /// What was found wrong on the way, such as a link that leads nowhere. `None` for no folder.
    pub faults: Option<Problems>,
}

impl Listing {
    pub fn of(source: &Source) -> Self {
        Self::with_folder(source).0
    }

    pub fn with_folder(source: &Source) -> (Self, Result<Folder, Error>) {
        let folder = source.folder();
        let stamp = |(name, file): (&String, &File)| match file {
            File::OnDisk(path) if is_read(name) => Some((name.clone(), Stamp::of(path).ok())),
            _ => None,
        };
        let bundle = source.bundle.iter().flat_map(|dir| dir.read_dir()).flatten().flatten();
        let listing = Self {
            stamps: folder.iter().flat_map(Folder::files).filter_map(stamp).collect(),
            bundle: bundle.map(|entry| (entry.path(), Stamp::of(&entry.path()).ok())).collect(),
            faults: folder.as_ref().ok().map(|it| it.problems().clone()),
        };
        (listing, folder)
    }
}

/// Other files at the top, such as a backup or a log, earn a warning and are never opened.
fn is_read(name: &str) -> bool {
    name.contains('/') || name.ends_with(".toml") || name.ends_with(".csv") || name == CUSTOM_CSS
}

#[derive(Clone, Default)]
pub struct Snapshot(pub Folder);

impl Snapshot {
    pub fn take(folder: Folder, listing: &Listing, spool: &mut Spool) -> Self {
        let mut paths = HashSet::new();
        let folder = folder.map(|name, file| match (file, listing.stamps.get(name)) {
            (File::OnDisk(path), Some(stamp)) => {
                let file = copy(&path, *stamp, spool);
                paths.insert(path);
                file
            }
            (file, _) => file,
        });
        spool.retain(|path| paths.contains(path));
        Self(folder)
    }

    /// The files that loading may read.
    pub fn files(&self) -> impl Iterator<Item = (&String, &File)> {
        self.0.files().iter().filter(|(name, _)| is_read(name))
    }

    /// Whether one can stand in for the other. The spool holds the same bytes only once.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_same = |(name, file): (&String, &File)| match (file, other.0.files().get(name)) {
            (File::Spooled(a), Some(File::Spooled(b))) => Arc::ptr_eq(a, b),
            (File::TooLarge(a), Some(File::TooLarge(b))) => a == b,
            (File::Unreadable(_), Some(File::Unreadable(_))) => true,
            _ => false,
        };
        self.0.problems() == other.0.problems()
            && self.files().count() == other.files().count()
            && self.files().all(is_same)
    }
}

/// A failure is only recorded, since it matters only if the site uses the file.
fn copy(path: &Path, stamp: Option<Stamp>, spool: &mut Spool) -> File {
    let file = stamp.map_or_else(|| Stamp::of(path), Ok).and_then(|stamp| match stamp.size {
        size if size > LIMIT_MB * 1_000_000 => Ok(File::TooLarge(size)),
        _ => spool.add(path, stamp).map(File::Spooled),
    });
    file.unwrap_or_else(|error| File::Unreadable(error.to_string()))
}
