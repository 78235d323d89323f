//! A starter's hours, closures and prices that the owner has left as they were. Each section is asked about once.

use super::shipped::{ask, starters};
use super::values::Values;
use crate::content::firm::settings::FILE;
use crate::content::folder::Folder;
use crate::content::kind::Kind;
use crate::content::message::{capitalised, msg};
use crate::content::problem::{Place, Problems};
use crate::content::values::money;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// An owner who changes any of a section has read it all.
const SECTIONS: [(&str, &str); 6] = [
    ("opening_hours", "opening hours"),
    ("shop.opening_hours", "shop hours"),
    ("visit_hours", "hours for visits"),
    ("hours.office_times", "office hours"),
    ("prices.ways_to_pay", "ways to pay"),
    ("prices.travel", "travel charges"),
];
const OF_TOWNS: [(&str, &str); 3] = [
    ("visit_days", "days for visits"),
    ("travel_charge", "travel charges"),
    ("response_minutes", "minutes to arrive"),
];

static SHIPPED: LazyLock<Vec<(Folder, Values)>> = LazyLock::new(|| {
    let all = starters().chain([Folder::built_in()]);
    all.map(|folder| (folder.clone(), Values::of(&folder, FILE))).collect()
});

pub fn check(folder: &Folder, own: &Values, problems: &mut Problems) {
    for (starter, theirs) in SHIPPED.iter() {
        check_sections(own, theirs, &SECTIONS, "", problems);
        let is_kept = |file: &&String| {
            Kind::of(file) == Some(Kind::City) && folder.files().contains_key(*file)
        };
        for file in starter.files().keys().filter(is_kept) {
            let town = Values::of(folder, file);
            if town.first("draft") != Some("true") {
                let name = format!(" ({})", town.first("name").unwrap_or_default());
                check_sections(&town, &Values::of(starter, file), &OF_TOWNS, &name, problems);
            }
        }
    }
    let closures = kept(own, "closure.from", &["to", "open_hours"]).map(|(place, from)| {
        let to = own.at(&place.sibling("to").field).map(|to| format!(" to {to}"));
        let hours = own.at(&place.sibling("open_hours").field).unwrap_or("closed");
        (place.clone(), format!("{from}{} {hours}", to.unwrap_or_default()))
    });
    ask_of(closures.collect(), "closures", "", problems);

    let jobs = kept(own, "prices.job.id", &["amount", "up_to", "on_request"]).map(|(place, id)| {
        let beside = |key| own.at(&place.sibling(key).field);
        let pounds = |key| beside(key).and_then(|it| money::pence(it).ok()).map(money::label);
        let amounts = Vec::from_iter(["amount", "up_to"].into_iter().filter_map(pounds));
        let price = if amounts.is_empty() { "on request".into() } else { amounts.join(" to ") };
        let from = if beside("from") == Some("true") { "from " } else { "" };
        (place.sibling("label"), format!("{} {from}{price}", beside("label").unwrap_or(id)))
    });
    ask_of(jobs.collect(), "prices", "", problems);
}

fn check_sections(
    own: &Values,
    theirs: &Values,
    sections: &[(&str, &str)],
    of: &str,
    problems: &mut Problems,
) {
    for (section, what) in sections {
        let [ours, shipped] = [own, theirs]
            .map(|it| BTreeSet::from_iter(it.under(section).map(|(key, _, text)| (key, text))));
        if ours == shipped {
            let said = own.under(section).map(|(key, place, text)| {
                (place.clone(), format!("{} {text}", key.replace('_', " ")).trim().to_owned())
            });
            ask_of(said.collect(), what, of, problems);
        }
    }
}

/// The items of a list that a starter has too, with the same `key` and `others`.
fn kept<'a>(
    own: &'a Values,
    key: &'a str,
    others: &'a [&str],
) -> impl Iterator<Item = (&'a Place, &'a str)> {
    own.all(key).filter(move |(place, text)| {
        SHIPPED.iter().any(|(_, theirs)| {
            theirs.all(key).filter(|(_, shipped)| shipped == text).any(|(at, _)| {
                others
                    .iter()
                    .all(|it| own.at(&place.sibling(it).field) == theirs.at(&at.sibling(it).field))
            })
        })
    })
}

fn ask_of(items: Vec<(Place, String)>, what: &str, of: &str, problems: &mut Problems) {
    let Some((place, _)) = items.first() else { return };
    let all = Vec::from_iter(items.iter().map(|(_, text)| text.as_str())).join(", ");
    let cause = msg![format!("these {what} are still a starter's: are they true of you?")];
    ask(place, cause, &format!("{}{of}: {all}", capitalised(what)), problems);
}
