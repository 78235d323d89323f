//! Finds the file in `images/` that content names, and reports what is wrong with it.

use super::folder::File;
use super::folder::memo::{Memo, Version};
use super::kind::PICTURES;
use super::problem::{Code, Fault, Owner, Place, Problems, Severity, did_you_mean, nearest};
use super::values::{colour::Colour, slug::slugify};
use super::visibility::Visibility;
use crate::images::{self, Image, Library, Original, Published};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::{Arc, Weak};

/// A 200-megapixel photo from a phone is up to about 60 MB.
pub const FILE_LIMIT_MB: u64 = 80;

/// How the editor names a picture that is still on the owner's phone.
const UNSENT: &str = "not-yet-sent-";

/// For as long as a site uses the picture.
static INSPECTED: Memo<Weak<Original>> = Memo::new();

/// The logo and colour, and the pictures made from them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Brand {
    colour: String,
    logo: Image,
    /// Spells the name, so it is shown in place of the logo and the name.
    wordmark: Option<Image>,
    pub icon: String,
    share_image: String,
    placeholder: Image,
}

#[derive(Default)]
pub struct Pictures {
    files: BTreeMap<String, File>,
    /// `None` for a file that was refused.
    inspected: HashMap<String, Option<Arc<Original>>>,
    libraries: BTreeMap<Visibility, Library>,
}

