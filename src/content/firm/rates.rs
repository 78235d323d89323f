//! Rates by day and time, and the words for when each applies.

use super::week::Week;
use crate::content::message::capitalised;
use crate::content::values::days::{self, BANK_HOLIDAYS};
use crate::content::values::span::{self, ALL_DAY, DAY, Span};
use crate::content::values::{money, time};
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rate {
    amount: String,
    #[cfg_attr(test, ts(type = "number"))]
    pub pence: u64,
    pub label: String,
    pub bands: Vec<Band>,
    /// Whether it is `prices.night` and nothing else.
    is_night: bool,
    /// For the standard rate, the days that the others leave to it.
    #[serde(skip)]
    days_left: Vec<usize>,
}

impl Rate {
    /// With a label that names no other days but bank holidays.
    pub fn on_days(&self, days: &[usize]) -> Self {
        let mut rate = self.clone();
        for band in rate.bands.iter_mut().filter(|band| !band.is_daily()) {
            band.days.retain(|day| *day == BANK_HOLIDAYS || days.contains(day));
        }
        rate.bands.retain(|band| !band.days.is_empty());
        if !rate.bands.is_empty() {
            rate.label = label_of(&rate.bands);
        } else if rate.label == days::names(&rate.days_left) {
            rate.days_left.retain(|day| days.contains(day));
            rate.label = capitalised(&days::plural(&rate.days_left));
        }
        rate
    }

    pub fn raised_by(&self, pence: u64) -> Self {
        let pence = self.pence + pence;
        Self { pence, amount: money::label(pence), ..self.clone() }
    }
}

/// Times that run past midnight belong to the day on which they start.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Band {
    /// In order: 0 is Monday, 6 is Sunday, and 7 is any bank holiday.
    pub days: Vec<usize>,
    pub times: Vec<Span>,
}

/// A rate other than the standard one, as typed.
pub struct Extra {
    pub pence: u64,
    pub band: Band,
    pub is_night: bool,
}

impl Band {
    pub fn every_day(times: Vec<Span>) -> Self {
        Self { days: (0..=BANK_HOLIDAYS).collect(), times }
    }

    fn is_daily(&self) -> bool {
        (0..7).all(|day| self.days.contains(&day))
    }

    pub fn is_constant(&self) -> bool {
        self.is_daily() && self.times == [ALL_DAY]
    }

    fn label(&self) -> String {
        match &self.times[..] {
            [ALL_DAY] => days::plural(&self.days),
            times if self.is_daily() => span::label(times),
            times => format!("{} on {}", span::label(times), days::plural(&self.days)),
        }
    }

    fn phrase(&self) -> String {
        let between = |span: &Span| format!("from {}", span.ends().map(time::label).join(" to "));
        let times = days::list(&self.times.iter().map(between).collect::<Vec<_>>());
        match &self.times[..] {
            [ALL_DAY] => days::phrase(&self.days),
            _ if self.is_daily() => times,
            _ => format!("{times} on {}", days::plural(&self.days)),
        }
    }

    pub fn applies(&self, weekday: usize, is_holiday: bool, minute: u16) -> bool {
        (self.days.contains(&weekday) || (is_holiday && self.days.contains(&BANK_HOLIDAYS)))
            && self.times.iter().any(|span| span.has(minute))
    }
}

/// One rate for each amount, the standard one first, and all of them in a phrase.
pub fn merge(standard: u64, extras: Vec<Extra>, week: Option<&Week>) -> (Vec<Rate>, String) {
    let new = |pence, is_night| {
        let (amount, label) = (money::label(pence), String::new());
        Rate { amount, pence, label, bands: Vec::new(), is_night, days_left: Vec::new() }
    };
    let mut rates = vec![new(standard, false)];
    for Extra { pence, band, is_night } in extras {
        let at = rates.iter().position(|rate| rate.pence == pence).unwrap_or_else(|| {
            rates.push(new(pence, is_night));
            rates.len() - 1
        });
        rates[at].is_night &= is_night;
        rates[at].bands.push(band);
    }

    let left = days_left(&rates[1..], week);
    let (label, when) = standard_times(&rates[1..], &left);
    rates[0].days_left = left;
    rates[0].label = label;
    let mut phrase = format!("{} {when}", rates[0].amount).trim_end().to_owned();
    let count = rates.len();
    for (at, rate) in rates.iter_mut().enumerate().skip(1) {
        let when = days::list(&Vec::from_iter(rate.bands.iter().map(Band::phrase)));
        let and = if at + 1 == count { "and " } else { "" };
        phrase += &format!(", {and}{} {when}", rate.amount);
        rate.label = label_of(&rate.bands);
    }
    (rates, phrase)
}

fn label_of(bands: &[Band]) -> String {
    capitalised(&days::list(&Vec::from_iter(bands.iter().map(Band::label))))
}

