//! Makes the files that are served. Photos are always encoded afresh, which drops their location data.

use super::error::{Error, damaged};
use super::original::{Kind, Original, drawing, photo_decoder};
use bytes::Bytes;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, overlay};
use image::{DynamicImage, ImageDecoder, ImageFormat, Rgba, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use std::sync::Arc;

const JPEG_QUALITY: u8 = 80;
const SHARE_SIZE: (u32, u32) = (1200, 630);
const ICON_SIZE: u32 = 192;
const WHITE: [u8; 3] = [255; 3];

#[derive(Clone, Copy, Debug)]
pub enum Recipe {
    AsDrawn,
    Width(u32),
    /// Cropped to the shape of a link preview.
    Share,
    /// The logo on a white plate on the brand colour, in the same shape.
    BrandCard([u8; 3]),
    Icon,
}

#[derive(Clone)]
pub struct Rendition {
    pub(super) original: Arc<Original>,
    pub(super) recipe: Recipe,
}

impl Rendition {
    pub(super) fn extension(&self) -> &'static str {
        match (self.recipe, self.original.kind) {
            (Recipe::AsDrawn, _) => "svg",
            (Recipe::Icon | Recipe::BrandCard(_), _) | (Recipe::Width(_), Kind::Transparent) => {
                "png"
            }
            (Recipe::Width(_) | Recipe::Share, _) => "jpg",
        }
    }

    pub fn make(&self) -> Result<Bytes, Error> {
        let (width, height) = SHARE_SIZE;
        let picture = match self.recipe {
            Recipe::AsDrawn => return self.original.read(),
            Recipe::Width(width) => self.fitted(width, u32::MAX)?,
            Recipe::Share => {
                let cropped = self.pixels(width, 4 * width)?.resize_to_fill(
                    width,
                    height,
                    FilterType::Triangle,
                );
                centred(&cropped, SHARE_SIZE, WHITE)
            }
            Recipe::BrandCard(colour) => {
                centred(&centred(&self.fitted(340, 340)?, (420, 420), WHITE), SHARE_SIZE, colour)
            }
            Recipe::Icon => {
                let mut icon = DynamicImage::new_rgba8(ICON_SIZE, ICON_SIZE);
                place_in_middle(&mut icon, &self.fitted(ICON_SIZE, ICON_SIZE)?);
                icon
            }
        };
        let mut out = std::io::Cursor::new(Vec::new());
        match self.extension() {
            "png" => picture.write_to(&mut out, ImageFormat::Png),
            _ => picture
                .into_rgb8()
                .write_with_encoder(JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY)),
        }
        .map_err(damaged)?;
        Ok(out.into_inner().into())
    }

    fn fitted(&self, width: u32, height: u32) -> Result<DynamicImage, Error> {
        let picture = self.pixels(width, height)?;
        // Averaging is many times quicker than a filter, and as good for shrinking.
        Ok(match picture.width() > width || picture.height() > height {
            true => picture.thumbnail(width, height),
            false => picture.resize(width, height, FilterType::CatmullRom),
        })
    }

    /// A photo upright at its own size, or a drawing at the size that fits the bounds.
    fn pixels(&self, width: u32, height: u32) -> Result<DynamicImage, Error> {
        let bytes = self.original.read()?;
        if self.original.kind == Kind::Drawing {
            return rasterise(&bytes, width, height);
        }
        let mut decoder = photo_decoder(&bytes).map_err(damaged)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut photo = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        photo.apply_orientation(orientation);
        Ok(photo)
    }
}

fn rasterise(svg: &[u8], width: u32, height: u32) -> Result<DynamicImage, Error> {
    let tree = drawing(svg)?;
    let scale = (width as f32 / tree.size().width()).min(height as f32 / tree.size().height());
    let [width, height] = [tree.size().width(), tree.size().height()]
        .map(|side| (side * scale).round().max(1.0) as u32);
    let mut canvas = Pixmap::new(width, height).ok_or_else(|| damaged("it has no size"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    let pixel = |x, y| {
        let colour = canvas.pixels()[(y * width + x) as usize].demultiply();
        Rgba([colour.red(), colour.green(), colour.blue(), colour.alpha()])
    };
    Ok(RgbaImage::from_fn(width, height, pixel).into())
}

fn centred(
    picture: &DynamicImage,
    (width, height): (u32, u32),
    [red, green, blue]: [u8; 3],
) -> DynamicImage {
    let mut canvas = RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 255])).into();
    place_in_middle(&mut canvas, picture);
    canvas
}

fn place_in_middle(canvas: &mut DynamicImage, picture: &DynamicImage) {
    let margin = |outer: u32, inner: u32| (i64::from(outer) - i64::from(inner)) / 2;
    let (left, top) =
        (margin(canvas.width(), picture.width()), margin(canvas.height(), picture.height()));
    overlay(canvas, picture, left, top);
}
