//! What the firm charges, with a placeholder for each price.

use super::jobs::{self, JobPrice};
use super::rates::{self, Band, Extra, Rate};
use super::settings::{RateFields, Settings, Vat};
use super::travel;
use super::week::Week;
use crate::content::message::{Part, field_under, msg};
use crate::content::problem::{Fault, Owner};
use crate::content::read::{Scalar, given};
use crate::content::reader::Reader;
use crate::content::values::span::{self, ALL_DAY, Span};
use crate::content::values::{days, money, slug, time};
use crate::content::words::Need;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Prices {
    #[serde(skip)]
    pub vat: Vat,
    #[serde(skip)]
    pub is_business_only: bool,
    /// The standard one is first, and applies when no other does. Among others, the highest wins.
    pub rates: Vec<Rate>,
    rates_overlap: bool,
    #[serde(skip)]
    pub call_out_fee: Option<u64>,
    rates_note: Option<String>,
    /// Only the pages that show a job's price are given it.
    #[serde(skip)]
    pub jobs: Vec<JobPrice>,
    #[serde(skip)]
    pub notes: PriceNotes,
    #[serde(skip)]
    pub named: Vec<NamedPrice>,
}

/// What stands beside the price list.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PriceNotes {
    table_note: Option<String>,
    discounts: Vec<String>,
    ways_to_pay: Vec<String>,
    is_vat_extra: bool,
}

/// An amount that has a placeholder.
#[derive(Clone)]
pub struct NamedPrice {
    pub placeholder: String,
    /// What it is for, in words that a sentence about it might use.
    pub label: String,
    pub pence: u64,
    /// Whether the placeholder gives just this amount, and not a range or a rate a mile.
    pub is_whole: bool,
    pub is_rate: bool,
}

/// Gives each amount its placeholder, and lists them.
#[derive(Default)]
pub struct Amounts(pub Vec<NamedPrice>);

impl Amounts {
    pub fn read(
        &mut self,
        reader: &mut Reader,
        field: &Scalar,
        placeholder: &str,
        label: &str,
    ) -> Option<u64> {
        let pence = reader.try_scalar(field, money::pence);
        // A call-out fee of nothing has a fault of its own.
        let is_meant = placeholder == "call_out_fee"
            || slug::slugify(label).split('-').any(|word| word == "free");
        if pence == Some(0) && !is_meant {
            let fix = "give its price, or put \"free\" in the name of a job that is";
            let fault = Fault::new("visitors would be told that this costs £0", fix, Owner::Same);
            reader.context.problems.warn(reader.place(field), fault);
        }
        reader.placeholders.set(placeholder, money::label(pence.unwrap_or_default()));
        self.0.push(NamedPrice {
            placeholder: placeholder.into(),
            label: label.into(),
            pence: pence?,
            is_whole: true,
            is_rate: false,
        });
        pence
    }
}

