//! Dates on which the usual hours do not hold: the firm is shut for all or part of them, or
//! keeps other hours.

use super::notices::period;
use super::settings::ClosureFields;
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};
use crate::content::read::{Scalar, given};
use crate::content::reader::{Reader, filled};
use crate::content::values::period::{Dates, Day, Period};
use crate::content::values::span::{self, DAY, Span};
use crate::content::values::time;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

const USUAL_NOTICE_DAYS: i32 = 7;
const MOST_NOTICE_DAYS: i32 = 180;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Closure {
    dates: Dates,
    /// The minute of the first day at which it starts, unless that is midnight.
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<u16>,
    /// The minute of the last day at which it ends, unless it takes the rest of that day's hours.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends: Option<u16>,
    /// The date's own hours, in place of the usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<Vec<Span>>,
    /// Its line beside the opening hours.
    label: String,
    /// Shown on every page, from `noticeDays` before the closure to its end.
    notice: String,
    notice_days: i32,
}

impl Closure {
    /// Whether it takes the whole of Christmas Day.
    pub fn includes_christmas(&self) -> bool {
        let christmas = |first: Day| first.date.with().month(12).day(25).build().ok();
        let is_whole = |day| self.dates.includes(day) && self.change_minutes(day).is_empty();
        self.open.is_none() && self.dates.from.and_then(christmas).is_some_and(is_whole)
    }

    /// The days on which visitors may know of it. A yearly one is no secret.
    pub fn public_dates(&self) -> Dates {
        match self.dates.from.filter(|first| !first.is_yearly) {
            Some(first) => {
                let date = first.date.saturating_sub(self.notice_days.days());
                Dates { from: Some(Day { date, ..first }), ..self.dates }
            }
            None => Dates { from: None, to: None },
        }
    }

    /// Whether visitors may know of it at this time. `usual` are the firm's usual hours.
    pub fn is_public(&self, today: Date, minute: u16, usual: &[Span]) -> bool {
        let public = self.public_dates();
        if let Some(end) = self.ends {
            return public.includes(today) && !(is_day(public.to, today) && minute >= end);
        }
        // Hours past midnight belong to the day before, so a closure ends only when they would.
        let mut spans = usual.iter().chain(self.open.iter().flatten());
        let last_night = today.yesterday().ok().filter(|_| spans.any(|it| it.has(minute + DAY)));
        last_night.into_iter().chain([today]).any(|day| public.includes(day))
    }

    /// The minutes of `day` at which it opens or shuts the firm. Other days have none, or the
    /// start of a stretch would give away a closure that is still a secret.
    pub fn change_minutes(&self, day: Date) -> Vec<u16> {
        let starts = self.starts.filter(|_| is_day(self.dates.from, day));
        let ends = self.ends.filter(|_| is_day(self.dates.to, day));
        let own = |day| self.open.iter().flatten().filter(move |_| self.dates.includes(day));
        let today = own(day).flat_map(|span| [span.start, span.end]).filter(|it| *it < DAY);
        let last_night = day.yesterday().into_iter().flat_map(own);
        let overnight = last_night.filter_map(|span| span.end.checked_sub(DAY));
        starts.into_iter().chain(ends).chain(today).chain(overnight).collect()
    }
}

fn is_day(end: Option<Day>, day: Date) -> bool {
    end.is_some_and(|end| Period { from: end, to: end }.includes(day))
}

pub fn read(reader: &mut Reader, fields: &ClosureFields) -> Option<Closure> {
    let reason = reader.optional_text(&fields.reason);
    let warning = fields.notice_days.as_ref().map(|field| reader.scalar(field, notice_days));
    let [starts, ends] = [&fields.from_time, &fields.to_time].map(|it| time_of(reader, it));
    let open = reader.optional(&fields.open_hours, span::parse).filter(|spans| !spans.is_empty());
    let period = period(reader, &fields.from, fields.to.as_ref().unwrap_or(&fields.from))?;
    let is_one_day = period.from == period.to;

    if let (Some(field), Some(start), Some(end)) = (&fields.to_time, starts, ends)
        && is_one_day
        && end <= start
    {
        let owner = Owner::fix("to close overnight, make the next day the last day");
        let fix = "to close overnight, give the next day as `to`";
        reader.error(field, Fault::new("the closure does not end after it starts", fix, owner));
    }
    if let Some(field) = filled(&fields.open_hours).filter(|_| open.is_some())
        && (!is_one_day || starts.or(ends).is_some())
    {
        let cause = "these hours are for one date, with no last day and no other times";
        let owner = Owner::fix("add each date by itself, or leave this empty");
        reader.error(field, Fault::new(cause, "give each date its own [[closure]]", owner));
    }

    let reason = reason.map(|why| format!(" for {}", why.trim_end_matches('.')));
    let reason = reason.unwrap_or_default();
    let (label, notice) = match open.as_deref().map(span::label) {
        Some(hours) => (
            format!("{}: {hours}", period.label()),
            format!("Open {hours} {}{reason}.", period.phrase()),
        ),
        None => {
            let (label, phrase) = in_words(period, starts, ends);
            (format!("Closed: {label}"), format!("Closed{reason} {phrase}."))
        }
    };
    let notice_days = warning.unwrap_or(USUAL_NOTICE_DAYS);
    Some(Closure { dates: period.into(), starts, ends, open, label, notice, notice_days })
}

/// Midnight is the start of the first day or the end of the last, as no time at all is.
fn time_of(reader: &mut Reader, field: &Option<Scalar>) -> Option<u16> {
    let field = given(field)?;
    reader.try_scalar(field, time::parse).filter(|minute| *minute > 0)
}

/// When it is: by itself, and after `Closed`.
fn in_words(period: Period, starts: Option<u16>, ends: Option<u16>) -> (String, String) {
    let times = match (starts.map(time::label), ends.map(time::label)) {
        (None, None) => return (period.label(), period.phrase()),
        (start, end) if period.from != period.to => {
            let [first, last] = [(start, period.from), (end, period.to)].map(|(time, day)| {
                let day = Period { from: day, to: day }.label();
                time.map_or(day.clone(), |time| format!("{time} on {day}"))
            });
            return (format!("{first} to {last}"), format!("from {first} to {last}"));
        }
        (Some(start), Some(end)) => format!("from {start} to {end}"),
        (Some(start), None) => format!("from {start}"),
        (None, Some(end)) => format!("until {end}"),
    };
    (format!("{}, {times}", period.label()), format!("{times} {}", period.phrase()))
}

fn notice_days(typed: &str) -> Result<i32, Fault> {
    typed.trim().parse().ok().filter(|days| (0..=MOST_NOTICE_DAYS).contains(days)).ok_or_else(
        || {
            let cause = msg![
                Part::typed(typed),
                format!(" is not a number of days from 0 to {MOST_NOTICE_DAYS}")
            ];
            Fault::new(cause, "write it like notice_days = 14", Owner::fix("write it like 14"))
        },
    )
}
