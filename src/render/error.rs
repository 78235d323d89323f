use std::io;
use std::path::PathBuf;

/// Why a pool could not start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read the bundle in {}: {source}", folder.display())]
    Unreadable { folder: PathBuf, source: io::Error },
    #[error("the app bundle failed: {0}")]
    Bundle(String),
    #[error("cannot start a thread for rendering: {0}")]
    Thread(io::Error),
}