pub fn read(reader: &mut Reader, settings: &Settings, week: Option<&Week>) -> Prices {
    let fields = &settings.prices;
    let amounts = &mut Amounts::default();
    let rates = read_rates(reader, amounts, settings, week);
    let call_out_fee = call_out_fee(reader, amounts, settings, &rates);

    let ids = fields.job.iter().map(|job| &job.id).chain(fields.rate.iter().map(|rate| &rate.id));
    reader.refuse_duplicates("price id", ids.clone(), str::to_owned);
    for id in ids.filter(|id| ["day", "night"].contains(&id.get_ref().trim())) {
        let cause = format!("the id `{id}` is reserved for the emergency rate");
        reader.error(
            id,
            Fault::new(
                cause,
                "choose another, like \"evening\"",
                Owner::cause(msg![
                    "the name ",
                    Part::typed(id),
                    " is kept for the standard and night rates"
                ]),
            ),
        );
    }
    let jobs = fields.job.iter().map(|job| jobs::read(reader, amounts, job, fields.vat));
    let jobs = Vec::from_iter(jobs);
    if let Some(fields) = &fields.travel {
        travel::read(reader, amounts, fields);
    }
    let ways_to_pay = reader.texts(&fields.ways_to_pay);
    let facts = &mut reader.placeholders;
    if let Some((last, others)) = ways_to_pay.split_last() {
        let or = if others.is_empty() { "" } else { " or " };
        facts.set("ways_to_pay", format!("{}{or}{last}", others.join(", ")));
    }
    facts.set_need(Need::Rates, !rates.is_empty());
    facts.set_need(Need::Prices, !rates.is_empty() || jobs.iter().any(JobPrice::is_listed_amount));
    facts.set_need(Need::CallOutFee, call_out_fee.is_some());
    facts.set_need(Need::NoCallOutFee, settings.promises.no_call_out_fee);
    facts.set_need(Need::VatIncluded, fields.vat == Vat::Included);
    facts.set_need(Need::VatExcluded, fields.vat == Vat::Excluded);
    let [rates_note, table_note] =
        [&fields.rates_note, &fields.table_note].map(|note| reader.optional_text(note));
    let rates_overlap = rates::overlap(&rates);
    Prices {
        vat: fields.vat,
        is_business_only: fields.business_only,
        rates,
        rates_overlap,
        call_out_fee,
        rates_note,
        notes: PriceNotes {
            table_note,
            discounts: reader.texts(&fields.discounts),
            ways_to_pay,
            is_vat_extra: fields.vat == Vat::Excluded,
        },
        jobs,
        named: std::mem::take(&mut amounts.0),
    }
}

fn read_rates(
    reader: &mut Reader,
    amounts: &mut Amounts,
    settings: &Settings,
    week: Option<&Week>,
) -> Vec<Rate> {
    let fields = &settings.prices;
    let standard = given(&fields.day)
        .map(|day| amounts.read(reader, day, "price.day", "emergency lockout").unwrap_or_default());
    let mut extras: Vec<Extra> = night(reader, amounts, settings).into_iter().collect();
    extras.extend(fields.rate.iter().map(|rate| read_rate(reader, amounts, rate)));
    amounts.0.iter_mut().for_each(|price| price.is_rate = true);
    reader.placeholders.rates = amounts.0.iter().map(|price| price.placeholder.clone()).collect();
    let Some(standard) = standard else {
        if let Some(other) = fields.night.as_ref().or(fields.rate.first().map(|it| &it.amount)) {
            let fix = msg!["fill in ", Part::field("day"), ", or take out your other rates"];
            let fault =
                Fault::new("there is no standard rate for the other times", fix, Owner::Same);
            reader.error(other, fault);
        }
        return Vec::new();
    };
    let (mut rates, mut phrase) = rates::merge(standard, extras, week);
    if let Some(label) = reader.optional_text(&fields.day_label) {
        phrase = phrase.replacen("in standard hours", &format!("({label})"), 1);
        rates[0].label = label;
    }
    reader.placeholders.set("rates", phrase);
    rates
}

fn night(reader: &mut Reader, amounts: &mut Amounts, settings: &Settings) -> Option<Extra> {
    let parts = [&settings.prices.night, &settings.hours.night_starts, &settings.hours.night_ends];
    let [Some(amount), Some(starts), Some(ends)] = parts else {
        let given = parts.into_iter().flatten().next()?;
        let fix = "give night = 95 under [prices], and night_starts = \"20:00\" and \
                   night_ends = \"07:00\" under [hours], or remove all three";
        reader.error(
            given,
            Fault::new(
                "a night rate needs a price, a start and an end",
                fix,
                Owner::fix(msg![
                    "fill in ",
                    Part::field("night"),
                    ", ",
                    Part::field("night_starts"),
                    " and ",
                    Part::field("night_ends"),
                    ", or leave all three empty"
                ]),
            ),
        );
        // Stand-ins, so that each use in prose is not reported too.
        reader.placeholders.set("price.night", "");
        reader.placeholders.set("night_hours", "");
        return None;
    };
    let pence = amounts.read(reader, amount, "price.night", "emergency night").unwrap_or_default();
    let [start, end] = [starts, ends].map(|field| reader.scalar(field, time::parse));
    let hours = Span::between(start, end);
    reader.placeholders.set("night_hours", hours.label());
    // A night that ends as it starts never comes.
    (start != end).then(|| Extra { pence, band: Band::every_day(vec![hours]), is_night: true })
}

