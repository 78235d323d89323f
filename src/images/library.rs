//! Gives an address to each image that content names. Images that nothing names are never served.

use super::convert::{Recipe, Rendition};
use super::original::{Kind, Original};
use super::{Brand, Image};
use crate::content::folder::File;
use crate::content::problem::{Fault, Place, Problems, nearest};
use crate::content::values::{colour::Colour, slug::slugify};
use crate::digest::digest;
use percent_encoding::percent_decode_str;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

const PHOTO_WIDTHS: [u32; 4] = [480, 800, 1200, 1600];
const LOGO_WIDTH: u32 = 240;
const PLACEHOLDER: File = File::BuiltIn(include_bytes!("placeholder.svg"));
const DEFAULT_LOGO: File = File::BuiltIn(include_bytes!("default-logo.svg"));

/// What is served under `/images/`, by address.
pub type Published = BTreeMap<String, Rendition>;

#[derive(Default)]
pub struct Library {
    files: BTreeMap<String, File>,
    /// `None` for a file that was refused.
    inspected: HashMap<String, Option<Arc<Original>>>,
    published: Published,
}

impl Library {
    pub fn new(files: BTreeMap<String, File>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn into_published(self) -> Published {
        self.published
    }

    /// The named image, or the placeholder if it cannot be used.
    pub fn publish(
        &mut self,
        name: &str,
        alt: &str,
        place: Place,
        problems: &mut Problems,
    ) -> Image {
        let image = match self.open(name, place, problems) {
            Some(original) => self.sized(name, &original, &PHOTO_WIDTHS),
            None => self.placeholder(),
        };
        Image { alt: alt.to_owned(), ..image }
    }

    /// For an image that is already published.
    pub fn publish_share_image(&mut self, name: &str) -> Option<String> {
        let original = self.inspected.get(self.path_of(name)?)?.clone()?;
        Some(self.address(name, &original, Recipe::Share))
    }

    pub fn publish_brand(
        &mut self,
        logo: Option<(&str, Place)>,
        colour: Colour,
        problems: &mut Problems,
    ) -> Brand {
        let own = logo.and_then(|(name, place)| self.open(name, place, problems));
        let logo = own.unwrap_or_else(|| built_in(&DEFAULT_LOGO));
        Brand {
            colour: colour.hex(),
            logo: self.sized("logo", &logo, &[LOGO_WIDTH]),
            icon: self.address("icon", &logo, Recipe::Icon),
            share_image: self.address("share", &logo, Recipe::BrandCard(colour.0)),
            placeholder: self.placeholder(),
        }
    }

    fn placeholder(&mut self) -> Image {
        self.sized("placeholder", &built_in(&PLACEHOLDER), &[])
    }

    /// Names are matched as Windows and macOS match them, with or without the folder in front.
    fn path_of(&self, name: &str) -> Option<&String> {
        let name = percent_decode_str(name.trim()).decode_utf8_lossy().replace('\\', "/");
        let wanted =
            format!("images/{}", name.trim_start_matches(['.', '/']).trim_start_matches("images/"));
        let exact = self.files.get_key_value(&wanted).map(|(path, _)| path);
        exact.or_else(|| self.files.keys().find(|path| path.eq_ignore_ascii_case(&wanted)))
    }

    fn open(&mut self, name: &str, place: Place, problems: &mut Problems) -> Option<Arc<Original>> {
        let Some(path) = self.path_of(name).cloned() else {
            let names = self.files.keys().map(|path| path.trim_start_matches("images/"));
            let fix = nearest(name, names)
                .map_or("put the file in images/".into(), |near| format!("did you mean `{near}`?"));
            problems.warn(
                place,
                Fault::new(
                    format!("the image `{name}` is missing, so a placeholder is shown"),
                    fix,
                ),
            );
            return None;
        };
        let inspect = || {
            problems
                .accept(Place::new(&path, 1), Original::inspect(&self.files[&path]).map(Arc::new))
        };
        self.inspected.entry(path.clone()).or_insert_with(inspect).clone()
    }

    fn sized(&mut self, name: &str, original: &Arc<Original>, widths: &[u32]) -> Image {
        let (width, height, alt) = (original.width, original.height, String::new());
        if original.kind == Kind::Drawing {
            return Image {
                src: self.address(name, original, Recipe::AsDrawn),
                srcset: None,
                width,
                height,
                alt,
            };
        }
        let mut widths: Vec<u32> = widths.iter().map(|wanted| width.min(*wanted)).collect();
        widths.dedup();
        let largest = widths.last().copied().unwrap_or(width);
        let mut at = |width| self.address(name, original, Recipe::Width(width));
        let srcset: Vec<String> =
            widths.iter().map(|width| format!("{} {width}w", at(*width))).collect();
        Image {
            src: at(largest),
            srcset: (srcset.len() > 1).then(|| srcset.join(", ")),
            width: largest,
            height: (f64::from(height) * f64::from(largest) / f64::from(width)).round().max(1.0)
                as u32,
            alt,
        }
    }

    /// The address changes whenever the picture does, so browsers may keep it for ever.
    fn address(&mut self, name: &str, original: &Arc<Original>, recipe: Recipe) -> String {
        let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let stem = slugify(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        let version = digest(&[original.digest.as_bytes(), format!("{recipe:?}").as_bytes()]);
        let rendition = Rendition { original: original.clone(), recipe };
        let address = format!("/images/{stem}-{}.{}", &version[..8], rendition.extension());
        self.published.insert(address.clone(), rendition);
        address
    }
}

fn built_in(file: &File) -> Arc<Original> {
    Arc::new(Original::inspect(file).expect("the built-in drawings are valid"))
}
