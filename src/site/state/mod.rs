//! The last good content, on disk. `docs/staying-up.md` gives the format.
//!
//! Every write is synced and then renamed into place, and files go in before the record that names
//! them. So whenever the process ends, each record names a whole site.

mod record;

use super::snapshot::Snapshot;
use super::spool::Spool;
use crate::content::folder::{File, Folder, Stamp};
use crate::digest::copy_hashed;
use crate::error::Error;
use record::{Entry, FORMAT, Record, is_digest};
use std::collections::{HashMap, HashSet};
use std::fs::{self, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Versions share most of their files, so only a second copy can make up for a damaged one.
const COPIES: [&str; 2] = ["files", "spare"];
const LAST_GOOD: [&str; 2] = ["last-good.json", "last-good.spare.json"];
const PREVIOUS: &str = "previous.json";
/// Only the holder of the lock writes, so one name will do and a kill leaves one file at most.
const UNFINISHED: &str = "unfinished";
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(10);

pub struct State {
    /// Each format has a folder of its own, so that releases never undo each other's work.
    root: PathBuf,
    /// The files that this process has written or checked, as they were then.
    sound: HashMap<PathBuf, Stamp>,
}

impl State {
    pub fn new(dir: &Path, data: &Path) -> Result<Self, Error> {
        let root = dir.join(format!("content-{FORMAT}"));
        let is_in = |inner: &Path, outer: &Path| resolved(inner).starts_with(resolved(outer));
        if is_in(dir, data) || is_in(data, &root) || is_in(data, &dir.join("images")) {
            return Err(Error::Refused(format!(
                "--state-dir {} overlaps the content folder, and would be lost with it: \
                 choose a folder outside {}",
                dir.display(),
                data.display()
            )));
        }
        // A failure shows when there is something to save, and must not stop good content.
        let _ = fs::create_dir_all(dir);
        Ok(Self { root, sound: HashMap::new() })
    }

    /// Also mends whatever is damaged or missing.
    pub fn save(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        self.try_save(snapshot).map_err(Error::file("write to", &self.root))
    }

    pub fn is_empty(&self) -> bool {
        !LAST_GOOD.iter().any(|name| self.root.join(name).exists())
    }

    /// Each version that is whole, newest first.
    pub fn restore(&self, spool: &mut Spool) -> Vec<Snapshot> {
        // A folder that cannot be locked can still be read, and every byte is checked.
        let _lock = self.lock();
        let (mut seen, mut whole) = (Vec::new(), Vec::new());
        for path in LAST_GOOD.into_iter().chain([PREVIOUS]).map(|name| self.root.join(name)) {
            match Record::read(&path) {
                Ok(record) if seen.contains(&record) => {}
                Ok(record) => {
                    whole.extend(self.read_back(&record, spool));
                    seen.push(record);
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => tracing::warn!(?path, %error, "a kept record is damaged"),
            }
        }
        whole
    }

    fn read_back(&self, record: &Record, spool: &mut Spool) -> Option<Snapshot> {
        let mut read = |name: &str, digest: &str| {
            COPIES.into_iter().find_map(|copy| {
                let path = self.root.join(copy).join(digest);
                let kept = Stamp::of(&path).and_then(|stamp| spool.add(&path, stamp));
                let kept = kept.ok().filter(|kept| kept.digest == digest);
                if kept.is_none() {
                    tracing::warn!(?path, file = ?name, "a kept file is damaged or missing");
                }
                kept
            })
        };
        let files = record.files.iter().map(|(name, entry)| {
            let file = match entry {
                Entry::Sha256(digest) => File::Spooled(read(name, digest)?),
                Entry::TooLarge(size) => File::TooLarge(*size),
                Entry::Unreadable(cause) => File::Unreadable(cause.clone()),
            };
            Some((name.clone(), file))
        });
        Some(Snapshot(Folder::of(files.collect::<Option<_>>()?)))
    }

    fn try_save(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        let record = Record::of(snapshot)?;
        for copy in COPIES {
            fs::create_dir_all(self.root.join(copy))?;
        }
        let _lock = self.lock()?;
        let mut added = Vec::new();
        if let Err(error) = self.save_files(snapshot, &mut added) {
            // Half a version is of no use, and the disk may be full.
            for path in added {
                let _ = fs::remove_file(path);
            }
            return Err(error);
        }
        let read = |name: &str| Record::read(&self.root.join(name)).ok();
        let replaced = LAST_GOOD.into_iter().find_map(read).filter(|old| *old != record);
        let previous = replaced.or_else(|| read(PREVIOUS));
        let current = LAST_GOOD.map(|name| (name, &record));
        for (name, record) in previous.iter().map(|it| (PREVIOUS, it)).chain(current) {
            if read(name).as_ref() != Some(record) {
                let json = serde_json::to_vec_pretty(record)?;
                self.write(&self.root.join(name), |file| file.write_all(&json))?;
                sync_folder(&self.root)?;
            }
        }
        previous.iter().for_each(|previous| self.mend(previous));
        self.prune(&previous.iter().chain([&record]).flat_map(Record::digests).collect())
    }

    fn save_files(&mut self, snapshot: &Snapshot, added: &mut Vec<PathBuf>) -> io::Result<()> {
        for folder in COPIES.map(|copy| self.root.join(copy)) {
            for (_, file) in snapshot.files() {
                if let File::Spooled(kept) = file {
                    self.save_file(file, &kept.digest, &folder, added)?;
                }
            }
            sync_folder(&folder)?;
        }
        sync_folder(&self.root)
    }

    /// An older version's files are no longer in the content, so each copy mends the other.
    fn mend(&mut self, record: &Record) {
        let [first, second] = COPIES.map(|copy| self.root.join(copy));
        for digest in record.digests() {
            for (from, to) in [(&first, &second), (&second, &first)] {
                // It fails if both are damaged, which matters only if this version is needed.
                let _ = self.save_file(&File::OnDisk(from.join(digest)), digest, to, &mut vec![]);
            }
        }
    }

    fn save_file(
        &mut self,
        from: &File,
        digest: &str,
        folder: &Path,
        added: &mut Vec<PathBuf>,
    ) -> io::Result<()> {
        let path = folder.join(digest);
        let is_right = || {
            let read = fs::File::open(&path).and_then(|file| copy_hashed(file, io::sink()));
            read.is_ok_and(|(found, _)| found == digest)
        };
        let found = Stamp::of(&path);
        if !found.as_ref().is_ok_and(|stamp| self.sound.get(&path) == Some(stamp) || is_right()) {
            self.write(&path, |file| match copy_hashed(from.open_at(0)?, file)? {
                (copied, _) if copied == digest => Ok(()),
                _ => Err(io::Error::other("a file changed while it was being copied")),
            })?;
            match found {
                Ok(_) => tracing::warn!(?path, "a kept file was damaged, and has been mended"),
                Err(_) => added.push(path.clone()),
            }
        }
        let stamp = Stamp::of(&path)?;
        self.sound.insert(path, stamp);
        Ok(())
    }

    fn write(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut fs::File) -> io::Result<()>,
    ) -> io::Result<()> {
        let unfinished = self.root.join(UNFINISHED);
        let mut file = fs::File::create(&unfinished)?;
        let written = fill(&mut file).and_then(|()| file.sync_all());
        let placed = written.and_then(|()| fs::rename(&unfinished, path));
        placed.inspect_err(|_| drop(fs::remove_file(&unfinished)))
    }

    /// A file that is not named by a digest is not ours.
    fn prune(&mut self, wanted: &HashSet<&str>) -> io::Result<()> {
        let _ = fs::remove_file(self.root.join(UNFINISHED));
        for copy in COPIES {
            for entry in self.root.join(copy).read_dir()? {
                let entry = entry?;
                let is_spent = |name: &str| is_digest(name) && !wanted.contains(name);
                if entry.file_name().to_str().is_some_and(is_spent) && entry.file_type()?.is_file()
                {
                    fs::remove_file(entry.path())?;
                    self.sound.remove(&entry.path());
                }
            }
        }
        Ok(())
    }

    /// The system releases it if the process is killed.
    fn lock(&self) -> io::Result<fs::File> {
        let file = fs::File::options().create(true).append(true).open(self.root.join("lock"))?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if started.elapsed() > LONGEST_LOCK_WAIT => {
                    return Err(io::Error::other("another process is still writing to it"));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            }
        }
    }
}

/// Makes the renames in it outlast a power cut. Windows cannot open a folder to ask.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { fs::File::open(folder)?.sync_all() } else { Ok(()) }
}

/// With links followed, as far as the path exists.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolve =
        |known: &Path| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.clone())
}