/// The days worked on which none of the other rates applies.
fn days_left(others: &[Rate], week: Option<&Week>) -> Vec<usize> {
    let is_left = |day: &usize| {
        others.iter().flat_map(|rate| &rate.bands).all(|band| !band.days.contains(day))
            && week.is_none_or(|week| !week.days[*day].is_empty())
    };
    (0..7).filter(is_left).collect()
}

/// The label and phrase for whatever the other rates leave.
fn standard_times(others: &[Rate], left: &[usize]) -> (String, String) {
    let bands = || others.iter().flat_map(|rate| &rate.bands);
    if others.is_empty() {
        Default::default()
    } else if bands().all(|band| band.times == [ALL_DAY]) && (1..7).contains(&left.len()) {
        (days::names(left), days::phrase(left))
    } else {
        ("Standard hours".into(), "in standard hours".into())
    }
}

/// Each amount that wins at some minute of the hours that start on `days`, be it a bank holiday or not.
pub fn charged(rates: &[Rate], week: &Week, days: &[usize]) -> Vec<u64> {
    let bands = || rates.iter().skip(1).flat_map(|rate| rate.bands.iter().map(move |b| (rate, b)));
    let spans = week.spans().chain(bands().flat_map(|(_, band)| band.times.clone()));
    let changes = Vec::from_iter(spans.flat_map(Span::ends).chain([0]));
    let mut charged = Vec::new();
    for (day, is_holiday) in (0..7).flat_map(|day| [(day, false), (day, true)]) {
        for minute in &changes {
            // Hours and rates that began yesterday may still be running.
            let moments = [(day, is_holiday, *minute), ((day + 6) % 7, false, minute + DAY)];
            let is_open = moments.iter().any(|(day, is_holiday, minute)| {
                let own = week.bank_holidays.as_ref().filter(|_| *is_holiday);
                let spans = own.unwrap_or(&week.days[*day]);
                days.contains(day) && spans.iter().any(|span| span.has(*minute))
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

/// Whether two rates other than the standard one can apply at once.
pub fn overlap(rates: &[Rate]) -> bool {
    let others = rates.get(1..).unwrap_or_default();
    let spans = others.iter().flat_map(|rate| &rate.bands).flat_map(|band| &band.times);
    // An overlap begins where a band does. A bank holiday can only add to the bands that apply.
    spans.map(|span| span.start).any(|minute| {
        (0..7).any(|day| {
            let applies = |band: &Band| {
                band.applies(day, true, minute) || band.applies((day + 6) % 7, true, minute + DAY)
            };
            others.iter().filter(|rate| rate.bands.iter().any(applies)).count() > 1
        })
    })
}

#[cfg(test)]
mod tests {
    use super::{Band, Extra, merge, overlap, span};

    const DAILY: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7];

    fn merged(extras: &[(u64, &[usize], &str)]) -> (Vec<String>, String, bool) {
        let extras = extras.iter().map(|(pounds, days, times)| Extra {
            pence: pounds * 100,
            band: Band { days: days.to_vec(), times: span::parse(times).unwrap() },
            is_night: false,
        });
        let (rates, phrase) = merge(7000, extras.collect(), None);
        (rates.iter().map(|rate| rate.label.clone()).collect(), phrase, overlap(&rates))
    }

    #[test]
    fn whole_days_leave_the_standard_rate_the_rest() {
        let (labels, phrase, _) = merged(&[(90, &[5, 6, 7], "24 hours")]);
        assert_eq!(labels, ["Monday to Friday", "Weekends and bank holidays"]);
        assert_eq!(phrase, "£70 Monday to Friday, and £90 at weekends and on bank holidays");
    }

    #[test]
    fn equal_amounts_are_one_rate() {
        assert_eq!(merged(&[(70, DAILY, "8pm-7am")]), (vec![String::new()], "£70".into(), false));
        let (labels, phrase, _) =
            merged(&[(90, &[5], "24 hours"), (90, &[0, 1, 2, 3, 4], "6pm-10pm")]);
        assert_eq!(labels, ["Standard hours", "Saturdays and 6PM-10PM on weekdays"]);
        assert_eq!(
            phrase,
            "£70 in standard hours, and £90 on Saturdays and from 6PM to 10PM on weekdays"
        );
    }

    #[test]
    fn rates_overlap_past_midnight_and_on_bank_holidays() {
        assert!(merged(&[(80, &[4], "10pm-2am"), (90, &[5], "24 hours")]).2);
        assert!(merged(&[(80, &[0], "6pm-10pm"), (90, &[7], "24 hours")]).2);
        assert!(!merged(&[(80, DAILY, "6pm-10pm"), (90, DAILY, "10pm-7am")]).2);
    }
}
