//! What is made of a picture that the owner sends from a phone.

use super::error::Error;
use super::measures::MOST_HEIGHT;
use super::original::measure;
pub use super::photo::is_photo;
use super::shrink::to_fit;
use super::{drawing, photo, whole};
use bytes::Bytes;
use image::{DynamicImage, ImageFormat};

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
pub fn cleaned(bytes: Bytes) -> Result<Picture, Error> {
    if !is_photo(&bytes) {
        return safe_drawing(&bytes);
    }
    whole::check(&bytes)?;
    // A PNG is often a logo or a screenshot, whose edges JPEG would blur.
    let quality = (!is_in(ImageFormat::Png, &bytes)).then_some(STORED_QUALITY);
    encoded(photo::shrunk(bytes, (STORED_WIDTH, MOST_HEIGHT))?, quality)
}

/// A copy for choosing from.
pub fn small(bytes: Bytes) -> Result<Picture, Error> {
    if !is_photo(&bytes) {
        return safe_drawing(&bytes);
    }
    let photo = if is_in(ImageFormat::Jpeg, &bytes) {
        // Many are listed at once, and this way is several times quicker.
        measure(&bytes)?;
        let photo = photo::decode(&bytes, SMALL_SIDE)?;
        let (width, height) = to_fit((photo.width(), photo.height()), (SMALL_SIDE, SMALL_SIDE));
        photo.thumbnail_exact(width, height)
    } else {
        photo::shrunk(bytes, (SMALL_SIDE, SMALL_SIDE))?
    };
    encoded(photo, Some(SMALL_QUALITY))
}

fn is_in(format: ImageFormat, bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|found| found == format)
}

fn safe_drawing(bytes: &[u8]) -> Result<Picture, Error> {
    measure(bytes)?;
    Ok(Picture { bytes: drawing::made_safe(bytes)?.into(), ending: "svg" })
}

/// A photo that can be seen through, or has no JPEG quality, becomes a PNG.
fn encoded(photo: DynamicImage, quality: Option<u8>) -> Result<Picture, Error> {
    let quality = quality.filter(|_| !photo::is_see_through(&photo));
    let format = quality.map_or(photo::Format::Png, photo::Format::Jpeg);
    Ok(Picture { bytes: photo::encode(photo, format)?, ending: format.extension() })
}
