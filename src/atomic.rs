//! Replacing a file so that a kill or a power cut leaves the old one or the new one, whole.
//!
//! The caller makes the temporary file, and so chooses its name and permissions. It must be on the
//! target's file system, and is removed if anything fails.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A temporary file with the usual permissions, for a folder that has one writer at a time.
/// The name is fixed, so any number of kills leave one such file.
pub fn scratch(folder: &Path, name: &str) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(name).rand_bytes(0).make_in(folder, |path| File::create(path))
}

pub fn write(mut temporary: NamedTempFile, bytes: &[u8], target: &Path) -> io::Result<()> {
    temporary.write_all(bytes)?;
    commit(temporary, target)
}

/// For a temporary file that has been filled.
pub fn commit(temporary: NamedTempFile, target: &Path) -> io::Result<()> {
    temporary.as_file().sync_all()?;
    temporary.persist(target)?;
    std::path::absolute(target)?.parent().map_or(Ok(()), sync)
}

/// Never makes `root` itself, which may just have been moved: an empty one would pass for a new firm.
pub fn make_inside(root: &Path, relative: impl AsRef<Path>) -> io::Result<PathBuf> {
    relative.as_ref().iter().try_fold(root.to_owned(), |parent, name| {
        let folder = parent.join(name);
        match fs::create_dir(&folder) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            _ => Ok(folder),
        }
    })
}

/// Flushes a file, or the names in a folder. Windows cannot flush what is opened only to read.
pub fn sync(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}

/// Says which file an error is about.
pub fn about(name: impl std::fmt::Display) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{name}: {error}"))
}
