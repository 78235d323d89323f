//! `reviews.csv`. A review is a customer's words, so placeholders are not filled in it.

use super::folder::{File, Folder};
use super::form;
use super::problem::{Fault, Owner, Place, Problems};
use super::read::Document;
use super::read::table::{self, Row};
use super::reader::one_line;
use super::values::{date, slug::slugify};
use schemars::Schema;
use serde::Serialize;
use std::collections::HashSet;
use std::hash::BuildHasher;

pub const FILE: &str = crate::content::kind::REVIEWS;
pub const COLUMNS: [&str; 7] = ["name", "city", "service", "rating", "date", "text", "source"];
const OPTIONAL: [&str; 4] = ["city", "service", "text", "source"];
/// Anything else under `source` may be a private note, so it is never published.
const SITES: [&str; 15] = [
    "Bark",
    "Checkatrade",
    "eBay",
    "Facebook",
    "FreeIndex",
    "Google",
    "MyBuilder",
    "Nextdoor",
    "Rated People",
    "Reviews.io",
    "TrustATrader",
    "Trustpilot",
    "Which? Trusted Traders",
    "Yell",
    "Yelp",
];

pub fn form() -> Schema {
    let stars = ["5", "4", "3", "2", "1"].map(|n| (n, format!("{n} out of 5")));
    let cells = [
        (form::of::<form::Plain>(), "Customer's name."),
        (form::of::<form::Plain>(), "Town."),
        (form::of::<form::Plain>(), "Job. The review is also shown with a service of this name."),
        (form::one_of(stars), "Stars."),
        (form::of::<form::Date>(), "Date."),
        (form::of::<form::Plain>(), "What they said. In their own words."),
        (
            form::one_of(SITES.map(|site| (site, site.into()))),
            "Where they wrote it. Only if it was on a review site.",
        ),
    ];
    form::table("Reviews.", "Review.", COLUMNS, &OPTIONAL, cells)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    id: u32,
    pub name: String,
    city: String,
    service: String,
    pub rating: u8,
    pub date: String,
    pub text: String,
    /// The review site on which it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub source: Option<&'static str>,
}

impl Review {
    /// A stranger on a review site may chance on a sample's name or short text, but not on this.
    pub fn is_plainly(&self, sample: &Self) -> bool {
        const DISTINCTIVE: usize = 60;
        (sample.text.len() > DISTINCTIVE || (self.name == sample.name && self.date == sample.date))
            && slugify(&self.text) == slugify(&sample.text)
    }
}

/// Every review is checked, and the first `most` are given.
pub fn load(file: &File, live: bool, most: usize, problems: &mut Problems) -> Vec<Review> {
    let (mut reviews, mut check) = (Vec::new(), live.then(refuse_samples_and_repeats));
    each(file, problems, |place, review, problems| {
        check.iter_mut().for_each(|check| check(&place, &review, problems));
        if reviews.len() < most {
            reviews.push(review);
        }
    });
    reviews
}

/// Those that can be read. Loading the folder reports the rest.
pub fn in_folder(folder: &Folder) -> Vec<(Place, Review)> {
    folder.files().get(FILE).map(|file| read(file, &mut Problems::default())).unwrap_or_default()
}

/// The same, one at a time, for a folder that may have very many.
pub fn each_in_folder(folder: &Folder, mut visit: impl FnMut(Place, Review)) {
    if let Some(file) = folder.files().get(FILE) {
        each(file, &mut Problems::default(), |place, review, _| visit(place, review));
    }
}

pub fn read(file: &File, problems: &mut Problems) -> Vec<(Place, Review)> {
    let mut reviews = Vec::new();
    each(file, problems, |place, review, _| reviews.push((place, review)));
    reviews
}

fn each(file: &File, problems: &mut Problems, mut visit: impl FnMut(Place, Review, &mut Problems)) {
    let Some(document) = Document::read(FILE, file, problems) else { return };
    let mut id = 0;
    table::read(&document, COLUMNS, &OPTIONAL, &["source"], problems, |row, problems| {
        id += 1;
        if let Some((place, review)) = review(id, row, problems) {
            visit(place, review, problems);
        }
    });
}

fn review(
    id: u32,
    Row { place, cells }: Row<7>,
    problems: &mut Problems,
) -> Option<(Place, Review)> {
    let mut needed = COLUMNS.iter().zip(&cells).filter(|(column, _)| !OPTIONAL.contains(column));
    if let Some((column, _)) = needed.find(|(_, cell)| cell.is_empty()) {
        problems.error(
            place.child(column),
            Fault::new(
                format!("this row has no {column}"),
                "fill it in, or remove the row",
                Owner::FillIn,
            ),
        );
        return None;
    }

    let [name, city, service, rating, date, text, source] = cells.map(|cell| one_line(&cell));
    let rating = problems.accept(place.child("rating"), stars(&rating));
    let date = problems.accept(place.child("date"), date::parse(&date))?.to_string();
    let source = SITES.into_iter().find(|site| site.eq_ignore_ascii_case(&source));
    Some((place, Review { id, name, city, service, rating: rating?, date, text, source }))
}

fn stars(typed: &str) -> Result<u8, Fault> {
    let mut letters = typed.chars();
    let (digit, rest) = (letters.next(), letters.as_str().trim().to_lowercase());
    let only_zeros =
        rest.strip_prefix(['.', ',']).is_some_and(|decimals| decimals.trim_matches('0').is_empty());
    match digit {
        Some(digit @ '1'..='5') if only_zeros || ["", "/5", "star", "stars"].contains(&&*rest) => {
            Ok(digit as u8 - b'0')
        }
        _ => Err(Fault::not_a(typed, "a rating", "give a whole number from 1 to 5")),
    }
}

/// Fake reviews are banned by the Digital Markets, Competition and Consumers Act 2024.
fn refuse_samples_and_repeats() -> impl FnMut(&Place, &Review, &mut Problems) {
    let samples = in_folder(&Folder::built_in());
    let sample_marks: HashSet<String> = samples
        .iter()
        .flat_map(|(_, r)| [slugify(&r.name), slugify(&r.text)])
        .filter(|mark| !mark.is_empty())
        .collect();
    let mut seen = HashSet::<u64>::new();
    move |place, review, problems| {
        // Without words, only the other cells can tell two reviews apart.
        let rest = review.text.is_empty().then_some((&review.city, &review.service, review.rating));
        let has_mark =
            [&review.name, &review.text].iter().any(|part| sample_marks.contains(&slugify(part)));
        let fingerprint = seen.hasher().hash_one((&review.name, &review.date, &review.text, rest));
        // A review site's reviews can be alike in every cell, as when two have only stars.
        let is_own = review.source.is_none();
        if has_mark && (is_own || samples.iter().any(|(_, sample)| review.is_plainly(sample))) {
            let fix = "remove the row: publishing fake reviews is against the law";
            problems.error(
                place.clone(),
                Fault::new(
                    "a sample review is left over",
                    fix,
                    Owner::fix("delete it: publishing fake reviews is against the law"),
                ),
            );
        } else if is_own && !seen.insert(fingerprint) {
            problems.error(
                place.clone(),
                Fault::new(
                    "this review is here twice",
                    "remove one of the rows",
                    Owner::fix("delete one of them"),
                ),
            );
        }
    }
}
