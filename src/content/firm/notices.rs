//! Days when the firm is shut, and messages that come and go by themselves.

use super::settings::{ClosureFields, NoticeFields};
use crate::content::problem::Fault;
use crate::content::read::Scalar;
use crate::content::reader::Reader;
use crate::content::values::period::{Day, Period};
use serde::Serialize;

const USUAL_NOTICE_DAYS: i32 = 7;
const MOST_NOTICE_DAYS: i32 = 180;

/// `YYYY-MM-DD`, or `MM-DD` at both ends for every year. Both days are included.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dates {
    from: Option<String>,
    to: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Closure {
    dates: Dates,
    pub label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    dates: Dates,
    text: String,
}

impl From<Period> for Dates {
    fn from(period: Period) -> Self {
        Self { from: Some(period.from.code()), to: Some(period.to.code()) }
    }
}

/// The closure, and the notice that announces it.
pub fn closure(reader: &mut Reader, fields: &ClosureFields) -> Option<(Closure, Notice)> {
    let reason = reader.optional_text(&fields.reason);
    let warning = fields.notice_days.as_ref().map(|field| reader.scalar(field, notice_days));
    let period = period(reader, &fields.from, fields.to.as_ref().unwrap_or(&fields.from))?;
    let reason = reason.map(|why| format!(" for {}", why.trim_end_matches('.')));
    let notice = Notice {
        dates: period.starting_earlier(warning.unwrap_or(USUAL_NOTICE_DAYS)).into(),
        text: format!("Closed{} {}.", reason.unwrap_or_default(), period.phrase()),
    };
    Some((Closure { dates: period.into(), label: period.label() }, notice))
}

pub fn notice(reader: &mut Reader, fields: &NoticeFields) -> Option<Notice> {
    let text = reader.text(&fields.text);
    let dates = match (&fields.from, &fields.to) {
        (Some(from), Some(to)) => period(reader, from, to)?.into(),
        (from, to) => {
            let [from, to] = [from, to].map(|end| only_end(reader, end.as_ref()?));
            Dates { from, to }
        }
    };
    Some(Notice { dates, text })
}

fn day(reader: &mut Reader, field: &Scalar) -> Option<Day> {
    reader.scalar(field, |typed| Day::parse(typed).map(Some))
}

fn period(reader: &mut Reader, from: &Scalar, to: &Scalar) -> Option<Period> {
    let (first, last, place) = (day(reader, from), day(reader, to), reader.place(to));
    reader.context.problems.accept(place, Period::new(first?, last?))
}

fn only_end(reader: &mut Reader, field: &Scalar) -> Option<String> {
    let day = day(reader, field)?;
    if day.is_yearly {
        let fix = "give both `from` and `to`, or add the year, like \"25 December 2027\"";
        reader.error(
            field,
            Fault::new("a notice for every year needs a first and a last day", fix)
                .fix_in_forms("give both, or add the year"),
        );
    }
    Some(day.code())
}

fn notice_days(typed: &str) -> Result<i32, Fault> {
    typed.trim().parse().ok().filter(|days| (0..=MOST_NOTICE_DAYS).contains(days)).ok_or_else(
        || {
            let cause = format!("`{typed}` is not a number of days from 0 to {MOST_NOTICE_DAYS}");
            Fault::new(cause, "write it like notice_days = 14").fix_in_forms("write it like 14")
        },
    )
}
