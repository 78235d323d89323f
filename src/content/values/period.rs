//! Runs of days in the calendar, which happen once or every year.

use super::date;
use crate::content::problem::{Fault, Owner};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    /// In the leap year 2000, if it is yearly.
    pub date: Date,
    pub is_yearly: bool,
}

impl Day {
    pub fn parse(typed: &str) -> Result<Self, Fault> {
        let once = date::parse(typed).map(|date| Self { date, is_yearly: false });
        let yearly = |_| date::parse(&format!("{typed} 2000"));
        once.or_else(|fault| yearly(fault).map(|date| Self { date, is_yearly: true })).map_err(
            |_| {
                let fix = "write it like \"25 December\" for every year, or \"25 December 2027\"";
                Fault::not_a(typed, "a date with the day before the month", fix)
            },
        )
    }
}

/// `2027-12-25`, or `12-25` for every year.
impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.date.strftime(if self.is_yearly { "%m-%d" } else { "%F" }))
    }
}

/// Both ends are included. A yearly one may cross the new year.
#[derive(Clone, Copy)]
pub struct Period {
    pub from: Day,
    pub to: Day,
}

impl Period {
    pub fn new(from: Day, to: Day) -> Result<Self, Fault> {
        let (cause, for_owner) = if from.is_yearly != to.is_yearly {
            ("only one of `from` and `to` has a year", "only one of the two days has a year")
        } else if !from.is_yearly && to.date < from.date {
            ("`to` is before `from`", "the last day is before the first")
        } else {
            return Ok(Self { from, to });
        };
        let fix = "write them like from = \"24 December 2027\" and to = \"2 January 2028\", \
                   or leave out both years";
        Err(Fault::new(cause, fix, Owner::both(for_owner, "correct one of them")))
    }

    /// How many days the last is after the first.
    fn length(self) -> i32 {
        let days = (self.to.date - self.from.date).get_days();
        if days < 0 { days + 366 } else { days }
    }

    pub fn includes(self, day: Date) -> bool {
        let (from, to) = (self.from.date, self.to.date);
        let day =
            if self.from.is_yearly { day.with().year(2000).build().unwrap_or(day) } else { day };
        if from <= to { from <= day && day <= to } else { from <= day || day <= to }
    }

    /// `25 and 26 December`, or `30 July to 14 August 2027`.
    pub fn label(self) -> String {
        let (from, to) = (self.from.date, self.to.date);
        let whole = if self.to.is_yearly { "%-d %B" } else { "%-d %B %Y" };
        let first = match (from.year() == to.year(), from.month() == to.month() && from < to) {
            (true, true) => "%-d",
            (true, false) => "%-d %B",
            (false, _) => whole,
        };
        let (first, last) = (from.strftime(first), to.strftime(whole));
        match self.length() {
            0 => last.to_string(),
            1 => format!("{first} and {last}"),
            _ => format!("{first} to {last}"),
        }
    }

    /// The label, after `on` or `from`.
    pub fn phrase(self) -> String {
        format!("{} {}", if self.length() < 2 { "on" } else { "from" }, self.label())
    }
}

/// `YYYY-MM-DD`, or `MM-DD` at both ends for every year. Both days are included.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dates {
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub from: Option<Day>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub to: Option<Day>,
}

impl From<Period> for Dates {
    fn from(period: Period) -> Self {
        Self { from: Some(period.from), to: Some(period.to) }
    }
}

impl Dates {
    pub fn includes(self, day: Date) -> bool {
        match (self.from, self.to) {
            (Some(from), Some(to)) => Period { from, to }.includes(day),
            (from, to) => {
                from.is_none_or(|first| first.date <= day) && to.is_none_or(|last| day <= last.date)
            }
        }
    }

    /// The first day after `today` on which `includes` gives the other answer.
    pub fn next_change(self, today: Date) -> Option<Date> {
        /// A notice for 29 February alone may be eight years away.
        const MOST_DAYS: usize = 8 * 366;
        let is_change = |day: &Date| *day > today && self.includes(*day) != self.includes(today);
        if self.from.is_some_and(|day| day.is_yearly) {
            return today.series(1.day()).take(MOST_DAYS).find(is_change);
        }
        let day_after = self.to.and_then(|last| last.date.tomorrow().ok());
        self.from.map(|first| first.date).into_iter().chain(day_after).find(is_change)
    }
}

#[cfg(test)]
mod tests {
    use super::{Day, Period};

    fn period(from: &str, to: &str) -> Option<Period> {
        Period::new(Day::parse(from).ok()?, Day::parse(to).ok()?).ok()
    }

    #[test]
    fn a_period_repeats_no_month_or_year() {
        for (from, to, phrase) in [
            ("25 December", "26/12", "on 25 and 26 December"),
            ("Dec 31st", "1 Jan", "on 31 December and 1 January"),
            ("29 February", "29 February", "on 29 February"),
            ("2027-07-30", "14 August 2027", "from 30 July to 14 August 2027"),
            ("2027-12-24", "2028-01-02", "from 24 December 2027 to 2 January 2028"),
        ] {
            assert_eq!(period(from, to).unwrap().phrase(), phrase);
        }
    }

    #[test]
    fn a_yearly_period_may_cross_the_new_year_or_skip_one() {
        let includes =
            |from, to, day: &str| period(from, to).unwrap().includes(day.parse().unwrap());
        assert!(includes("31 December", "2 January", "2031-01-02"));
        assert!(!includes("31 December", "2 January", "2031-01-03"));
        assert!(includes("29 February", "29 February", "2028-02-29"));
        assert!(!includes("29 February", "29 February", "2027-02-28"));
        assert!(!includes("2027-12-31", "2028-01-02", "2029-01-01"));
    }

    #[test]
    fn periods_that_make_no_sense_are_refused() {
        for (from, to) in [
            ("25 December", "2027-12-26"),
            ("2027-12-26", "2027-12-25"),
            ("December 2027", "December 2027"),
            ("30 February", "1 March"),
        ] {
            assert!(period(from, to).is_none(), "{from}");
        }
    }
}
