//! The last good content, on disk. `docs/staying-up.md` gives the format.
//!
//! Every write is synced and then renamed into place, and files go in before the record that names
//! them. So whenever the process ends, each record names a whole site.

mod record;

use super::snapshot::Snapshot;
use super::spool::Spool;
use crate::atomic;
use crate::content::folder::{File, Folder, Stamp};
use crate::digest::copy_hashed;
use crate::error::Error;
use crate::paths::real_path;
use record::{Entry, FORMAT, Record, is_digest};
use std::collections::{HashMap, HashSet};
use std::fs::{self, TryLockError};
use std::io;
use std::io::ErrorKind::{InvalidData, NotFound};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const FILES: &str = "files";
const LAST_GOOD: &str = "last-good.json";
const PREVIOUS: &str = "previous.json";
const UNFINISHED: &str = "unfinished";
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(10);

pub struct State {
    /// Each format has a folder of its own, so that releases never undo each other's work.
    root: PathBuf,
    /// The files that this process has written or checked, as they were then.
    verified: HashMap<PathBuf, Stamp>,
}

impl State {
    pub fn new(dir: &Path, data: &Path) -> Result<Self, Error> {
        let root = dir.join(format!("content-{FORMAT}"));
        let is_in = |inner: &Path, outer: &Path| real_path(inner).starts_with(real_path(outer));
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
        Ok(Self { root, verified: HashMap::new() })
    }

    /// Also writes again any of its files that is damaged or missing.
    pub fn save(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        self.try_save(snapshot).map_err(Error::file("write to", &self.root))
    }

    pub fn is_empty(&self) -> bool {
        !self.root.join(LAST_GOOD).exists()
    }

    /// Each version that is whole, newest first.
    pub fn restore(&self, spool: &mut Spool) -> Vec<Snapshot> {
        // A folder that cannot be locked can still be read, and every byte is checked.
        let _lock = self.lock();
        let restore = |name: &str| {
            let path = self.root.join(name);
            match Record::read(&path).and_then(|record| self.read_back(&record, spool)) {
                Ok(snapshot) => Some(snapshot),
                Err(_) if !path.exists() => None,
                Err(error) => {
                    tracing::warn!(?path, %error, "a saved version is damaged");
                    None
                }
            }
        };
        [LAST_GOOD, PREVIOUS].into_iter().filter_map(restore).collect()
    }

    fn read_back(&self, record: &Record, spool: &mut Spool) -> io::Result<Snapshot> {
        let files = record.files.iter().map(|(name, entry)| {
            let file = match entry {
                Entry::Sha256(digest) => {
                    let path = self.root.join(FILES).join(digest);
                    let copy = Stamp::of(&path).and_then(|stamp| spool.add(&path, stamp));
                    let copy = copy.ok().filter(|copy| copy.digest == *digest);
                    let lost = || io::Error::other(format!("{name:?} is damaged or missing"));
                    File::Spooled(copy.ok_or_else(lost)?)
                }
                Entry::TooLarge(size) => File::TooLarge(*size),
                Entry::Unreadable(cause) => File::Unreadable(cause.clone()),
            };
            Ok((name.clone(), file))
        });
        Ok(Snapshot(Folder::of(files.collect::<io::Result<_>>()?)))
    }

    fn try_save(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        let record = Record::of(snapshot)?;
        fs::create_dir_all(self.root.join(FILES))?;
        let _lock = self.lock()?;
        let saved = self.save_files(snapshot).and_then(|()| self.save_record(&record));
        // After a failure too: half a version is of no use, and the disk may be full.
        saved.and(self.prune())
    }

    fn save_files(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        for (_, file) in snapshot.files() {
            let File::Spooled(copy) = file else { continue };
            let path = self.root.join(FILES).join(&copy.digest);
            if !self.is_intact(&path, &copy.digest) {
                let mut unfinished = atomic::scratch(&self.root, UNFINISHED)?;
                if copy_hashed(copy.open_at(0)?, &mut unfinished)?.0 != copy.digest {
                    return Err(io::Error::other("a file changed while it was being copied"));
                }
                atomic::commit(unfinished, &path)?;
            }
            self.verified.insert(path.clone(), Stamp::of(&path)?);
        }
        atomic::sync(&self.root)
    }

    fn is_intact(&self, path: &Path, digest: &str) -> bool {
        let read = || fs::File::open(path).and_then(|file| copy_hashed(file, io::sink()));
        Stamp::of(path).is_ok_and(|stamp| self.verified.get(path) == Some(&stamp))
            || read().is_ok_and(|(found, _)| found == digest)
    }

    fn save_record(&self, record: &Record) -> io::Result<()> {
        let write = |name: &str, record: &Record| {
            let unfinished = atomic::scratch(&self.root, UNFINISHED)?;
            atomic::write(unfinished, &serde_json::to_vec_pretty(record)?, &self.root.join(name))
        };
        match Record::read(&self.root.join(LAST_GOOD)) {
            Ok(old) if old == *record => Ok(()),
            Ok(old) => write(PREVIOUS, &old).and_then(|()| write(LAST_GOOD, record)),
            Err(_) => write(LAST_GOOD, record),
        }
    }

    /// Removes what no record names, and the second copies that earlier releases made.
    fn prune(&mut self) -> io::Result<()> {
        let mut records = Vec::new();
        for name in [LAST_GOOD, PREVIOUS] {
            match Record::read(&self.root.join(name)) {
                Ok(record) => records.push(record),
                Err(error) if matches!(error.kind(), NotFound | InvalidData) => {}
                // It may be sound, so its files must stay.
                Err(error) => return Err(error),
            }
        }
        let wanted = records.iter().flat_map(Record::digests).collect();
        remove_files_except(&self.root.join(FILES), &wanted)?;
        self.verified.retain(|path, _| path.exists());
        // These are seldom there.
        let spare = self.root.join("spare");
        let _ = remove_files_except(&spare, &HashSet::new()).and_then(|()| fs::remove_dir(spare));
        let _ = fs::remove_file(self.root.join("last-good.spare.json"));
        let _ = fs::remove_file(self.root.join(UNFINISHED));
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

/// A file that is not named by a digest is not ours, and stays.
fn remove_files_except(folder: &Path, wanted: &HashSet<&str>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let is_unused = |name: &str| is_digest(name) && !wanted.contains(name);
        if entry.file_name().to_str().is_some_and(is_unused) && entry.file_type()?.is_file() {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
