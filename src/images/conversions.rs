//! Converted pictures, cached from one version of the site to the next, and on disk if given a folder.
//!
//! A file there is `KEY.converted`: the digest of its key and picture, and then the picture.

use super::convert::Rendition;
use super::error::Error;
use super::original::Original;
use crate::atomic;
use crate::digest::digest;
use bytes::Bytes;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::Duration;
use std::{fs, io};

const WHOLE: &str = ".converted";
const UNFINISHED: &str = ".unfinished";
const DIGEST_LENGTH: usize = 16;
/// An unfinished file this old was left by a process that was killed.
const ABANDONED: Duration = Duration::from_secs(600);

#[derive(Clone, Default)]
pub struct Conversions(Arc<Store>);

#[derive(Default)]
struct Store {
    folder: Option<PathBuf>,
    /// By key. The sites own the slots, so a picture is forgotten with the last site that uses it.
    slots: Mutex<HashMap<String, Weak<Slot>>>,
    is_pruned: AtomicBool,
}

struct Slot {
    key: String,
    store: Arc<Store>,
    making: Mutex<()>,
    in_memory: OnceLock<Bytes>,
}

/// One picture of one site. Sites that have the same picture share the result.
pub struct Conversion {
    rendition: Rendition,
    slot: Arc<Slot>,
}

impl Conversions {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self(Arc::new(Store { folder: Some(folder), ..Store::default() }))
    }

    pub fn of(&self, rendition: Rendition) -> Conversion {
        let (key, mut slots) = (rendition.key(), lock(&self.0.slots));
        let slot = slots.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (making, in_memory) = Default::default();
            Arc::new(Slot { key: key.clone(), store: self.0.clone(), making, in_memory })
        });
        slots.insert(key, Arc::downgrade(&slot));
        Conversion { rendition, slot }
    }
}

impl Conversion {
    pub fn original(&self) -> &Original {
        &self.rendition.original
    }

    /// The brand's pictures and drawings: small, and wanted before any photo.
    pub fn is_urgent(&self) -> bool {
        self.rendition.is_brand || self.rendition.is_as_drawn()
    }

    /// The picture, if it was made before. It may be read from the disk.
    pub fn cached(&self) -> Option<Bytes> {
        let Slot { key, store, in_memory, .. } = &*self.slot;
        store.prune();
        in_memory.get().cloned().or_else(|| read(store.folder.as_ref()?, key))
    }

    /// Blocks while the picture is made, here or by another thread.
    pub fn make(&self) -> Result<Bytes, Error> {
        let Slot { key, store, making, in_memory } = &*self.slot;
        let _making = lock(making);
        if let Some(picture) = self.cached() {
            return Ok(picture);
        }
        let picture = self.rendition.make()?;
        if self.rendition.is_as_drawn() {
            return Ok(in_memory.get_or_init(|| picture).clone());
        }
        let saved = store.folder.as_ref().map(|folder| write(folder, key, &picture));
        if let Some(Err(error)) = &saved {
            tracing::warn!(%error, "a converted picture could not be saved, so is kept in memory");
        }
        if !matches!(saved, Some(Ok(()))) {
            in_memory.get_or_init(|| picture.clone());
        }
        tracing::info!(file = self.original().name, key, "converted a picture");
        Ok(picture)
    }
}

impl Store {
    /// Runs only when a picture is asked for. A site is then being served, and holds its slots,
    /// so content that is refused can never cause that site's files to go.
    fn prune(&self) {
        if self.is_pruned.swap(true, Ordering::Relaxed) {
            return;
        }
        let Some(Ok(files)) = self.folder.as_ref().map(fs::read_dir) else { return };
        for file in files.flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
            let is_unused = match name.strip_suffix(WHOLE) {
                Some(key) => !lock(&self.slots).contains_key(key),
                None => name.ends_with(UNFINISHED) && age() > Some(ABANDONED),
            };
            if is_unused && let Err(error) = fs::remove_file(file.path()) {
                tracing::debug!(%error, name, "an unused picture could not be removed");
            }
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut slots = lock(&self.store.slots);
        // A new site may have taken the key since the last owner let go.
        if slots.get(&self.key).is_some_and(|slot| slot.strong_count() == 0) {
            slots.remove(&self.key);
            self.store.is_pruned.store(false, Ordering::Relaxed);
        }
    }
}

fn read(folder: &Path, key: &str) -> Option<Bytes> {
    let file = Bytes::from(fs::read(folder.join(format!("{key}{WHOLE}"))).ok()?);
    let (stated, picture) = file.split_at_checked(DIGEST_LENGTH)?;
    (stated == digest(&[key.as_bytes(), picture]).as_bytes()).then(|| file.slice(DIGEST_LENGTH..))
}

/// Servers may share the folder, so each temporary file has a name of its own.
fn write(folder: &Path, key: &str, picture: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let temporary = tempfile::Builder::new().suffix(UNFINISHED).tempfile_in(folder)?;
    let bytes = [digest(&[key.as_bytes(), picture]).as_bytes(), picture].concat();
    atomic::write(temporary, &bytes, &folder.join(format!("{key}{WHOLE}")))
}

/// A panic in one conversion leaves nothing half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
