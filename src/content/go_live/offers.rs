//! Rates and services that the site lists, but that nobody can have.

use super::values::Values;
use crate::content::Content;
use crate::content::firm::{facts::Firm, rates};
use crate::content::message::{Part, msg};
use crate::content::problem::{Code, Fault, Owner, Problems, Severity, did_you_mean, nearest};
use crate::content::values::{money, slug::slugify};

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
    let charged = rates::charged(&firm.prices.rates, week, &[0, 1, 2, 3, 4, 5, 6]);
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
