//! A starter's made-up staff, jobs, memberships, ratings and shop, passed off as the firm's own.

use super::sample::made_up;
use super::shipped::{ask, starters};
use super::values::Values;
use crate::content::firm::settings::FILE;
use crate::content::folder::Folder;
use crate::content::kind::Kind;
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Place, Problems};
use std::sync::LazyLock;

/// No real firm has the same.
const PARTICULAR: [(&str, &str); 4] = [
    ("staff.about", "member of staff"),
    ("accreditation.number", "membership number"),
    ("shop.coordinates", "place on the map"),
    ("branch.coordinates", "place on the map"),
];
/// A real firm may have the same, unless it calls itself a sample or an example.
const POSSIBLE: [(&str, &str); 4] = [
    ("staff.name", "member of staff"),
    ("accreditation.name", "membership"),
    ("shop.parking", "parking"),
    ("branch.parking", "parking"),
];

static SETTINGS: LazyLock<Vec<Values>> =
    LazyLock::new(|| starters().map(|starter| Values::of(&starter, FILE)).collect());
static TOWNS: LazyLock<Vec<Values>> =
    LazyLock::new(|| starters().flat_map(|starter| towns_with_jobs(&starter)).collect());

pub fn check(folder: &Folder, own: &Values, problems: &mut Problems) {
    for theirs in SETTINGS.iter() {
        check_settings(own, theirs, problems);
    }
    for town in towns_with_jobs(folder) {
        for (place, title) in town.all("job.title") {
            let [date, text] = beside(&town, place, ["date", "text"]);
            let is_copy = |theirs: &Values| {
                theirs.all("job.title").any(|(at, their_title)| {
                    let [their_date, their_text] = beside(theirs, at, ["date", "text"]);
                    (title, date) == (their_title, their_date)
                        || text.is_some() && text == their_text
                })
            };
            if TOWNS.iter().any(is_copy) {
                left_over(place, "job", title, problems);
            }
        }
    }
}

fn check_settings(own: &Values, theirs: &Values, problems: &mut Problems) {
    for (key, what) in PARTICULAR {
        for (place, typed) in own.shared_with(theirs, key) {
            left_over(place, what, typed, problems);
        }
    }
    for (key, what) in POSSIBLE {
        for (place, typed) in own.shared_with(theirs, key) {
            let lower = typed.to_lowercase();
            if lower.contains("sample") || lower.contains("example") {
                left_over(place, what, typed, problems);
            } else {
                let cause = msg![format!("this is a starter's {what}: is it yours too?")];
                ask(place, cause, &format!("Our {what}: {typed}"), problems);
            }
        }
    }
    for (place, score, rating) in ratings(own) {
        if ratings(theirs).any(|(.., other)| other == rating) {
            left_over(place, "rating", score, problems);
        }
    }
}

/// Each one's place and score as typed, and its score and count.
fn ratings(settings: &Values) -> impl Iterator<Item = (&Place, &str, [Option<f64>; 2])> {
    settings.all("rating.score").chain(settings.all("other_rating.score")).map(|(place, score)| {
        (place, score, beside(settings, place, ["score", "count"]).map(|it| it?.parse().ok()))
    })
}

fn beside<'a>(values: &'a Values, place: &Place, keys: [&str; 2]) -> [Option<&'a str>; 2] {
    keys.map(|key| values.at(&place.sibling(key).field))
}

fn towns_with_jobs(folder: &Folder) -> Vec<Values> {
    let files = folder.files().keys().filter(|file| Kind::of(file) == Some(Kind::City));
    let towns = files.map(|file| Values::of(folder, file));
    towns
        .filter(|it| it.first("job.title").is_some() && it.first("draft") != Some("true"))
        .collect()
}

fn left_over(place: &Place, what: &str, typed: &str, problems: &mut Problems) {
    let cause = msg![format!("a starter's {what} is left over: "), Part::typed(typed)];
    made_up(
        place.clone(),
        Fault::new(cause, "put your own here, or remove it", Owner::Same),
        problems,
    );
}
