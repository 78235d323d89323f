//! What is made of a picture that the owner sends from a phone.

use super::convert::MOST_HEIGHT;
use super::error::{Error, damaged};
use super::original::{Kind, measure};
use super::{drawing, photo};
use bytes::Bytes;
use image::ImageFormat;
use image::codecs::jpeg::JpegEncoder;
use std::io::Cursor;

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

/// Whether the bytes are a JPEG, PNG or WebP, whatever the file is called.
pub fn is_photo(bytes: &[u8]) -> bool {
    let format = image::guess_format(bytes);
    matches!(format, Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP))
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
    let mut out = Cursor::new(Vec::new());
    match quality {
        Some(quality) => {
            photo.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut out, quality))
        }
        None => photo.write_to(&mut out, ImageFormat::Png),
    }
    .map_err(damaged)?;
    Ok(Picture { bytes: out.into_inner().into(), ending: quality.map_or("png", |_| "jpg") })
}
