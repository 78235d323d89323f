//! Rates and services that the site lists, but that nobody can have.

use super::values::Values;
use crate::content::Content;
use crate::content::firm::{change_minutes, facts::Firm, week::Week};
use crate::content::message::{Part, msg};
use crate::content::problem::{Code, Fault, Owner, Problems, Severity, did_you_mean, nearest};
use crate::content::values::{money, slug::slugify, span::DAY};

pub fn check_rates(firm: &Firm, settings: &Values, problems: &mut Problems) {
    let Some(week) = firm.hours.visits.as_ref().or(firm.hours.week.as_ref()) else {
        for (place, _) in settings.all("hours.emergency") {
            let cause = "the hours are free text, so the site cannot say when you are closed";
            let fix = "replace this line with an [opening_hours] section, like every_day = \"07:00-22:00\"";
            let owner = Owner::both(
                "the hours are in your own words, so the site cannot say when you are closed",
                msg!["leave this empty, and fill in ", Part::Section("opening_hours")],
            );
            problems.warn(place.clone(), Fault::new(cause, fix, owner));
        }
        return;
    };
    let charged = amounts_charged(week, firm);
    let keys = ["prices.day", "prices.night", "prices.rate.amount"];
    for (place, typed) in keys.into_iter().flat_map(|key| settings.all(key)) {
        if let Some(pence) = money::pence(typed).ok().filter(|pence| !charged.contains(pence)) {
            let cause =
                format!("the {} rate can never apply while you are open", money::label(pence));
            let fix = "remove it, or correct its days and times or [opening_hours]";
            problems.add(
                Severity::FailsCheck,
                place.clone(),
                Fault::new(
                    cause,
                    fix,
                    Owner::fix("remove it, or correct its days and times, or your opening hours"),
                ),
            );
        }
    }
}

/// The amount that wins at some open minute of some day, be it a bank holiday or not.
fn amounts_charged(week: &Week, firm: &Firm) -> Vec<u64> {
    let (rates, changes) = (&firm.prices.rates, change_minutes(firm, &[]));
    let bands = || rates.iter().skip(1).flat_map(|rate| rate.bands.iter().map(move |b| (rate, b)));
    let mut charged = Vec::new();
    for (day, is_holiday) in (0..7).flat_map(|day| [(day, false), (day, true)]) {
        for minute in &changes {
            // Hours and rates that began yesterday may still be running.
            let moments = [(day, is_holiday, *minute), ((day + 6) % 7, false, minute + DAY)];
            let is_open = moments.iter().any(|(day, is_holiday, minute)| {
                let own = week.bank_holidays.as_ref().filter(|_| *is_holiday);
                own.unwrap_or(&week.days[*day]).iter().any(|span| span.has(*minute))
            });
            let applying = bands().filter(|(_, band)| {
                moments
                    .iter()
                    .any(|(day, is_holiday, minute)| band.applies(*day, *is_holiday, *minute))
            });
            let highest = applying.map(|(rate, _)| rate.pence).max();
            charged.extend(highest.or(rates.first().map(|rate| rate.pence)).filter(|_| is_open));
        }
    }
    charged
}

/// `common_services` is typed as text, so it outlives the files that it names.
pub fn check_services(content: &Content, wording: &Values, problems: &mut Problems) {
    let titles = || content.services.iter().map(|service| service.title.as_str());
    let labels = content.services.iter().flat_map(|s| &s.review_labels).map(String::as_str);
    let offered: Vec<_> = titles().chain(labels).map(singular).collect();
    for (place, name) in wording.all("common_services") {
        if !offered.contains(&singular(name)) {
            let cause = msg![Part::typed(name), " is not one of your services"];
            let fault = match nearest(name, titles()) {
                Some(title) => {
                    Fault::new(cause, msg!["remove it, or ", did_you_mean(title)], Owner::Same)
                }
                None => Fault::new(
                    cause,
                    "remove it, or use the title of a file in services/",
                    Owner::fix("remove it, or use a service's title"),
                ),
            };
            let fault = fault.with_code(Code::NoSuchService { name: name.to_owned() });
            problems.add(Severity::FailsCheck, place.clone(), fault);
        }
    }
}

/// The same for two names of one service, such as "Lock change" and "Lock Changes".
pub fn singular(name: &str) -> Vec<String> {
    let stem =
        |word: &str| word.trim_end_matches("ies").trim_end_matches(['s', 'e', 'y']).to_owned();
    slugify(name).split('-').map(stem).collect()
}
