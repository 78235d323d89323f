//! Pictures: measured when content loads, converted when first asked for.

mod conversions;
mod convert;
mod error;
mod library;
mod original;

pub use conversions::Conversions;
pub use convert::Rendition;
pub use error::Error;
pub use library::{Image, Library, Published};
pub use original::Original;
