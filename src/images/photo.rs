//! Reads JPEG, PNG and WebP within a bound on memory, and writes them.

use super::error::{Error, damaged, incomplete};
use super::measures::{Kind, MOST_MEGAPIXELS, Measures};
use super::shrink::{self, Size};
use super::{colour, jpeg};
use bytes::Bytes;
use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8x3, U8x4};
use fast_image_resize::{FilterType, MulDiv, ResizeAlg, ResizeOptions, Resizer};
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation::{self, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};
use moxcms::ColorProfile;
use std::io::Cursor;

const WEBP_QUALITY: f32 = 78.0;
/// For a picture that shrinks as it is decoded, as a camera's JPEG does.
const MOST_SHRINKING_MEGAPIXELS: u64 = 250;

/// Whether the bytes are a JPEG, PNG or WebP, whatever the file is called.
pub fn is_photo(bytes: &[u8]) -> bool {
    let format = image::guess_format(bytes);
    matches!(format, Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP))
}

/// Decodes only a picture that has an alpha channel or lacks its ending, so that start-up is quick.
pub fn measure(bytes: &[u8]) -> Result<Measures, Error> {
    let (format, mut decoder) = open(bytes)?;
    let (width, height) = turned(decoder.dimensions(), decoder.orientation().map_err(damaged)?);
    let mut kind = Kind::Photo;
    if decoder.color_type().has_alpha() {
        if is_see_through(
            &DynamicImage::from_decoder(decoder).map_err(incomplete)?.into_rgba8().into(),
        ) {
            kind = Kind::Transparent;
        }
    } else if !has_ending(format, bytes) {
        verify(bytes)?;
    }
    Ok(Measures { kind, width, height, is_heavy: false })
}

pub fn verify(bytes: &[u8]) -> Result<(), Error> {
    match open(bytes)? {
        (ImageFormat::Jpeg, _) => jpeg::verify(bytes),
        (_, decoder) => DynamicImage::from_decoder(decoder).map(drop).map_err(incomplete),
    }
}

/// The pixels, upright and in sRGB. They may come shrunk, while both sides stay `enough` long.
pub fn decode(bytes: &[u8], enough: u32) -> Result<DynamicImage, Error> {
    let (format, mut decoder) = open(bytes)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let profile = decoder.icc_profile().ok().flatten().and_then(|icc| colour::profile(&icc));
    let photo = if format == ImageFormat::Jpeg {
        drop(decoder);
        jpeg::decode(bytes, enough, profile.as_ref())?
    } else {
        DynamicImage::from_decoder(decoder).map_err(damaged)?
    };
    as_seen(photo, profile, orientation)
}

/// The same within `bounds`, if the photo is whole. Where its format allows, it is never held at
/// its full size.
pub fn shrunk(bytes: Bytes, bounds: Size) -> Result<DynamicImage, Error> {
    let (format, mut decoder) = open(&bytes)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let profile = decoder.icc_profile().ok().flatten().and_then(|icc| colour::profile(&icc));
    let (width, height) = shrink::to_fit(decoder.dimensions(), turned(bounds, orientation));
    drop(decoder);
    let by_rows = match format {
        ImageFormat::Jpeg => Some(jpeg::shrunk(&bytes, (width, height), profile.as_ref())?),
        ImageFormat::Png => shrink::png(&bytes, (width, height))?,
        _ => None,
    };
    let whole = || DynamicImage::from_decoder(open(&bytes)?.1).map_err(incomplete);
    let mut photo = by_rows.map_or_else(whole, Ok)?;
    drop(bytes);
    if (photo.width(), photo.height()) != (width, height) {
        photo = photo.thumbnail_exact(width, height);
    }
    as_seen(photo, profile, orientation)
}

fn as_seen(
    photo: DynamicImage,
    profile: Option<ColorProfile>,
    orientation: Orientation,
) -> Result<DynamicImage, Error> {
    let mut photo = match photo.has_alpha() {
        true => photo.into_rgba8().into(),
        false => photo.into_rgb8().into(),
    };
    if let Some(profile) = &profile {
        colour::to_srgb(&mut photo, profile).map_err(damaged)?;
    }
    photo.apply_orientation(orientation);
    Ok(photo)
}

fn turned((width, height): Size, orientation: Orientation) -> Size {
    match orientation {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
        _ => (width, height),
    }
}

