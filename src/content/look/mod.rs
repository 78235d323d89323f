//! How the site looks: its theme, its colours and a developer's own styles.

mod palette;
pub mod sections;

use super::folder::File;
use super::kind::CUSTOM_CSS;
use super::problem::{Fault, Owner, Place, Problems, Severity};
use super::read::Document;
use super::values::colour::Colour;
use palette::Palette;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// It is in every page, ahead of the phone number.
const MOST_CUSTOM_BYTES: usize = 50_000;

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Classic: warm, with a serif.
    #[default]
    Classic,
    /// Bold: like a van's livery.
    Bold,
    /// Clean: light, quiet and precise.
    Clean,
}

impl Theme {
    /// Its folder in `ui/themes/`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Bold => "bold",
            Self::Clean => "clean",
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub theme: Theme,
    palette: Palette,
    /// Safe inside a `<style>` element.
    pub custom_css: String,
}

impl Look {
    pub fn new(theme: Theme, brand: Colour, accent: Option<Colour>) -> Self {
        Self { theme, palette: Palette::new(theme, brand, accent), custom_css: String::new() }
    }
}

/// A file that cannot be used is left out, and the site stands without it.
pub fn custom_css(file: &File, problems: &mut Problems) -> String {
    let mut faults = Problems::default();
    let text = Document::read(CUSTOM_CSS, file, &mut faults).map(|it| it.text).unwrap_or_default();
    if text.len() > MOST_CUSTOM_BYTES {
        let cause = format!("this file is over {} KB, so it is left out", MOST_CUSTOM_BYTES / 1000);
        let fault =
            Fault::new(cause, "keep only the rules that this site needs", Owner::MadeByHand);
        faults.error(Place::new(CUSTOM_CSS, 1), fault);
    }
    for (place, _, fault) in faults.iter() {
        problems.add(Severity::FailsCheck, place.clone(), fault.clone());
    }
    // CSS reads `\/` as a slash, and HTML then finds no closing tag.
    if faults.is_empty() { text.trim().replace("</", "<\\/") } else { String::new() }
}
