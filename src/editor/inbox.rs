//! Large files on their way in or out: an import, a backup to restore, or a zip to download.

use super::access::OWN_FOLDER;
use crate::atomic;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

const FOLDER: &str = "import";

/// Each holds one file, so that abandoned ones cannot fill the disk.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Export,
    /// It has the id of its export.
    Pictures,
    Restore,
    SiteZip,
    BackupZip,
}

impl Slot {
    /// An export holds email addresses, so one that is never accepted must not stay.
    fn lifetime(self) -> Duration {
        let hours = if matches!(self, Self::SiteZip | Self::BackupZip) { 1 } else { 6 };
        Duration::from_secs(hours * 60 * 60)
    }
}

/// It is removed from the disk when it is dropped.
pub struct Parcel {
    /// A request names this, so that one tab never acts on another's file.
    pub id: String,
    pub path: PathBuf,
    pub folder: TempDir,
}

pub struct Inbox {
    /// The editor's own folder.
    own: PathBuf,
    parcels: Mutex<BTreeMap<Slot, Arc<Parcel>>>,
}

impl Inbox {
    /// Removes whatever an editor that was killed left behind.
    pub fn open(root: &Path) -> Self {
        let own = root.join(OWN_FOLDER);
        let _ = fs::remove_dir_all(own.join(FOLDER));
        Self { own, parcels: Mutex::default() }
    }

    /// A place for a file called `name`. `/tmp` may be memory, and is not used.
    pub fn parcel(&self, name: &str) -> io::Result<Parcel> {
        let id = format!("{:016x}", getrandom::u64()?);
        let folder = TempDir::new_in(atomic::make_inside(&self.own, FOLDER)?)?;
        Ok(Parcel { id, path: folder.path().join(name), folder })
    }

    /// It takes the place of whatever the slot held. Pictures whose export has gone are dropped.
    pub fn put(self: &Arc<Self>, slot: Slot, parcel: Parcel) {
        let (inbox, path, mut parcels) = (self.clone(), parcel.path.clone(), self.parcels());
        let export = parcels.get(&Slot::Export).map(|it| &it.id);
        match slot {
            Slot::Pictures if export != Some(&parcel.id) => return,
            Slot::Export => drop(parcels.remove(&Slot::Pictures)),
            _ => {}
        }
        parcels.insert(slot, parcel.into());
        tokio::spawn(async move {
            tokio::time::sleep(slot.lifetime()).await;
            inbox.parcels().retain(|_, parcel| parcel.path != path);
        });
    }

    pub fn get(&self, slot: Slot, id: &str) -> Option<Arc<Parcel>> {
        self.parcels().get(&slot).filter(|parcel| parcel.id == id).cloned()
    }

    pub fn remove(&self, id: &str) {
        self.parcels().retain(|_, parcel| parcel.id != id);
    }

    fn parcels(&self) -> MutexGuard<'_, BTreeMap<Slot, Arc<Parcel>>> {
        self.parcels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
