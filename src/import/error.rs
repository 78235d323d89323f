//! Why nothing was imported.

use super::report::Cause;

pub enum Error {
    Export(Cause),
    Uploads(Cause),
    /// The content folder is at fault.
    Site(crate::error::Error),
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::Export(cause)
    }
}

impl From<crate::error::Error> for Error {
    fn from(error: crate::error::Error) -> Self {
        Self::Site(error)
    }
}