impl Pictures {
    pub fn new(files: BTreeMap<String, File>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn into_published(self) -> BTreeMap<Visibility, Published> {
        let public = self.libraries.into_iter().filter(|(when, _)| *when != Visibility::Never);
        public.map(|(when, library)| (when, library.into_published())).collect()
    }

    fn library(&mut self, visibility: Visibility) -> &mut Library {
        self.libraries.entry(visibility).or_default()
    }

    /// The named image, or the placeholder if it cannot be used.
    pub fn publish(
        &mut self,
        name: &str,
        visibility: Visibility,
        place: Place,
        problems: &mut Problems,
    ) -> Image {
        match self.open(name, place, problems) {
            Some(original) => self.library(visibility).picture(&stem(name), &original),
            None => self.library(Visibility::Always).placeholder(),
        }
    }

    /// For an image that is already published.
    pub fn publish_share_image(&mut self, name: &str, visibility: Visibility) -> Option<String> {
        let original = self.inspected.get(self.path_of(name)?)?.clone()?;
        Some(self.library(visibility).link_preview(&stem(name), &original))
    }

    pub fn publish_brand(
        &mut self,
        logo_and_wordmark: [Option<(&str, Place)>; 2],
        colour: Colour,
        problems: &mut Problems,
    ) -> Brand {
        let [logo, wordmark] = logo_and_wordmark
            .map(|mark| mark.and_then(|(name, place)| self.open(name, place, problems)));
        let logo = logo.or(wordmark.clone()).unwrap_or_else(Library::default_logo);
        let library = self.library(Visibility::Always);
        Brand {
            colour: colour.hex(),
            logo: library.logo(&logo),
            wordmark: wordmark.map(|mark| library.wordmark(&mark)),
            icon: library.icon(&logo),
            share_image: library.brand_card(&logo, colour.0),
            placeholder: library.placeholder(),
        }
    }

    /// Names are matched as Windows and macOS match them, with or without the folder in front.
    fn path_of(&self, name: &str) -> Option<&String> {
        let wanted = path_for(name);
        let exact = self.files.get_key_value(&wanted).map(|(path, _)| path);
        exact.or_else(|| self.files.keys().find(|path| path.eq_ignore_ascii_case(&wanted)))
    }

    fn open(&mut self, name: &str, place: Place, problems: &mut Problems) -> Option<Arc<Original>> {
        let Some(path) = self.path_of(name).cloned() else {
            if name.starts_with(UNSENT) {
                let cause = "a photo here is not sent yet";
                let fix = "open the editor on the phone that has it, with a signal, or take it out";
                problems.block(place, Fault::new(cause, fix, Owner::Same));
                return None;
            }
            let names = self.files.keys().map(|path| path.trim_start_matches(PICTURES));
            let fix = nearest(name, names).map_or("put the file in images/".into(), did_you_mean);
            let cause = format!("the image `{name}` is missing, so a placeholder is shown");
            problems.warn(
                place,
                Fault::new(
                    cause,
                    fix,
                    Owner::both(
                        "a picture here is missing, so a stand-in is shown",
                        "choose another, or upload it again",
                    ),
                )
                .with_code(Code::MissingPicture { name: name.into() }),
            );
            return None;
        };
        let first_use = || inspect_if_changed(&path, &self.files[&path], problems);
        self.inspected.entry(path.clone()).or_insert_with(first_use).clone()
    }
}

fn inspect_if_changed(path: &str, file: &File, problems: &mut Problems) -> Option<Arc<Original>> {
    let Some(version) = Version::of(path, file) else { return inspect(path, file, problems) };
    let known = INSPECTED.get(&version).and_then(|original| original.upgrade());
    // A heavy drawing must earn its warning again.
    known.filter(|original| !original.is_heavy()).or_else(|| {
        let original = inspect(path, file, problems)?;
        INSPECTED.retain(|original| original.strong_count() > 0);
        INSPECTED.insert(version, Arc::downgrade(&original));
        Some(original)
    })
}

/// The file that a typed name stands for, but for its capitals.
pub fn path_for(name: &str) -> String {
    let name = percent_decode_str(name.trim()).decode_utf8_lossy().replace('\\', "/");
    format!("{PICTURES}{}", name.trim_start_matches(['.', '/']).trim_start_matches(PICTURES))
}

/// The placeholder stands in for a picture that cannot be used, so its page can still be shown.
fn inspect(path: &str, file: &File, problems: &mut Problems) -> Option<Arc<Original>> {
    let (place, file) = (Place::new(path, 1), file.clone());
    let bytes =
        file.read(FILE_LIMIT_MB).map_err(|fault| problems.block(place.clone(), fault)).ok()?;
    let read_again =
        move || file.read(FILE_LIMIT_MB).map_err(|fault| io::Error::other(fault.cause.to_string()));
    let report = |error| {
        // Some damage inside a picture shows only when `check` decodes it, so all of it counts alike.
        let is_inside =
            matches!(error, images::Error::Incomplete(_) | images::Error::TooComplex { .. });
        let severity = if is_inside { Severity::FailsCheck } else { Severity::BlocksPublishing };
        problems.add(severity, place.clone(), Fault::from(error));
    };
    let original = Original::inspect(path, &bytes, read_again).map_err(report).ok()?;
    if original.is_heavy() {
        let cause =
            "this SVG is slow to draw, so a link preview or icon made from it is simplified";
        problems
            .warn(place, Fault::new(cause, "export it as PNG, or with fewer effects", Owner::Same));
    }
    Some(Arc::new(original))
}

fn stem(name: &str) -> String {
    let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    slugify(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem))
}

impl From<images::Error> for Fault {
    fn from(error: images::Error) -> Self {
        let fix = match error {
            images::Error::UnknownFormat => {
                "export it as JPEG (an iPhone saves HEIC unless Camera > Formats is Most Compatible)"
            }
            images::Error::TooManyPixels { .. } | images::Error::TooManyBytes(_) => {
                "export a smaller copy"
            }
            images::Error::TooLargeOfItsKind { .. } => {
                "save it as an ordinary JPEG, or export a smaller copy"
            }
            images::Error::Script | images::Error::TooComplex { .. } => {
                "export it as a plain SVG, or as PNG"
            }
            images::Error::Damaged(_) => "export it again",
            images::Error::Incomplete(_) => "copy it here again, or export it again",
            images::Error::Changed => "restart, or use --watch",
            images::Error::Unreadable(_) => "check that it exists and that you may read it",
        };
        Self::new(error.to_string(), fix, Owner::Same)
    }
}
