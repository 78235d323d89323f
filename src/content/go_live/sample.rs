//! Nothing of the sample firm may be left on a live site.

use crate::content::firm::settings::{self, Settings};
use crate::content::message::{Message, Part, msg};
use crate::content::problem::{Fault, Owner, Place, Problems};
use crate::content::prose::Prose;
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use crate::content::values::{phone::Phone, slug::slugify, web};

const OWN_OR_REMOVE: &str = "remove it or, if it is true of your firm, put it in your own words";

pub fn check(reader: &mut Reader, own: &Settings, sample: &Settings) {
    check_contact_details(reader, own);
    check_identity(reader, own, sample);
    check_claims(reader, own, sample);
    if let Some(field) = own.indexable.as_ref().filter(|field| !field.get_ref()) {
        let cause = "search engines are asked to leave this site out";
        let fault = Fault::new(
            cause,
            "set `indexable = true`, unless this is a trial copy",
            Owner::fix("turn this on, unless this is a trial copy"),
        );
        reader.context.problems.warn(reader.place(field), fault);
    }
}

fn check_contact_details(reader: &mut Reader, own: &Settings) {
    for field in [Some(&own.phones.emergency), filled(&own.phones.office)].into_iter().flatten() {
        if Phone::parse(field.get_ref()).is_ok_and(|phone| phone.is_drama_number()) {
            reader.error(field, drama_number(field.get_ref(), "put your own number here"));
        }
    }
    let social = [&own.social.facebook, &own.social.instagram, &own.social.x].into_iter();
    let optional = social
        .chain(own.rating.iter().map(|r| &r.url))
        .chain(own.accreditation.iter().map(|a| &a.url));
    for field in optional.filter_map(filled).chain([&own.base_url, &own.firm.email]) {
        if web::is_example(field.get_ref()) {
            reader.error(field, example_domain(field.get_ref(), "put your own address here"));
        }
    }
}

fn check_identity(reader: &mut Reader, own: &Settings, sample: &Settings) {
    let mut pairs = vec![
        ("name", &own.firm.name, &sample.firm.name),
        ("address", &own.address.street, &sample.address.street),
        ("postcode", &own.address.postcode, &sample.address.postcode),
    ];
    if let (Some(own), Some(sample)) = (&own.legal, &sample.legal) {
        let details = own.identifying().into_iter().zip(sample.identifying());
        pairs.extend(
            details
                .filter_map(|(own, sample)| Some(("legal detail", filled(own)?, filled(sample)?))),
        );
    }
    for (what, own, sample) in pairs {
        if same(own, sample) {
            reader.error(own, left_over(what, own, "put your own here"));
        }
    }
}

fn check_claims(reader: &mut Reader, own: &Settings, sample: &Settings) {
    for (own, sample) in
        [(&own.claims.years, &sample.claims.years), (&own.claims.jobs, &sample.claims.jobs)]
    {
        if let Some(claim) = filled(own).filter(|_| own == sample) {
            reader.error(claim, left_over("claim", claim, OWN_OR_REMOVE));
        }
    }
    for badge in
        own.badge.iter().filter(|own| sample.badge.iter().any(|s| same(&own.text, &s.text)))
    {
        reader.error(&badge.text, left_over("badge", &badge.title, OWN_OR_REMOVE));
    }
    for mark in own
        .accreditation
        .iter()
        .filter(|own| sample.accreditation.iter().any(|s| same(&own.name, &s.name)))
    {
        reader.error(
            &mark.name,
            left_over("accreditation", &mark.name, "list only those that your firm holds"),
        );
    }
    let Some(rating) = &own.rating else { return };
    if sample.rating.as_ref().is_some_and(|s| s.score == rating.score && s.count == rating.count) {
        reader.error(
            &rating.score,
            left_over(
                "rating",
                &rating.score,
                msg!["put your own here, or remove ", Part::Section("rating")],
            ),
        );
    }
    if filled(&rating.url).is_none() {
        let fix = "add `url = \"https://...\"`, the page where visitors can see it";
        let place = reader.place(&rating.source).sibling("url");
        reader.context.problems.error(
            place,
            Fault::new(
                "the rating has no source URL",
                fix,
                Owner::both("a rating needs a link", "give the page where visitors can see it"),
            ),
        );
    }
}

/// Sample facts typed straight into prose, where no edit to `site.toml` reaches them.
pub fn check_prose(record: &[Prose], problems: &mut Problems) {
    let Some((sample, _)) = settings::sample() else { return };
    for prose in record {
        for (phrase, fault) in sample_facts_in(prose.text(), sample.firm.name.get_ref()) {
            let place = prose.place_of(phrase);
            if !problems.has_error_at(&place) || prose.file() != settings::FILE {
                problems.block(place, fault);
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
        names.map(|name| (name, left_over("name", &name, Part::use_fact("name")))).collect();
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

fn same(own: &Text, sample: &Text) -> bool {
    slugify(own.get_ref()) == slugify(sample.get_ref())
}

fn left_over(what: &str, value: &impl std::fmt::Display, fix: impl Into<Message>) -> Fault {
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