fn read_rate(reader: &mut Reader, amounts: &mut Amounts, fields: &RateFields) -> Extra {
    let id = reader.parsed(&fields.id, slug::id);
    let pence =
        amounts.read(reader, &fields.amount, &format!("price.{id}"), &id).unwrap_or_default();
    let times = reader.optional(&fields.times, rate_times);
    let mut band = Band::every_day(times.unwrap_or(vec![ALL_DAY]));
    if !fields.days.is_empty() {
        let named = fields.days.iter().flat_map(|day| reader.parsed(day, days::parse));
        band.days = named.collect::<BTreeSet<_>>().into_iter().collect();
    }
    if band.is_constant() {
        let cause = msg!["the rate ", Part::typed(&id), " would apply all day, every day"];
        let fix = "limit it with days = [\"weekends\"], times = \"18:00-22:00\" or both";
        reader.error(&fields.id, Fault::new(cause, fix, Owner::fix("give it days, times or both")));
    }
    Extra { pence, band, is_night: false }
}

fn rate_times(typed: &str) -> Result<Vec<Span>, Fault> {
    Some(span::parse(typed)?).filter(|spans| !spans.is_empty()).ok_or_else(|| {
        Fault::new(
            msg!["a rate cannot be ", Part::typed(typed)],
            "write its times like \"18:00-22:00\"",
            Owner::Same,
        )
    })
}

fn call_out_fee(
    reader: &mut Reader,
    amounts: &mut Amounts,
    settings: &Settings,
    rates: &[Rate],
) -> Option<u64> {
    let is_free = settings.promises.no_call_out_fee;
    let Some(field) = given(&settings.prices.call_out_fee) else {
        let terms = match is_free {
            true => "There is no call-out fee, and we agree the price before any work starts.",
            false => "We agree the price with you before any work starts.",
        };
        reader.placeholders.set("call_out_terms", terms);
        return None;
    };
    let pence = amounts.read(reader, field, "call_out_fee", "call-out fee");
    let fee = money::label(pence.unwrap_or_default());
    let exceeded = rates.iter().find(|rate| rate.pence > 0 && Some(rate.pence) < pence);
    let fault = if pence == Some(0) {
        let fix = "remove this line, and write no_call_out_fee = true under [promises]";
        Some(Fault::new(
            "a call-out fee of £0 is no fee",
            fix,
            Owner::fix(msg![
                "leave this empty, and turn on ",
                field_under("no_call_out_fee", "promises")
            ]),
        ))
    } else if is_free {
        let fix = "remove this line, or write no_call_out_fee = false under [promises]";
        Some(Fault::new(
            "there is a call-out fee, but `no_call_out_fee` is true",
            fix,
            Owner::both(
                "there is a call-out fee, but you also promise that there is none",
                msg!["leave this empty, or turn off ", field_under("no_call_out_fee", "promises")],
            ),
        ))
    } else {
        exceeded.map(|rate| {
            let rate = money::label(rate.pence);
            let cause =
                format!("the call-out fee of {fee} is more than the {rate} rate that includes it");
            Fault::new(
                cause,
                "give each rate with the fee in it, like day = 70 and call_out_fee = 40",
                Owner::fix("give each rate with the fee included"),
            )
        })
    };
    if let Some(fault) = fault {
        reader.error(field, fault);
    }
    let subject = match rates.len() {
        0 => "The price of a visit includes",
        1 => "Our rate includes",
        _ => "Our rates include",
    };
    let terms =
        format!("{subject} a call-out fee of {fee}, which you pay even if you decline the quote.");
    reader.placeholders.set("call_out_terms", terms);
    pence
}
