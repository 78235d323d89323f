//! The files of a content folder, whether built in or on disk.

use super::problem::{Fault, Place, Problems, nearest};
use bytes::Bytes;
use include_dir::{Dir, DirEntry, include_dir};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
const SUBFOLDERS: [&str; 5] = ["services", "locations", "blog", "pages", "images"];

#[derive(Clone, Debug)]
pub enum File {
    BuiltIn(&'static [u8]),
    OnDisk(PathBuf),
}

impl File {
    /// The size is looked at first, so that a huge file is refused without being read.
    pub fn read(&self, limit_mb: u64) -> Result<Bytes, Fault> {
        let path = match self {
            Self::BuiltIn(bytes) => return Ok(Bytes::from_static(bytes)),
            Self::OnDisk(path) => path,
        };
        let size = path.metadata().map_err(unreadable)?.len();
        if size > limit_mb * 1_000_000 {
            let cause = format!("the file is {size} bytes, over the limit of {limit_mb} MB");
            return Err(Fault::new(cause, "make it smaller"));
        }
        std::fs::read(path).map(Bytes::from).map_err(unreadable)
    }
}

fn unreadable(error: impl std::fmt::Display) -> Fault {
    let cause = format!("the file cannot be read: {error}");
    Fault::new(cause, "check that it exists and that you may read it")
}

/// Files by their path inside the folder, written with `/`.
#[derive(Clone, Default)]
pub struct Folder(pub BTreeMap<String, File>);

impl Folder {
    pub fn built_in() -> Self {
        let mut files = BTreeMap::new();
        let mut entries: Vec<&DirEntry> = BUILT_IN.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let Some(file) = entry.as_file().filter(|file| !is_stray(file.path())) {
                files.insert(name_of(file.path()), File::BuiltIn(file.contents()));
            }
        }
        Self(files)
    }

    pub fn open(root: &Path, problems: &mut Problems) -> io::Result<Self> {
        root.read_dir()?;
        let inside = |path: &Path| name_of(path.strip_prefix(root).unwrap_or(path));
        let mut misspelt = Vec::new();
        let wanted = |entry: &walkdir::DirEntry| {
            // Other folders are the owner's own, and may be huge: an export, say.
            let name = inside(entry.path());
            let foreign = entry.depth() == 1
                && entry.file_type().is_dir()
                && !SUBFOLDERS.contains(&name.as_str());
            if foreign && let Some(meant) = nearest(&name, SUBFOLDERS.into_iter()) {
                misspelt.push((name, meant));
            }
            entry.depth() == 0 || !(foreign || is_stray(entry.path()))
        };
        let mut files = BTreeMap::new();
        let walk = WalkDir::new(root).follow_links(true).into_iter();
        for entry in walk.filter_entry(wanted) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let name = inside(entry.path());
                    if files.insert(name.clone(), File::OnDisk(entry.into_path())).is_some() {
                        let cause = "two files have this name, differing only in capitals";
                        problems.error(Place::new(&name, 1), Fault::new(cause, "remove one"));
                    }
                }
                Ok(_) => {}
                Err(error) if error.path().is_some_and(is_stray) => {}
                Err(error) => {
                    let name = error.path().map(inside).unwrap_or_default();
                    problems.error(Place::new(&name, 1), unreadable(error));
                }
            }
        }
        for (name, meant) in misspelt {
            let fault = Fault::new(
                "this folder is not part of the site",
                format!("did you mean `{meant}`?"),
            );
            problems.warn(Place::new(&format!("{name}/"), 1), fault);
        }
        Ok(Self(files))
    }

    /// Takes out the files that `wanted` picks, so that what is left at the end was never read.
    pub fn take(&mut self, wanted: impl Fn(&str) -> bool) -> BTreeMap<String, File> {
        let files = std::mem::take(&mut self.0).into_iter();
        let (taken, left) = files.partition(|(name, _)| wanted(name));
        self.0 = left;
        taken
    }
}

/// Windows and macOS ignore case, so the fixed top-level names are matched without it.
fn name_of(path: &Path) -> String {
    let name = path.to_string_lossy().replace('\\', "/");
    match name.split_once('/') {
        Some((top, rest)) => format!("{}/{rest}", top.to_lowercase()),
        None => name.to_lowercase(),
    }
}

/// What file managers, editors and spreadsheets leave beside real files.
pub fn is_stray(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let endings = ["~", ".bak", ".old", ".orig", ".swp", ".tmp"];
    name.starts_with(['.', '#', '~'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini", "__macosx", "icon\r"].contains(&name.as_str())
}
