//! A file's bytes as they once were, whatever has happened to the file since.

use super::stamp::Stamp;
use bytes::Bytes;
use std::fs;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
pub struct Spooled {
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

impl Spooled {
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
