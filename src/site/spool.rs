//! The server's own copies of the content's files.
//!
//! They are packed into temporary files with no name, which nothing else can alter and which the
//! system removes however the process ends. Packing keeps the number of open files small.

use crate::content::folder::Stamp;
use crate::content::folder::spooled::{Span, Spooled, Store};
use crate::digest::copy_hashed;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

/// A pack is freed with the last file in it, so a larger one would hold more dead bytes.
const FULL_PACK: u64 = 32_000_000;
/// For when no folder can be written to.
const MOST_IN_MEMORY: u64 = 64_000_000;

pub struct Spool {
    /// Where packs may go, best first.
    folders: Vec<PathBuf>,
    /// The end of the pack that is being filled.
    end: Option<Span>,
    by_digest: HashMap<String, Weak<Spooled>>,
    by_source: HashMap<PathBuf, (Stamp, Arc<Spooled>)>,
    /// Set when a file was not the one that its stamp described. A link that is swapped and swapped
    /// back leaves no other trace.
    pub met_change: bool,
}

impl Spool {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        let (end, by_digest, by_source) = Default::default();
        Self { folders, end, by_digest, by_source, met_change: false }
    }

    /// A file whose stamp has not changed is not read again.
    pub fn add(&mut self, path: &Path, stamp: Stamp) -> io::Result<Arc<Spooled>> {
        if let Some((_, spooled)) = self.by_source.get(path).filter(|(known, _)| *known == stamp) {
            return Ok(spooled.clone());
        }
        let file = fs::File::open(path)
            .inspect_err(|error| self.met_change |= error.kind() == io::ErrorKind::NotFound)?;
        let spooled = match self.pack(&file, stamp) {
            Ok(spooled) => spooled,
            Err(error) => self.add_unpacked(&file, path, stamp, &error)?,
        };
        if !matches!(spooled.store, Store::Original(..)) {
            self.by_digest.insert(spooled.digest.clone(), Arc::downgrade(&spooled));
        }
        if Stamp::of_open(&file)? == stamp {
            self.by_source.insert(path.into(), (stamp, spooled.clone()));
        } else {
            self.met_change = true;
        }
        Ok(spooled)
    }

    /// Each other copy goes with the last site that uses it.
    pub fn retain(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        self.by_source.retain(|path, _| is_wanted(path));
        self.by_digest.retain(|_, spooled| spooled.strong_count() > 0);
    }

    fn pack(&mut self, file: &fs::File, stamp: Stamp) -> io::Result<Arc<Spooled>> {
        let open = self.end.take().filter(|end| end.at + stamp.size <= FULL_PACK).map(Ok);
        let fresh = self.folders.clone().into_iter().map(tempfile::tempfile_in);
        let mut outcome = Err(io::ErrorKind::NotFound.into());
        for start in open.into_iter().chain(fresh.map(|file| file.map(Span::new))) {
            outcome = start.and_then(|start| self.append(start, file, stamp));
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    fn append(&mut self, start: Span, file: &fs::File, stamp: Stamp) -> io::Result<Arc<Spooled>> {
        let mut end = start.clone();
        let copied = copy_hashed(from_start(file, stamp)?, &mut end);
        let (digest, size) = copied.inspect_err(|_| drop(start.cut_off()))?;
        if let Some(twin) = self.by_digest.get(&digest).and_then(Weak::upgrade) {
            start.cut_off()?;
            self.end = Some(start);
            return Ok(twin);
        }
        self.end = Some(end);
        Ok(Arc::new(Spooled { digest, size, store: Store::Packed(start) }))
    }

    fn add_unpacked(
        &self,
        file: &fs::File,
        path: &Path,
        stamp: Stamp,
        error: &io::Error,
    ) -> io::Result<Arc<Spooled>> {
        let copies = self.by_digest.values().filter_map(Weak::upgrade);
        let in_memory = copies.filter(|spooled| matches!(spooled.store, Store::Memory(_)));
        if in_memory.map(|spooled| spooled.size).sum::<u64>() + stamp.size <= MOST_IN_MEMORY {
            let mut bytes = Vec::with_capacity(stamp.size as usize);
            let (digest, size) = copy_hashed(from_start(file, stamp)?, &mut bytes)?;
            let twin = self.by_digest.get(&digest).and_then(Weak::upgrade);
            let store = Store::Memory(bytes.into());
            return Ok(twin.unwrap_or_else(|| Arc::new(Spooled { digest, size, store })));
        }
        tracing::warn!(?path, %error, "no copy can be kept, so this file is served from its folder");
        let (digest, size) = copy_hashed(from_start(file, stamp)?, io::sink())?;
        Ok(Arc::new(Spooled { digest, size, store: Store::Original(path.into(), stamp) }))
    }
}

/// A file that is still growing is read no further than it was measured.
fn from_start(mut file: &fs::File, stamp: Stamp) -> io::Result<impl Read> {
    file.rewind().map(|()| file.take(stamp.size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::folder::File;

    #[test]
    fn a_copy_outlasts_its_file_and_the_same_bytes_are_kept_once() {
        let dir = tempfile::tempdir().unwrap();
        for folders in [vec![dir.path().join("missing"), dir.path().into()], vec![]] {
            let mut spool = Spool::new(folders);
            let mut copy = |name: &str, text: &str| {
                let path = dir.path().join(name);
                fs::write(&path, text).unwrap();
                let stamp = Stamp::of(&path).unwrap();
                let spooled = spool.add(&path, stamp).unwrap();
                fs::remove_file(&path).unwrap();
                assert!(Arc::ptr_eq(&spooled, &spool.add(&path, stamp).unwrap()), "read again");
                spooled
            };
            let spooled = [copy("a", "one"), copy("b", "one"), copy("c", "three")];
            assert!(Arc::ptr_eq(&spooled[0], &spooled[1]));
            assert_eq!(
                spooled.map(|spooled| File::Spooled(spooled).bytes().unwrap()),
                ["one", "one", "three"]
            );
            assert_eq!(dir.path().read_dir().unwrap().count(), 0);
        }
    }

    #[test]
    fn another_file_in_its_place_is_noticed_and_not_remembered() {
        let dir = tempfile::tempdir().unwrap();
        let [first, second, current] = ["a", "b", "current"].map(|name| dir.path().join(name));
        fs::write(&first, "one").and(fs::write(&second, "two")).unwrap();
        let (stamp, mut spool) = (Stamp::of(&first).unwrap(), Spool::new(vec![]));
        for (release, text, is_change) in [(second, "two", true), (first, "one", false)] {
            std::os::unix::fs::symlink(release, &current).unwrap();
            assert_eq!(File::Spooled(spool.add(&current, stamp).unwrap()).bytes().unwrap(), text);
            assert_eq!(std::mem::take(&mut spool.met_change), is_change);
            fs::remove_file(&current).unwrap();
        }
    }
}
