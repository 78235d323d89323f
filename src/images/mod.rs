//! The owner's images: measured when content loads, converted when first asked for.

mod convert;
mod library;
mod original;

pub use convert::Rendition;
pub use library::{Library, Published};
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Image {
    pub src: String,
    pub srcset: Option<String>,
    pub width: u32,
    pub height: u32,
    pub alt: String,
}

/// The logo and colour, and the pictures made from them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Brand {
    colour: String,
    logo: Image,
    icon: String,
    share_image: String,
    placeholder: Image,
}