/// Averaging whole pixels would leave edges jagged, which also costs bytes.
pub fn resized(picture: DynamicImage, (width, height): Size) -> Result<DynamicImage, Error> {
    let filter = ResizeAlg::Convolution(FilterType::CatmullRom);
    let options = ResizeOptions::new().resize_alg(filter).use_alpha(false);
    let (across, down) = (picture.width(), picture.height());
    let DynamicImage::ImageRgba8(mut picture) = picture else {
        let (photo, mut out) = (picture.into_rgb8(), RgbImage::new(width, height));
        let from = TypedImageRef::<U8x3>::from_buffer(across, down, &photo).map_err(damaged)?;
        let mut to = TypedImage::from_buffer(width, height, &mut out).map_err(damaged)?;
        Resizer::new().resize_typed(&from, &mut to, &options).map_err(damaged)?;
        return Ok(out.into());
    };
    let mut out = RgbaImage::new(width, height);
    let mut from = TypedImage::<U8x4>::from_buffer(across, down, &mut picture).map_err(damaged)?;
    let mut to = TypedImage::from_buffer(width, height, &mut out).map_err(damaged)?;
    // So that hidden pixels leave no fringe. The resizer would do it in a second copy.
    MulDiv::new().multiply_alpha_inplace_typed(&mut from).map_err(damaged)?;
    Resizer::new().resize_typed(&from, &mut to, &options).map_err(damaged)?;
    MulDiv::new().divide_alpha_inplace_typed(&mut to).map_err(damaged)?;
    Ok(out.into())
}

#[derive(Clone, Copy)]
pub enum Format {
    /// With its quality.
    Jpeg(u8),
    Png,
    /// Lossy and opaque.
    WebP,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Jpeg(_) => "jpg",
            Self::Png => "png",
            Self::WebP => "webp",
        }
    }
}

pub fn encode(picture: DynamicImage, format: Format) -> Result<Bytes, Error> {
    let mut out = Cursor::new(Vec::new());
    match format {
        Format::Jpeg(quality) => {
            picture.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut out, quality))
        }
        Format::Png => picture.write_to(&mut out, ImageFormat::Png),
        Format::WebP => return webp(&picture.into_rgb8()),
    }
    .map_err(damaged)?;
    Ok(out.into_inner().into())
}

fn webp(picture: &RgbImage) -> Result<Bytes, Error> {
    let mut config = webp::WebPConfig::new().map_err(|()| damaged("libwebp did not start"))?;
    config.quality = WEBP_QUALITY;
    // Red lettering on a van otherwise bleeds, as WebP halves the colour's resolution.
    config.use_sharp_yuv = 1;
    let encoder = webp::Encoder::from_rgb(picture, picture.width(), picture.height());
    let encoded =
        encoder.encode_advanced(&config).map_err(|error| damaged(format!("{error:?}")))?;
    Ok(Bytes::copy_from_slice(&encoded))
}

/// Reads the header, and refuses a picture that is past the limit.
fn open(bytes: &[u8]) -> Result<(ImageFormat, impl ImageDecoder), Error> {
    let format = image::guess_format(bytes).map_err(|_| Error::UnknownFormat)?;
    // This decoder copies all that it is given of a JPEG, and is never asked for one's pixels.
    let given = if format == ImageFormat::Jpeg { jpeg::header(bytes) } else { bytes };
    let decoder =
        ImageReader::with_format(Cursor::new(given), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let can_shrink = format == ImageFormat::Jpeg && jpeg::can_shrink(bytes);
    let limit = if can_shrink { MOST_SHRINKING_MEGAPIXELS } else { MOST_MEGAPIXELS };
    if u64::from(width) * u64::from(height) > limit * 1_000_000 {
        return Err(Error::TooManyPixels { width, height, limit });
    }
    Ok((format, decoder))
}

fn has_ending(format: ImageFormat, bytes: &[u8]) -> bool {
    match format {
        ImageFormat::Jpeg => jpeg::has_ending(bytes),
        ImageFormat::Png => bytes.ends_with(b"IEND\xae\x42\x60\x82"),
        // A WebP's second word is the length of the rest.
        _ => matches!(bytes, [_, _, _, _, a, b, c, d, rest @ ..]
            if u32::from_le_bytes([*a, *b, *c, *d]) as usize <= rest.len()),
    }
}

pub fn is_see_through(picture: &DynamicImage) -> bool {
    picture.as_rgba8().is_some_and(|it| it.chunks_exact(4).any(|pixel| pixel[3] < u8::MAX))
}
