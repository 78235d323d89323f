//! `site.toml`: every fact about the firm, typed once.

pub mod closures;
pub mod contact;
pub mod facts;
pub mod hours;
pub mod jobs;
mod legal;
pub mod notices;
pub mod outside;
pub mod phones;
pub mod prices;
pub mod rates;
pub mod region;
pub mod settings;
pub mod shop;
#[cfg(test)]
mod tests;
mod trade;
pub mod travel;
pub mod trust;
pub mod week;

use super::folder::File;
use super::look::Look;
use super::pictures::Brand;
use super::problem::{Fault, Owner, Problems};
use super::read::Document;
use super::reader::{Context, Reader, filled, one_line};
use super::values::{colour::Colour, span::Span};
use contact::Branch;
use facts::Firm;
use outside::{Analytics, Verification};
use settings::{FILE, Identity, Settings, sample};
use std::collections::BTreeSet;
use trust::Trust;

/// The newest content format that this release reads.
const FORMAT: i64 = 1;

/// Everything that `site.toml` gives.
pub struct Facts {
    pub firm: Firm,
    /// As typed, since a page may fill it in with its own facts.
    pub tagline: String,
    pub trust: Trust,
    pub brand: Brand,
    pub look: Look,
    pub branches: Vec<Branch>,
    pub private_address: Option<String>,
    pub verification: Verification,
    pub analytics: Option<Analytics>,
}

/// `None` when the format is newer than this release, since no other message could then be trusted.
pub fn load(context: &mut Context, file: Option<&File>, base_url: Option<&str>) -> Option<Facts> {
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

/// The firm as `site.toml` gives it, whatever the other files hold. `None` if it cannot be parsed.
pub fn alone(file: &File) -> Option<Firm> {
    let mut context = Context::default();
    let mut document = Document::read(FILE, file, &mut context.problems)?;
    let settings: Settings = document.parse(&mut context.problems)?;
    Some(facts::read(&mut context.reader(document), &settings, None).0)
}

fn read(
    context: &mut Context,
    (settings, document): (Settings, Document),
    base_url: Option<&str>,
) -> Facts {
    context.confirmed = super::confirmations::read(&settings.confirmed);
    let mut reader = context.reader(document);
    let analytics =
        settings.analytics.as_ref().and_then(|table| outside::analytics(&mut reader, table));
    reader.placeholders.set("visit_counts", outside::visit_counts(analytics.as_ref()));
    let (firm, branches, private_address) = facts::read(&mut reader, &settings, base_url);
    let trust = trust::read(&mut reader, &settings);
    let (brand, look) = brand(&mut reader, &settings.firm);
    let verification =
        reader.optional(&settings.search_console, outside::verification).unwrap_or_default();
    context.placeholders = reader.placeholders;
    let tagline = one_line(settings.firm.tagline.get_ref());
    Facts { firm, tagline, trust, brand, look, branches, private_address, verification, analytics }
}

fn brand(reader: &mut Reader, fields: &Identity) -> (Brand, Look) {
    let colour = reader.parsed(&fields.brand_colour, Colour::parse);
    let accent = reader.optional(&fields.accent_colour, Colour::parse);
    let marks = [&fields.logo, &fields.wordmark]
        .map(|field| filled(field).map(|name| (name.get_ref().as_str(), reader.place(name))));
    let brand = reader.context.pictures.publish_brand(marks, colour, &mut reader.context.problems);
    (brand, Look::new(fields.theme.unwrap_or_default(), colour, accent))
}

/// Midnight, and each minute of the day at which any hours or rate can start or end, in order.
pub fn change_minutes(
    firm: &Firm,
    branches: &[Branch],
    towns: impl Iterator<Item = Span>,
) -> Vec<u16> {
    let shops = branches.iter().flat_map(|branch| &branch.week);
    let shops = shops.chain(firm.shop.iter().map(|shop| &shop.week));
    let weeks = firm.hours.week.iter().chain(&firm.hours.visits).chain(shops);
    let bands = firm.prices.rates.iter().flat_map(|rate| &rate.bands);
    let spans =
        weeks.flat_map(|week| week.spans()).chain(bands.flat_map(|band| band.times.clone()));
    let minutes: BTreeSet<u16> =
        spans.chain(towns).flat_map(|span| span.ends()).chain([0]).collect();
    minutes.into_iter().collect()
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
        ..1 => Fault::new(
            format!("there is no format {format}"),
            format!("write `format = {FORMAT}`"),
            Owner::MadeByHand,
        ),
        _ => Fault::new(
            format!(
                "this content is in format {format}, and this release reads up to format {FORMAT}"
            ),
            "upgrade locksmith-site",
            Owner::both(
                "your site was saved by a newer version of this program",
                "ask for the program to be updated",
            ),
        ),
    };
    let place = document.place(format.span().start);
    problems.error(place, fault);
    false
}
