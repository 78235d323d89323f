//! The files of an export: one file, a folder or a zip. A name in it is never used to write.

use super::report::{Cause, Limit};
use bytes::Bytes;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::ZipArchive;

const MOST_FILES: usize = 500_000;
/// Of one zip, all told.
const MOST_UNPACKED_MB: u64 = 10_000;
/// Nothing of a site's own content is in these, and they can be huge.
const PASSED_BY: [&str; 2] = ["node_modules", "__MACOSX"];

enum Entry {
    OnDisk(PathBuf),
    Zipped(usize),
}

pub struct Tree {
    /// As it was given.
    pub path: PathBuf,
    /// By path inside it, written with `/`.
    entries: BTreeMap<String, Entry>,
    zip: Option<RefCell<ZipArchive<fs::File>>>,
    unpacked: Cell<u64>,
    /// The names of the files that were read whole.
    read: RefCell<HashSet<String>>,
}

impl Tree {
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let mut tree = Self {
            path: path.to_owned(),
            entries: BTreeMap::new(),
            zip: None,
            unpacked: Cell::new(0),
            read: RefCell::default(),
        };
        let about = path.metadata().map_err(Cause::system)?;
        let mut start = Vec::new();
        if about.is_file() {
            let file = fs::File::open(path);
            file.and_then(|file| file.take(4).read_to_end(&mut start)).map_err(Cause::system)?;
        }
        match &start[..] {
            _ if about.is_dir() => tree.list_folder()?,
            _ if !about.is_file() => return Err(Cause::NotAFile),
            b"PK\x03\x04" | b"PK\x05\x06" => tree.list_zip()?,
            _ => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                tree.add(name.into(), Entry::OnDisk(path.to_owned()))?;
            }
        }
        Ok(tree)
    }

    /// In order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn unread(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| !self.read.borrow().contains(*name))
    }

    /// At most the first `most` bytes, to tell what a file is.
    pub fn start_of(&self, name: &str, most: u64) -> Result<Bytes, Cause> {
        self.with_file(name, |_, file| {
            let mut bytes = Vec::new();
            file.take(most).read_to_end(&mut bytes).map_err(Cause::system)?;
            Ok(bytes.into())
        })
    }

    pub fn read(&self, name: &str, limit_mb: u64) -> Result<Bytes, Cause> {
        self.read.borrow_mut().insert(name.into());
        let limit = limit_mb * 1_000_000;
        let too_large = || Cause::Over(Limit::Megabytes(limit_mb)).in_file(name);
        if self.with_file(name, |size, _| Ok(size))? > limit {
            return Err(too_large());
        }
        // A zip may understate a size.
        let bytes = self.start_of(name, limit + 1)?;
        if bytes.len() as u64 > limit {
            return Err(too_large());
        }
        self.unpacked.set(self.unpacked.get() + bytes.len() as u64);
        if self.zip.is_some() && self.unpacked.get() > MOST_UNPACKED_MB * 1_000_000 {
            return Err(Cause::Over(Limit::Megabytes(MOST_UNPACKED_MB)));
        }
        Ok(bytes)
    }

    /// Where the file is, unless it is in a zip.
    pub fn path_of(&self, name: &str) -> Option<&Path> {
        match self.entries.get(name)? {
            Entry::OnDisk(path) => Some(path),
            Entry::Zipped(_) => None,
        }
    }

    fn with_file<T>(
        &self,
        name: &str,
        read: impl FnOnce(u64, &mut dyn Read) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        match (self.entries.get(name), &self.zip) {
            (Some(Entry::OnDisk(path)), _) => {
                let mut file = fs::File::open(path).map_err(Cause::system)?;
                read(file.metadata().map_err(Cause::system)?.len(), &mut file)
            }
            (Some(Entry::Zipped(index)), Some(zip)) => {
                let mut zip = zip.borrow_mut();
                let mut file = zip.by_index(*index).map_err(damaged_zip)?;
                read(file.size(), &mut file)
            }
            _ => Err(Cause::NotAFile),
        }
        .map_err(|cause| cause.in_file(name))
    }

    /// Links are not followed, as one could bring in any file of this machine.
    fn list_folder(&mut self) -> Result<(), Cause> {
        let root = self.path.clone();
        let is_wanted = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_passed_by(&entry.file_name().to_string_lossy())
        };
        for entry in WalkDir::new(&root).into_iter().filter_entry(is_wanted) {
            let entry = entry.map_err(Cause::system)?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(&root).unwrap_or(entry.path());
                let name = name.to_string_lossy().replace('\\', "/");
                self.add(name, Entry::OnDisk(entry.into_path()))?;
            }
        }
        Ok(())
    }

    fn list_zip(&mut self) -> Result<(), Cause> {
        let file = fs::File::open(&self.path).map_err(Cause::system)?;
        let zip = ZipArchive::new(file).map_err(damaged_zip)?;
        for (index, name) in zip.file_names().enumerate() {
            let name = name.replace('\\', "/");
            if !name.ends_with('/') && !name.split('/').any(is_passed_by) {
                self.add(name, Entry::Zipped(index))?;
            }
        }
        self.zip = Some(RefCell::new(zip));
        Ok(())
    }

    fn add(&mut self, name: String, entry: Entry) -> Result<(), Cause> {
        self.entries.insert(name, entry);
        match self.entries.len() > MOST_FILES {
            true => Err(Cause::Over(Limit::Files(MOST_FILES))),
            false => Ok(()),
        }
    }
}

fn damaged_zip(error: zip::result::ZipError) -> Cause {
    Cause::DamagedZip(error.to_string())
}

fn is_passed_by(name: &str) -> bool {
    PASSED_BY.contains(&name) || name.starts_with("._") || name == ".git"
}
