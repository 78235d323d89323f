//! The firm's reasons to be trusted. Each is shown only when the owner supplies it.

use super::settings::{AccreditationFields, RatingFields, Settings, StaffFields};
use crate::content::blocks::{self, Point};
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Severity};
use crate::content::reader::Reader;
use crate::content::values::{date, slug::slugify, web};
use crate::content::visibility::Visibility;
use crate::images::Image;
use jiff::civil::Date;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trust {
    years: Option<String>,
    jobs: Option<String>,
    badges: Vec<Point>,
    pub accreditations: Vec<Accreditation>,
    staff: Vec<Person>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    name: String,
    role: Option<String>,
    about: Option<String>,
    image: Option<Image>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rating {
    score: f64,
    out_of: u8,
    /// What the score is a percentage of, such as "positive".
    percent: Option<String>,
    count: u32,
    source: String,
    url: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Accreditation {
    name: String,
    number: Option<String>,
    logo: Option<Image>,
    url: Option<String>,
    #[serde(skip)]
    pub visibility: Visibility,
}

impl Trust {
    /// Without the accreditations that have expired since the content was read.
    pub fn on(&self, today: Date) -> Self {
        let mut trust = self.clone();
        trust.accreditations.retain(|mark| mark.visibility.includes(today));
        trust
    }
}

pub fn read(reader: &mut Reader, settings: &Settings) -> Trust {
    let (years, jobs) =
        (reader.optional_text(&settings.claims.years), reader.optional_text(&settings.claims.jobs));
    for (name, claim) in [("years", &years), ("jobs", &jobs)] {
        if let Some(claim) = claim {
            reader.placeholders.set(name, claim);
        }
    }
    let marks = settings.accreditation.iter();
    let accreditations =
        marks.filter_map(|mark| accreditation(reader, mark, settings.is_live())).collect();
    let staff = settings.staff.iter().map(|fields| person(reader, fields)).collect();
    Trust { years, jobs, accreditations, staff, badges: blocks::points(reader, &settings.badge) }
}

fn person(reader: &mut Reader, fields: &StaffFields) -> Person {
    Person {
        name: reader.text(&fields.name),
        role: reader.optional_text(&fields.role),
        about: reader.optional_text(&fields.about),
        image: reader.image(&fields.image, &fields.image_alt),
    }
}

/// The first is `{{rating}}`.
pub fn ratings(reader: &mut Reader, settings: &Settings) -> Vec<Rating> {
    let all = || settings.rating.iter().chain(&settings.other_rating);
    reader.refuse_duplicates("review site", all().map(|fields| &fields.source), slugify);
    let ratings = Vec::from_iter(all().map(|fields| rating(reader, fields, settings.is_live())));
    let facts = &mut reader.placeholders;
    if let Some(first) = ratings.first() {
        let sign = if first.percent.is_some() { "%" } else { "" };
        facts.set("rating", format!("{}{sign}", first.score));
        facts.set("review_count", first.count.to_string());
    }
    for Rating { score, out_of, percent, source, .. } in &ratings {
        let name = format!("rating.{}", slugify(source).replace('-', "_"));
        let scale = percent.as_ref().map_or(format!(" out of {out_of}"), |of| format!("% {of}"));
        facts.set(&name, format!("{score}{scale}"));
    }
    ratings
}

fn rating(reader: &mut Reader, fields: &RatingFields, live: bool) -> Rating {
    const MOST_REVIEWS: u32 = 100_000;
    let (mut score, count) = (*fields.score.get_ref(), *fields.count.get_ref());
    let percent = reader.optional_text(&fields.percent);
    let scale = fields.out_of.as_ref().map_or(5, |field| *field.get_ref());
    let out_of = if percent.is_some() { 100 } else { scale };
    if !(1.0..=f64::from(out_of)).contains(&score) {
        let cause = format!("a score of {score} is not out of {out_of}");
        let fix = msg![
            format!("give a number from 1 to {out_of}, or that site's scale as "),
            Part::field("out_of"),
            " or ",
            Part::field("percent")
        ];
        reader.error(&fields.score, Fault::new(cause, fix, Owner::Same));
        score = 1.0;
    }
    if !(1..=MOST_REVIEWS).contains(&count) {
        let fix = format!("give a number from 1 to {MOST_REVIEWS}");
        reader.error(
            &fields.count,
            Fault::new(format!("a rating cannot come from {count} reviews"), fix, Owner::Same),
        );
    }
    let url = reader.optional(&fields.url, web::url);
    if live && url.is_none() {
        let fault = Fault::new(
            "the rating has no source URL",
            "add `url = \"https://...\"`, the page where visitors can see it",
            Owner::both("a rating needs a link", "give the page where visitors can see it"),
        );
        reader.context.problems.error(reader.place(&fields.source).sibling("url"), fault);
    }
    Rating {
        score,
        out_of,
        percent,
        count: count.min(MOST_REVIEWS),
        url,
        source: reader.text(&fields.source),
    }
}

fn accreditation(
    reader: &mut Reader,
    fields: &AccreditationFields,
    live: bool,
) -> Option<Accreditation> {
    let name = reader.text(&fields.name);
    let typed = fields.expires.as_ref();
    let expires = typed.and_then(|field| reader.try_scalar(field, date::parse));
    let visibility = expires.map_or(Visibility::Always, Visibility::Until);
    let url = reader.optional(&fields.url, web::url);
    reader.visibility = visibility;
    reader.note_downloads(url.as_deref().unwrap_or_default());
    reader.visibility = Visibility::Always;
    if let Some((field, expires)) = typed.zip(expires)
        && expires < reader.context.today
    {
        let cause = msg![
            "the accreditation ",
            Part::typed(&name),
            format!(" expired on {expires}, so it is not shown")
        ];
        let severity = if live { Severity::FailsCheck } else { Severity::Warning };
        let place = reader.place(field);
        reader.context.problems.add(
            severity,
            place,
            Fault::new(cause, "give the renewed date, or remove it", Owner::Same),
        );
        return None;
    }
    reader.visibility = visibility;
    let logo = reader.image(&fields.logo, &None);
    reader.visibility = Visibility::Always;
    Some(Accreditation {
        name,
        number: reader.optional_text(&fields.number),
        url,
        visibility,
        logo,
    })
}
