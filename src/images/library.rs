//! Gives an address to each picture that is used. One that nothing uses is never served.

use super::convert::{Recipe, Rendition};
use super::drawing::PLACEHOLDER;
use super::measures::{Kind, MOST_HEIGHT, Measures};
use super::original::Original;
use bytes::Bytes;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

const PHOTO_WIDTHS: [u32; 4] = [480, 800, 1200, 1600];
const LOGO_WIDTH: u32 = 240;
const WORDMARK_WIDTH: u32 = 600;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Image {
    pub src: String,
    pub srcset: Option<String>,
    pub width: u32,
    pub height: u32,
    pub alt: String,
}

/// What is served under `/images/`, by address.
pub type Published = BTreeMap<String, Rendition>;

/// A `stem` is the readable start of an address, and must be safe in a URL.
#[derive(Default)]
pub struct Library(Published);

impl Library {
    pub fn into_published(self) -> Published {
        self.0
    }

    pub fn picture(&mut self, stem: &str, original: &Arc<Original>) -> Image {
        self.sized(stem, original, &PHOTO_WIDTHS)
    }

    pub fn link_preview(&mut self, stem: &str, original: &Arc<Original>) -> String {
        self.address(stem, original, Recipe::Share)
    }

    pub fn placeholder(&mut self) -> Image {
        self.sized("placeholder", &built_in(PLACEHOLDER), &[])
    }

    pub fn default_logo() -> Arc<Original> {
        built_in(include_bytes!("default-logo.svg"))
    }

    pub fn logo(&mut self, logo: &Arc<Original>) -> Image {
        self.brand_mark("logo", logo, LOGO_WIDTH)
    }

    pub fn wordmark(&mut self, wordmark: &Arc<Original>) -> Image {
        self.brand_mark("wordmark", wordmark, WORDMARK_WIDTH)
    }

    pub fn icon(&mut self, logo: &Arc<Original>) -> String {
        self.address("icon", logo, Recipe::Icon)
    }

    pub fn brand_card(&mut self, logo: &Arc<Original>, colour: [u8; 3]) -> String {
        self.address("share", logo, Recipe::BrandCard(colour))
    }

    fn brand_mark(&mut self, stem: &str, original: &Arc<Original>, width: u32) -> Image {
        let image = self.sized(stem, original, &[width]);
        self.0.entry(image.src.clone()).and_modify(|rendition| rendition.is_brand = true);
        image
    }

    fn sized(&mut self, stem: &str, original: &Arc<Original>, widths: &[u32]) -> Image {
        let Measures { kind, width, height, .. } = *original.measures;
        let alt = String::new();
        if kind == Kind::Drawing {
            let src = self.address(stem, original, Recipe::AsDrawn);
            return Image { src, srcset: None, width, height, alt };
        }
        let widest = original.measures.width_within((width, MOST_HEIGHT));
        let mut widths: Vec<u32> = widths.iter().map(|wanted| widest.min(*wanted)).collect();
        widths.dedup();
        let largest = widths.last().copied().unwrap_or(width);
        let mut at = |width| self.address(stem, original, Recipe::Width(width));
        let srcset: Vec<String> =
            widths.iter().map(|width| format!("{} {width}w", at(*width))).collect();
        Image {
            src: at(largest),
            srcset: (srcset.len() > 1).then(|| srcset.join(", ")),
            width: largest,
            height: original.measures.height_at(largest),
            alt,
        }
    }

    /// The address changes whenever the picture does, so browsers may keep it for ever.
    fn address(&mut self, stem: &str, original: &Arc<Original>, recipe: Recipe) -> String {
        let is_brand = matches!(recipe, Recipe::Icon | Recipe::BrandCard(_));
        let rendition = Rendition { original: original.clone(), recipe, is_brand };
        let address = format!("/images/{stem}-{}.{}", &rendition.key()[..8], rendition.extension());
        self.0.insert(address.clone(), rendition);
        address
    }
}

fn built_in(svg: &'static [u8]) -> Arc<Original> {
    let original =
        Original::inspect("a built-in drawing", svg, move || Ok(Bytes::from_static(svg)));
    Arc::new(original.expect("the built-in drawings are valid"))
}
