//! What `init` wrote and the owner has not changed, beyond the sample's identity.

use super::sample::{IDENTITY, SAMPLE, example_domain, made_up};
use super::values::Values;
use crate::content::firm::settings::FILE;
use crate::content::folder::{Folder, Starter};
use crate::content::kind::{Kind, PICTURES, PUBLIC, WORDING};
use crate::content::message::{Message, Part, capitalised, msg};
use crate::content::problem::{Fault, Owner, Place, Problems, Severity};
use crate::content::values::{money, web};
use clap::ValueEnum;

const RATES: [&str; 4] =
    ["prices.day", "prices.night", "prices.rate.amount", "prices.call_out_fee"];
pub const FROM_STARTER: &str = "came with a starter";
const ASK: &str = "change it, unless it is true of your firm too";

pub fn starters() -> impl Iterator<Item = Folder> {
    Starter::value_variants().iter().map(|starter| Folder::starter(*starter))
}

pub fn check(folder: &Folder, own: &Values, problems: &mut Problems) {
    check_promises(own, &SAMPLE, "the sample firm's", problems);
    for starter in starters() {
        let theirs = Values::of(&starter, FILE);
        check_promises(own, &theirs, "a starter's", problems);
        for (key, what) in IDENTITY {
            for (place, typed) in own.shared_with(&theirs, key) {
                let cause = msg![format!("a starter's {what} is left over: "), Part::typed(typed)];
                made_up(
                    place.clone(),
                    Fault::new(cause, "put your own here", Owner::Same),
                    problems,
                );
            }
        }
    }
    for key in [
        "firm.review_url",
        "analytics.plausible",
        "analytics.server",
        "shop.directions",
        "branch.directions",
    ] {
        for (place, typed) in own.all(key).filter(|(_, typed)| web::is_example(typed)) {
            let fault = example_domain(typed, "put your own here, or leave it empty");
            made_up(place.clone(), fault, problems);
        }
    }
    check_files(folder, own, &Vec::from_iter(starters().chain([Folder::built_in()])), problems);
}

/// `says` came with a starter, and the owner may confirm that it is true of their firm too.
pub fn ask(place: &Place, cause: Message, says: &str, problems: &mut Problems) {
    let fault = Fault::new(cause, ASK, Owner::Same).asking(says, FROM_STARTER);
    // Several starters may have the same.
    if !problems.iter().any(|(at, _, other)| at == place && other.question == fault.question) {
        problems.add(Severity::Question, place.clone(), fault);
    }
}

fn check_promises(own: &Values, theirs: &Values, whose: &str, problems: &mut Problems) {
    for (key, what) in [
        ("promises.response_minutes", "response time"),
        ("promises.guarantee", "guarantee"),
        ("notice.text", "notice"),
        ("prices.discounts", "discount"),
    ] {
        for (place, typed) in own.shared_with(theirs, key) {
            let cause = msg![format!("the {what} is still {whose}: is it true of you?")];
            ask(place, cause, &format!("{}: {typed}", capitalised(what)), problems);
        }
    }
    let kept = Vec::from_iter(RATES.iter().flat_map(|key| {
        let shipped = Vec::from_iter(amounts(theirs, key).map(|(_, pence)| pence));
        amounts(own, key).filter(move |(_, pence)| shipped.contains(pence))
    }));
    if let Some((place, _)) = kept.first() {
        let labels = Vec::from_iter(kept.iter().map(|(_, pence)| money::label(*pence)));
        let cause = msg![format!("these prices are still {whose}: are they true?")];
        ask(place, cause, &format!("Prices: {}", labels.join(", ")), problems);
    }
}

fn amounts<'a>(values: &'a Values, key: &str) -> impl Iterator<Item = (&'a Place, u64)> {
    values.all(key).filter_map(|(place, typed)| Some((place, money::pence(typed).ok()?)))
}

/// Illustrations for articles and services are anyone's. These stand for the firm or its work.
fn check_files(folder: &Folder, settings: &Values, shipped: &[Folder], problems: &mut Problems) {
    let is_shipped = |path: &str| {
        let mut copies = shipped.iter().filter_map(|other| other.files().get(path)?.bytes().ok());
        copies.any(|copy| folder.files().get(path).and_then(|own| own.bytes().ok()) == Some(copy))
    };
    let mut report = |values: &Values, key, what, severity| {
        let paths = values.all(key).map(|(place, name)| (place, name.trim_start_matches(PICTURES)));
        for (place, name) in paths.filter(|(_, name)| is_shipped(&format!("{PICTURES}{name}"))) {
            let cause =
                format!("the {what} `{name}` is still the one that `init` wrote: is it yours?");
            let fix = "put your own picture in images/ and name it here, or remove this";
            problems.add(
                severity,
                place.clone(),
                Fault::new(
                    cause,
                    fix,
                    Owner::both(
                        format!("this {what} came with the starter"),
                        "choose your own, or remove it",
                    ),
                )
                .asking(&format!("Our {what}: {name}"), FROM_STARTER),
            );
        }
    };
    report(settings, "firm.logo", "logo", Severity::Question);
    report(settings, "firm.wordmark", "wordmark", Severity::BlocksPublishing);
    report(&Values::of(folder, WORDING), "image", "picture", Severity::Question);
    report(settings, "staff.image", "photo of your staff", Severity::BlocksPublishing);
    for path in folder.files().keys().filter(|path| Kind::of(path) == Some(Kind::City)) {
        let town = Values::of(folder, path);
        if town.first("draft") != Some("true") {
            report(&town, "job.before", "photo of your work", Severity::BlocksPublishing);
            report(&town, "job.after", "photo of your work", Severity::BlocksPublishing);
        }
    }
    for path in folder.files().keys().filter(|path| Kind::of(path) == Some(Kind::Page)) {
        let page = Values::of(folder, path);
        if page.first("draft") != Some("true") {
            report(&page, "photo.image", "photo of your work", Severity::BlocksPublishing);
        }
    }
    for path in folder.files().keys().filter(|path| path.starts_with(PUBLIC) && is_shipped(path)) {
        let fault = Fault::new(
            "a starter's file is left over",
            "replace it with your own, or remove it",
            Owner::both(
                "this download came with the starter",
                "replace it with your own, or delete it",
            ),
        );
        problems.block(Place::new(path, 1), fault);
    }
}
