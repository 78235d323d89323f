//! Nothing of the sample firm may be left on a live site.

use super::values::Values;
use crate::content::firm::settings::FILE;
use crate::content::folder::Folder;
use crate::content::message::{Message, Part, msg};
use crate::content::problem::{Fault, Owner, Place, Problems};
use crate::content::prose::Prose;
use crate::content::values::{phone::Phone, web};
use std::sync::LazyLock;

/// The sample firm's settings.
pub static SAMPLE: LazyLock<Values> = LazyLock::new(|| Values::of(&Folder::built_in(), FILE));

/// No real firm shares these with a fictional one. A town or a price it well may.
pub const IDENTITY: [(&str, &str); 11] = [
    ("firm.name", "name"),
    ("address.street", "address"),
    ("address.postcode", "postcode"),
    ("branch.street", "branch address"),
    ("branch.postcode", "branch postcode"),
    ("legal.owner", "legal detail"),
    ("legal.partners", "legal detail"),
    ("legal.registered_name", "legal detail"),
    ("legal.company_number", "legal detail"),
    ("legal.registered_office", "legal detail"),
    ("legal.vat_number", "legal detail"),
];
const WEB_ADDRESSES: [&str; 8] = [
    "base_url",
    "firm.email",
    "social.facebook",
    "social.instagram",
    "social.x",
    "rating.url",
    "other_rating.url",
    "accreditation.url",
];
const OWN_OR_REMOVE: &str = "remove it or, if it is true of your firm, put it in your own words";

pub fn check(own: &Values, problems: &mut Problems) {
    check_contact_details(own, problems);
    for (key, what) in IDENTITY {
        for (place, typed) in own.shared_with(&SAMPLE, key) {
            problems.error(place.clone(), left_over(what, typed, "put your own here"));
        }
    }
    check_claims(own, problems);
    for (place, _) in own.all("indexable").filter(|(_, typed)| *typed == "false") {
        let cause = "search engines are asked to leave this site out";
        let fault = Fault::new(
            cause,
            "set `indexable = true`, unless this is a trial copy",
            Owner::fix("turn this on, unless this is a trial copy"),
        );
        problems.warn(place.clone(), fault);
    }
}

fn check_contact_details(own: &Values, problems: &mut Problems) {
    for (place, typed) in ["phones.emergency", "phones.main", "phones.office"]
        .into_iter()
        .flat_map(|key| own.all(key))
    {
        if Phone::parse(typed).is_ok_and(|phone| phone.is_drama_number()) {
            problems.error(place.clone(), drama_number(typed, "put your own number here"));
        }
    }
    for (place, typed) in WEB_ADDRESSES.into_iter().flat_map(|key| own.all(key)) {
        if web::is_example(typed) {
            problems.error(place.clone(), example_domain(typed, "put your own address here"));
        }
    }
}

fn check_claims(own: &Values, problems: &mut Problems) {
    // Exactly, since "15" is not the sample's "15+".
    for key in ["claims.years", "claims.jobs"] {
        for (place, claim) in own.all(key).filter(|(_, claim)| SAMPLE.first(key) == Some(claim)) {
            problems.error(place.clone(), left_over("claim", claim, OWN_OR_REMOVE));
        }
    }
    for (place, _) in own.shared_with(&SAMPLE, "badge.text") {
        let title = own.at(&place.sibling("title").field).unwrap_or_default();
        problems.error(place.clone(), left_over("badge", title, OWN_OR_REMOVE));
    }
    for (place, name) in own.shared_with(&SAMPLE, "accreditation.name") {
        let fix = "list only those that your firm holds";
        problems.error(place.clone(), left_over("accreditation", name, fix));
    }
    let rating = |values: &Values| {
        ["rating.score", "rating.count"].map(|key| values.first(key)?.parse::<f64>().ok())
    };
    for (place, score) in own.all("rating.score").filter(|_| rating(own) == rating(&SAMPLE)) {
        let fix = msg!["put your own here, or remove ", Part::Section("rating")];
        problems.error(place.clone(), left_over("rating", score, fix));
    }
}

/// Sample facts typed straight into prose, where no edit to `site.toml` reaches them.
pub fn check_prose(record: &[Prose], problems: &mut Problems) {
    let Some(name) = SAMPLE.first("firm.name") else { return };
    for prose in record {
        for (phrase, fault) in sample_facts_in(prose.text(), name) {
            let place = prose.place_of(phrase);
            match prose.file() {
                // The settings are prose too, and `check` may have refused this one already.
                FILE => made_up(place, fault, problems),
                // A paragraph may hold several, and each must be mended.
                _ => problems.block(place, fault),
            }
        }
    }
}

/// A live site must not pass off a made-up firm. One finding at a place is enough.
pub fn made_up(place: Place, fault: Fault, problems: &mut Problems) {
    if !problems.has_error_at(&place) {
        problems.block(place, fault);
    }
}

fn sample_facts_in<'a>(text: &'a str, sample_name: &str) -> Vec<(&'a str, Fault)> {
    let names = text.matches(sample_name);
    let mut found: Vec<_> =
        names.map(|name| (name, left_over("name", name, Part::use_fact("name")))).collect();
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != ' ' && c != '+').map(str::trim);
    for run in runs.filter(|run| !run.is_empty()) {
        if Phone::parse(run).is_ok_and(|phone| phone.is_drama_number()) {
            found.push((run, drama_number(run, Part::use_fact("phone"))));
        }
    }
    for word in
        text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
    {
        if word.contains('.') && web::is_example(word) {
            found.push((
                word,
                example_domain(word, msg![Part::use_fact("website"), " or ", Part::fact("email")]),
            ));
        }
    }
    found
}

fn left_over(what: &str, value: &str, fix: impl Into<Message>) -> Fault {
    Fault::new(
        msg![format!("the sample firm's {what} is left over: "), Part::typed(value)],
        fix,
        Owner::Same,
    )
}

pub fn drama_number(number: &str, fix: impl Into<Message>) -> Fault {
    Fault::new(
        format!("`{number}` is a drama number, which never rings"),
        fix,
        Owner::cause(msg![Part::typed(number), " is a made-up number, which never rings"]),
    )
}

pub fn example_domain(address: &str, fix: impl Into<Message>) -> Fault {
    Fault::new(
        format!("`{address}` is on an example domain"),
        fix,
        Owner::cause(msg![Part::typed(address), " is a made-up address"]),
    )
}
