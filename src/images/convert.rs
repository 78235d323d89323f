//! Makes the files that are served. Photos are always encoded afresh, which drops their location data.

use super::drawing::{self, Fit};
use super::error::Error;
use super::measures::{Kind, SHARE_SIZE};
use super::original::Original;
use super::photo::{self, Format};
use crate::digest::digest;
use bytes::Bytes;
use image::imageops::{FilterType, overlay};
use image::{DynamicImage, Rgba, RgbaImage};
use std::sync::Arc;

/// Raise this with any change to the bytes that a recipe gives, as addresses are cached for ever.
const REVISION: &str = "3";
/// The same, for an SVG that is published as one.
const DRAWING_REVISION: &str = "1";
/// And for a WebP.
const WEBP_REVISION: &str = "webp1";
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
    pub(super) is_brand: bool,
}

impl Rendition {
    /// Names the bytes that `make` gives.
    pub(super) fn key(&self) -> String {
        let revision = match self.format() {
            _ if self.is_as_drawn() => DRAWING_REVISION,
            Format::WebP => WEBP_REVISION,
            _ => REVISION,
        };
        let recipe = format!("{:?}{revision}", self.recipe);
        digest(&[self.original.digest.as_bytes(), recipe.as_bytes()])
    }

    pub(super) fn is_as_drawn(&self) -> bool {
        matches!(self.recipe, Recipe::AsDrawn)
    }

    pub(super) fn extension(&self) -> &'static str {
        if self.is_as_drawn() { "svg" } else { self.format().extension() }
    }

    fn format(&self) -> Format {
        match (self.recipe, self.original.measures.kind) {
            // Not every app that shows a link's preview reads WebP.
            (Recipe::Share, _) => Format::Jpeg(80),
            (Recipe::Width(_), Kind::Photo) => Format::WebP,
            _ => Format::Png,
        }
    }

    pub fn make(&self) -> Result<Bytes, Error> {
        let picture = match self.recipe {
            Recipe::AsDrawn => return Ok(drawing::made_safe(&self.original.read()?)?.into()),
            Recipe::Width(width) => self.at_width(width)?,
            Recipe::Share => centred(&self.cropped(SHARE_SIZE)?, SHARE_SIZE, WHITE),
            Recipe::BrandCard(colour) => {
                centred(&centred(&self.fitted(340)?, (420, 420), WHITE), SHARE_SIZE, colour)
            }
            Recipe::Icon => {
                let mut icon = DynamicImage::new_rgba8(ICON_SIZE, ICON_SIZE);
                place_in_middle(&mut icon, &self.fitted(ICON_SIZE)?);
                icon
            }
        };
        photo::encode(picture, self.format())
    }

    fn at_width(&self, width: u32) -> Result<DynamicImage, Error> {
        let measures = &self.original.measures;
        let mut picture = photo::decode(&self.original.read()?, width * 3 / 2)?;
        if measures.kind == Kind::Photo {
            picture = picture.into_rgb8().into();
        }
        photo::resized(picture, (width, measures.height_at(width)))
    }

    fn fitted(&self, side: u32) -> Result<DynamicImage, Error> {
        let (measures, frame) = (&self.original.measures, (side, side));
        match measures.kind {
            Kind::Drawing => drawing::rasterise(&self.original.read()?, frame, Fit::Inside),
            _ => self.at_width(measures.width_within(frame)),
        }
    }

    fn cropped(&self, (width, height): (u32, u32)) -> Result<DynamicImage, Error> {
        let bytes = self.original.read()?;
        if self.original.measures.kind == Kind::Drawing {
            return drawing::rasterise(&bytes, (width, height), Fit::Cropped);
        }
        let photo = photo::decode(&bytes, width)?;
        // Cropping comes first: a thin strip enlarged to fill the frame would take gigabytes.
        let shape = f64::from(width) / f64::from(height);
        let across = photo.width().min((f64::from(photo.height()) * shape).ceil() as u32);
        let down = photo.height().min((f64::from(photo.width()) / shape).ceil() as u32);
        let (left, top) = ((photo.width() - across) / 2, (photo.height() - down) / 2);
        let middle = photo.crop_imm(left, top, across, down);
        Ok(middle.resize_exact(width, height, FilterType::Triangle))
    }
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
