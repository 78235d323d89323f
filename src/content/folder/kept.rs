//! A file's bytes as they once were, whatever has happened to the file since.

use bytes::Bytes;
use sha2::{Digest, Sha256};
use std::fs;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// Tells that a file has changed, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub size: u64,
    modified: Option<SystemTime>,
    /// `rsync -t` and `cp -p` set the time above, but cannot set the inode or when it changed.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    pub fn of(path: &Path) -> io::Result<Self> {
        fs::metadata(path).map(Self::from_facts)
    }

    pub fn of_open(file: &fs::File) -> io::Result<Self> {
        file.metadata().map(Self::from_facts)
    }

    fn from_facts(facts: fs::Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            size: facts.len(),
            modified: facts.modified().ok(),
            #[cfg(unix)]
            inode: (facts.ino(), facts.ctime(), facts.ctime_nsec()),
        }
    }
}

#[derive(Debug)]
pub struct Kept {
    /// SHA-256, in hexadecimal.
    pub digest: String,
    pub size: u64,
    pub store: Store,
}

#[derive(Debug)]
pub enum Store {
    Packed(Span),
    Memory(Bytes),
    /// There was no room for a copy. The file is refused once it changes.
    Original(PathBuf, Stamp),
}

impl Kept {
    pub fn open_at(&self, offset: u64) -> io::Result<Box<dyn Read + Send>> {
        match &self.store {
            Store::Packed(span) => {
                let at = span.at + offset;
                Ok(Box::new(Span { at, ..span.clone() }.take(self.size.saturating_sub(offset))))
            }
            Store::Memory(bytes) => starting_at(Cursor::new(bytes.clone()), offset),
            Store::Original(path, stamp) => {
                let file = fs::File::open(path)?;
                if Stamp::of_open(&file)? != *stamp {
                    return Err(io::Error::other("it has changed, and no copy could be kept"));
                }
                starting_at(file, offset)
            }
        }
    }
}

pub(super) fn starting_at(
    mut reader: impl Read + Seek + Send + 'static,
    offset: u64,
) -> io::Result<Box<dyn Read + Send>> {
    reader.seek(SeekFrom::Start(offset))?;
    Ok(Box::new(reader))
}

/// A position of its own in a file that is shared.
#[derive(Clone, Debug)]
pub struct Span {
    file: Arc<Mutex<fs::File>>,
    pub at: u64,
}

impl Span {
    pub fn new(file: fs::File) -> Self {
        Self { file: Arc::new(Mutex::new(file)), at: 0 }
    }

    /// Gives back the room taken by whatever was written after this position.
    pub fn cut_off(&self) -> io::Result<()> {
        self.file()?.set_len(self.at)
    }

    fn file(&self) -> io::Result<MutexGuard<'_, fs::File>> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.at))?;
        Ok(file)
    }
}

impl Read for Span {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file()?.read(buffer)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Write for Span {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file()?.write(bytes)?;
        self.at += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives the digest and the size of what was copied.
pub fn copy(mut from: impl Read, mut to: impl Write) -> io::Result<(String, u64)> {
    let (mut hasher, mut size, mut buffer) = (Sha256::new(), 0, vec![0; 64 * 1024]);
    loop {
        match from.read(&mut buffer) {
            Ok(0) => return Ok((format!("{:x}", hasher.finalize()), size)),
            Ok(count) => {
                hasher.update(&buffer[..count]);
                to.write_all(&buffer[..count])?;
                size += count as u64;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
