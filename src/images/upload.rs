//! What is made of a picture that the owner sends from a phone.

use super::error::Error;
use super::measures::{Kind, MOST_HEIGHT};
use super::original::measure;
pub use super::photo::is_photo;
use super::{drawing, photo};
use bytes::Bytes;
use image::ImageFormat;

/// Half as wide again as the widest picture that is served, as shrinking needs pixels to spare.
const STORED_WIDTH: u32 = 2400;
/// High, since what is served is encoded from this.
const STORED_QUALITY: u8 = 90;
const SMALL_SIDE: u32 = 400;
const SMALL_QUALITY: u8 = 75;

#[derive(Clone)]
pub struct Picture {
    pub bytes: Bytes,
    pub ending: &'static str,
}

/// A copy to store. A photo keeps only its pixels, upright and in sRGB.
pub fn cleaned(bytes: &[u8]) -> Result<Picture, Error> {
    let kind = measure(bytes)?.kind;
    if kind != Kind::Drawing {
        photo::verify(bytes)?;
    }
    // A PNG is often a logo or a screenshot, whose edges JPEG would blur.
    let is_png = image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Png);
    let quality = (kind == Kind::Photo && !is_png).then_some(STORED_QUALITY);
    copy(bytes, kind, (STORED_WIDTH, MOST_HEIGHT), quality)
}

/// A copy for choosing from.
pub fn small(bytes: &[u8]) -> Result<Picture, Error> {
    let kind = measure(bytes)?.kind;
    copy(bytes, kind, (SMALL_SIDE, SMALL_SIDE), (kind == Kind::Photo).then_some(SMALL_QUALITY))
}

/// A photo with no JPEG quality becomes a PNG. Nothing is enlarged.
fn copy(
    bytes: &[u8],
    kind: Kind,
    (width, height): (u32, u32),
    quality: Option<u8>,
) -> Result<Picture, Error> {
    if kind == Kind::Drawing {
        return Ok(Picture { bytes: drawing::made_safe(bytes)?.into(), ending: "svg" });
    }
    let mut photo = photo::decode(bytes, width)?;
    if photo.width() > width || photo.height() > height {
        photo = photo.thumbnail(width, height);
    }
    Ok(Picture { bytes: photo::encode(photo, quality)?, ending: quality.map_or("png", |_| "jpg") })
}
