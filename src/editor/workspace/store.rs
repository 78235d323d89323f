//! The editor's own files: versions of content by digest, and the records that name them.

use crate::atomic::{self, about};
use crate::content::folder::{File, Stamp};
use crate::digest::copy_hashed;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub const FORMAT: u32 = 2;
pub const DRAFT: &str = "draft.json";
pub const HISTORY: &str = "history";
const VERSIONS: &str = "versions";
/// Every write goes here first, so that a kill leaves the old file or the new one.
const INCOMING: &str = "incoming";

/// The SHA-256 of a file's bytes, or `None` where there is no file.
pub type Version = Option<String>;

#[derive(Serialize)]
struct Record<T> {
    format: u32,
    #[serde(flatten)]
    value: T,
}

#[derive(Deserialize)]
struct Heading {
    format: u32,
}

pub struct Store {
    folder: PathBuf,
    versions: HashSet<String>,
    /// As this editor last left its files.
    stamps: [Option<Stamp>; 3],
    /// Where this run has put the records that it could not read.
    pub set_aside: Option<PathBuf>,
}

impl Store {
    pub fn open(folder: PathBuf) -> io::Result<Self> {
        let _ = fs::remove_file(folder.join(INCOMING));
        // Converting a draft can save a step before the history has been read.
        atomic::make_inside(&folder, HISTORY).map_err(about(HISTORY))?;
        let versions = HashSet::from_iter(names_in(&folder, VERSIONS)?);
        Ok(Self { folder, versions, stamps: Default::default(), set_aside: None })
    }

    pub fn has_gone(&self) -> bool {
        !self.folder.exists()
    }

    /// Whether a hand has replaced its files, as with a copy of the folder from another day.
    pub fn was_changed(&self) -> bool {
        self.stamps != self.stamps_now()
    }

    pub fn note_own_changes(&mut self) {
        self.stamps = self.stamps_now();
    }

    fn stamps_now(&self) -> [Option<Stamp>; 3] {
        [DRAFT, HISTORY, VERSIONS].map(|name| Stamp::of(&self.folder.join(name)).ok())
    }

    pub fn add(&mut self, file: &File) -> io::Result<String> {
        let known = digest_of(file)?;
        if self.is_whole(&known) {
            return Ok(known);
        }
        let mut incoming = atomic::scratch(&self.folder, INCOMING)?;
        let (digest, _) = copy_hashed(file.open_at(0)?, &mut incoming)?;
        atomic::make_inside(&self.folder, VERSIONS)?;
        atomic::commit(incoming, &self.path(&digest))?;
        self.versions.insert(digest.clone());
        Ok(digest)
    }

    pub fn file(&self, digest: &str) -> File {
        File::OnDisk(self.path(digest))
    }

    /// Only a name that is in the store is ever made into a path.
    pub fn has(&self, digest: &str) -> bool {
        self.versions.contains(digest)
    }

    pub fn is_whole(&self, digest: &str) -> bool {
        self.has(digest) && digest_of(&self.file(digest)).is_ok_and(|found| found == digest)
    }

    pub fn retain(&mut self, wanted: &HashSet<&String>) {
        for digest in Vec::from_iter(self.versions.extract_if(|it| !wanted.contains(it))) {
            // Whatever stays is found again at the next start.
            let _ = fs::remove_file(self.path(&digest));
        }
    }

    pub fn records_in(&self, folder: &str) -> io::Result<Vec<String>> {
        let names = names_in(&self.folder, folder)?.into_iter();
        Ok(names.map(|name| format!("{folder}/{name}")).collect())
    }

    /// `None` unless there is such a record, sound and in that format.
    pub fn read_as<T: DeserializeOwned>(&self, name: &str, format: u32) -> Option<T> {
        let bytes = fs::read(self.folder.join(name)).ok()?;
        serde_json::from_slice(&bytes).ok().filter(|it: &Heading| it.format == format)?;
        serde_json::from_slice(&bytes).ok()
    }

    /// `None` if there is no such record, or it is damaged and has now been set aside.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> io::Result<Option<T>> {
        let record = self.read_as(name, FORMAT);
        if record.is_none() && self.folder.join(name).try_exists()? {
            self.put_aside(name)?;
        }
        Ok(record)
    }

    pub fn save(&self, name: &str, value: &impl Serialize) -> io::Result<()> {
        let bytes = serde_json::to_vec(&Record { format: FORMAT, value })?;
        let incoming = atomic::scratch(&self.folder, INCOMING);
        incoming
            .and_then(|it| atomic::write(it, &bytes, &self.folder.join(name)))
            .map_err(about(name))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(name))
    }

    /// Every version goes with the record, since there is no telling which it named.
    pub fn put_aside(&mut self, name: &str) -> io::Result<()> {
        // What may not be opened is not damaged, and is whole again once its owner or mode is mended.
        for path in self.versions.iter().map(|it| self.path(it)).chain([self.folder.join(name)]) {
            fs::File::open(&path).map_err(about(path.display()))?;
        }
        let aside = match &self.set_aside {
            Some(aside) => aside.clone(),
            None => tempfile::TempDir::with_prefix_in("damaged-", &self.folder)?.keep(),
        };
        for digest in self.versions.iter().filter(|digest| !aside.join(digest).exists()) {
            let (from, to) = (self.path(digest), aside.join(digest));
            fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop))?;
        }
        fs::rename(self.folder.join(name), aside.join(name.replace('/', "-")))?;
        tracing::warn!(name, folder = ?aside, "a damaged record of the editor's was set aside");
        self.set_aside = Some(aside);
        Ok(())
    }

    fn path(&self, digest: &str) -> PathBuf {
        self.folder.join(VERSIONS).join(digest)
    }
}

pub fn digest_of(file: &File) -> io::Result<String> {
    Ok(copy_hashed(file.open_at(0)?, io::sink())?.0)
}

fn names_in(own: &Path, folder: &str) -> io::Result<Vec<String>> {
    let entries = atomic::make_inside(own, folder).and_then(fs::read_dir);
    entries
        .map_err(about(folder))?
        .map(|entry| Ok(entry?.file_name().display().to_string()))
        .collect()
}
