//! When the firm answers calls, and when it makes visits.

use super::closures::Closure;
use super::region;
use super::settings::{HoursFields, Region, Settings};
use super::week::{self, Week};
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Place};
use crate::content::reader::{Reader, filled};
use crate::content::right_now::Pause;
use crate::content::values::date;
use crate::content::words::Need;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Hours {
    pub emergency: String,
    /// Unknown when the hours are free text that does not plainly mean always open.
    pub week: Option<Week>,
    /// Set when visits have hours of their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub visits: Option<Week>,
    pub closures: Vec<Closure>,
    /// Set while the owner cannot take calls.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pause: Option<Pause>,
    region: Region,
    extra_bank_holidays: Vec<String>,
    pub office: Option<OfficeHours>,
    pub weekends: Option<String>,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfficeHours {
    pub days: String,
    pub times: String,
}

/// All but the closures, whose reasons may use any placeholder and so are read last.
pub fn read(reader: &mut Reader, settings: &Settings, shop: Option<&Week>) -> Hours {
    let fields = &settings.hours;
    let (emergency, week) = call_hours(reader, settings, shop);
    let visits = settings.visit_hours.as_ref().map(|table| week::read(reader, table));
    let office = office(reader, settings);
    reader.placeholders.set("emergency_hours", &emergency);
    if let Some(OfficeHours { days, times }) = &office {
        reader.placeholders.set("office_hours", format!("{days}, {times}"));
    }
    let facts = &mut reader.placeholders;
    if let Some(visits) = &visits {
        facts.set("visit_hours", visits.summary());
    }
    facts.set("opening_hours", &emergency);
    facts.set_need(Need::SetHours, week.as_ref().is_some_and(|week| !week.is_always_open()));
    facts.set_need(Need::VisitHours, visits.is_some());
    facts.set_need(Need::OfficeHours, office.is_some());
    let extra = fields.extra_bank_holidays.iter();
    Hours {
        emergency,
        week,
        visits,
        office,
        closures: Vec::new(),
        pause: reader.placeholders.right_now.pause(),
        region: fields
            .bank_holidays
            .unwrap_or_else(|| region::of(settings.address.postcode.get_ref())),
        extra_bank_holidays: extra.map(|day| reader.scalar(day, date::parse).to_string()).collect(),
        weekends: reader.optional_text(&fields.weekends),
    }
}

fn call_hours(
    reader: &mut Reader,
    settings: &Settings,
    shop: Option<&Week>,
) -> (String, Option<Week>) {
    match (filled(&settings.hours.emergency), &settings.opening_hours) {
        (text, Some(table)) => {
            if let Some(text) = text {
                let fix = "remove this line: [opening_hours] takes every_day = \"24 hours\" too";
                reader.error(
                    text,
                    Fault::new(
                        "the hours are given here and in [opening_hours]",
                        fix,
                        Owner::both("you have opening hours as well", "leave this empty"),
                    ),
                );
            }
            let week = week::read(reader, table);
            (week.summary(), Some(week))
        }
        (Some(text), None) => {
            let text = reader.text(text);
            let week = means_always_open(&text).then(Week::always_open);
            (text, week)
        }
        (None, None) if shop.is_some() => {
            (shop.map(Week::summary).unwrap_or_default(), shop.cloned())
        }
        (None, None) => {
            let place = Place::new(&reader.document.path, 1).child("opening_hours");
            let fix =
                "add an [opening_hours] section, with a line like every_day = \"07:00-22:00\"";
            reader.context.problems.error(
                place,
                Fault::new(
                    "the opening hours are missing",
                    fix,
                    Owner::fix("give the hours for every day"),
                ),
            );
            (String::new(), None)
        }
    }
}

/// Any word that could narrow the claim, as in `24 hours on weekdays`, leaves it unknown.
pub fn means_always_open(text: &str) -> bool {
    const CLAIMS: [&str; 7] =
        ["24", "dayandnight", "dayornight", "nightandday", "roundtheclock", "always", "anytime"];
    const HARMLESS: &str = "24 7 365 247 24x7 24h 24hr 24hrs h hr hrs hour hours a per day days \
        night week year seven every everyday all and or of the round around clock open always \
        any time anytime at on call available emergency service";
    let text = text.to_lowercase().replace('&', " and ");
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_range = text.replace(' ', "").contains("7-24");
    // Days may be named only to add to the claim.
    let claim = words.split(|word| ["including", "incl", "inc", "even"].contains(word)).next();
    let words = claim.unwrap_or_default();
    CLAIMS.iter().any(|claim| words.concat().contains(claim))
        && words.iter().all(|word| HARMLESS.split(' ').any(|harmless| harmless == *word))
        && !is_range
}

fn office(reader: &mut Reader, settings: &Settings) -> Option<OfficeHours> {
    let HoursFields { office_days, office_times, .. } = &settings.hours;
    let (given, cause) = match (filled(office_days), filled(office_times)) {
        (Some(days), Some(times)) => {
            return Some(OfficeHours { days: reader.text(days), times: reader.text(times) });
        }
        (Some(given), None) | (None, Some(given)) => (
            given,
            msg![Part::field("office_days"), " and ", Part::field("office_times"), " go together"],
        ),
        (None, None) => {
            (filled(&settings.phones.office)?, "the office number has no office hours".into())
        }
    };
    let fix =
        "under [hours], give office_days = \"Monday to Friday\" and office_times = \"9AM-5PM\"";
    reader.error(
        given,
        Fault::new(
            cause,
            fix,
            Owner::fix(msg![
                "fill in both ",
                Part::field("office_days"),
                " and ",
                Part::field("office_times")
            ]),
        ),
    );
    Some(OfficeHours::default())
}

#[cfg(test)]
mod tests {
    use super::means_always_open;

    #[test]
    fn only_an_unqualified_claim_means_always_open() {
        for text in ["24/7", "24 Hours", "day & night", "24 hours a day, 7 days a week", "24/7/365"]
        {
            assert!(means_always_open(text), "{text}");
        }
        assert!(means_always_open("24/7, including bank holidays"));
        for text in ["7 days a week", "24 hours on weekdays", "24/7 except Christmas", "7-24", ""] {
            assert!(!means_always_open(text), "{text}");
        }
    }
}
