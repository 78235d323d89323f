//! Pictures: measured when content loads, converted when first asked for.

mod convert;
mod error;
mod library;
mod original;

pub use convert::Rendition;
pub use error::Error;
pub use library::{Image, Library, Published};
pub use original::Original;
