//! `site.toml`: every fact about the firm, typed once.

pub mod facts;
pub mod go_live;
mod legal;
pub mod prices;
pub mod settings;
pub mod trust;

use super::folder::File;
use super::pictures::Brand;
use super::problem::{Fault, Problems};
use super::read::Document;
use super::reader::{Context, filled};
use super::values::colour::Colour;
use facts::Firm;
use settings::{FILE, Settings, sample};
use trust::Trust;

/// The newest content format that this release reads.
const FORMAT: i64 = 1;

/// `None` when the format is newer than this release, since no other message could then be trusted.
pub fn load(
    context: &mut Context,
    file: Option<&File>,
    base_url: Option<&str>,
) -> Option<(Firm, Trust, Brand)> {
    let mut own = file.and_then(|file| Document::read(FILE, file, &mut context.problems));
    if own.as_mut().is_some_and(|own| !is_known_format(own, &mut context.problems)) {
        return None;
    }
    let own = own.and_then(|mut own| Some((own.parse::<Settings>(&mut context.problems)?, own)));
    let Some((settings, document)) = own else {
        // The sample's facts stand in, so that the other files are still checked.
        let mut scratch = Context::default();
        let stand_in = read(&mut scratch, sample()?, base_url);
        context.placeholders = scratch.placeholders;
        context.placeholders.any_price = true;
        return Some(stand_in);
    };
    Some(read(context, (settings, document), base_url))
}

fn read(
    context: &mut Context,
    (settings, document): (Settings, Document),
    base_url: Option<&str>,
) -> (Firm, Trust, Brand) {
    let mut reader = context.reader(document);
    let firm = facts::read(&mut reader, &settings, base_url);
    let trust = trust::read(&mut reader, &settings);
    let colour = reader.parsed(&settings.firm.brand_colour, Colour::parse_readable);
    let logo =
        filled(&settings.firm.logo).map(|logo| (logo.get_ref().as_str(), reader.place(logo)));
    let brand = reader.context.pictures.publish_brand(logo, colour, &mut reader.context.problems);
    if settings.is_live()
        && let Some((sample, _)) = sample()
    {
        go_live::check(&mut reader, &settings, &sample);
    }
    context.placeholders = reader.placeholders;
    (firm, trust, brand)
}

/// Read on its own, before a newer format's fields can be mistaken for typing errors.
fn is_known_format(document: &mut Document, problems: &mut Problems) -> bool {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: toml::Spanned<i64>,
    }
    let Some(Versioned { format }) = document.parse(&mut Problems::default()) else { return true };
    let fault = match *format.get_ref() {
        1..=FORMAT => return true,
        ..1 => {
            Fault::new(format!("there is no format {format}"), format!("write `format = {FORMAT}`"))
        }
        _ => Fault::new(
            format!(
                "this content is in format {format}, and this release reads up to format {FORMAT}"
            ),
            "upgrade locksmith-site",
        ),
    };
    let place = document.place(format.span().start);
    problems.error(place, fault);
    false
}
