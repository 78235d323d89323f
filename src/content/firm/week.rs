//! Opening hours by day, for calls, visits or a shop.

use super::settings::WeekFields;
use crate::content::problem::{Fault, Owner};
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use crate::content::values::days::{self, BANK_HOLIDAYS};
use crate::content::values::span::{self, ALL_DAY, Span};
use serde::Serialize;
use toml::Spanned;

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Week {
    /// Seven, from Monday.
    pub days: Vec<Vec<Span>>,
    /// Without them, a bank holiday has the hours of its weekday.
    pub bank_holidays: Option<Vec<Span>>,
    lines: Vec<WeekLine>,
}

/// A row of the table of hours.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeekLine {
    days: String,
    times: String,
}

impl Week {
    fn new(days: Vec<Vec<Span>>, bank_holidays: Option<Vec<Span>>) -> Self {
        let bank_holidays = bank_holidays.filter(|spans| days.iter().any(|day| day != spans));
        let line = |days: String, spans: &[Span]| WeekLine { days, times: span::label(spans) };
        let alike = [0, 1, 2, 3, 4, 5, 6].chunk_by(|a, b| days[*a] == days[*b]);
        let lines = alike
            .map(|run| match (run.len(), &bank_holidays) {
                (7, None) => line("Every day".into(), &days[0]),
                _ => line(days::names(run), &days[run[0]]),
            })
            .chain(bank_holidays.iter().map(|spans| line("Bank holidays".into(), spans)))
            .collect();
        Self { days, bank_holidays, lines }
    }

    pub fn every_day(spans: &[Span]) -> Self {
        Self::new(vec![spans.to_vec(); 7], None)
    }

    pub fn always_open() -> Self {
        Self::every_day(&[ALL_DAY])
    }

    pub fn is_always_open(&self) -> bool {
        self.days.iter().chain(&self.bank_holidays).all(|day| day == &[ALL_DAY])
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.days.iter().chain(&self.bank_holidays).flatten().copied()
    }

    /// Reads well after `Open`.
    pub fn summary(&self) -> String {
        if self.is_always_open() {
            return "24/7".into();
        }
        let all: Vec<&Vec<Span>> = self.days.iter().chain(&self.bank_holidays).collect();
        let phrases = all.iter().enumerate().filter_map(|(day, spans)| {
            let alike: Vec<usize> = (0..all.len()).filter(|other| all[*other] == *spans).collect();
            (alike[0] == day && !spans.is_empty())
                .then(|| format!("{} {}", span::label(spans), days::phrase(&alike)))
        });
        let shut = all.get(BANK_HOLIDAYS).is_some_and(|spans| spans.is_empty());
        days::list(&phrases.collect::<Vec<_>>()) + if shut { " (not bank holidays)" } else { "" }
    }
}

pub fn read(reader: &mut Reader, table: &Spanned<WeekFields>) -> Week {
    let fields = table.get_ref();
    // A day whose hours cannot be read stands in as open, so that it causes no second message.
    let mut read = |field: &Option<Text>| {
        let spans = reader.try_parsed(filled(field)?, span::parse);
        Some(spans.unwrap_or(vec![ALL_DAY]))
    };
    let [every_day, weekdays, weekends, bank_holidays] =
        [&fields.every_day, &fields.weekdays, &fields.weekends, &fields.bank_holidays]
            .map(&mut read);
    let WeekFields { monday, tuesday, wednesday, thursday, friday, saturday, sunday, .. } = fields;
    let own = [monday, tuesday, wednesday, thursday, friday, saturday, sunday].map(read);
    let hours_of = |day: usize| {
        let group = if day < 5 { &weekdays } else { &weekends };
        own[day].as_ref().or(group.as_ref()).or(every_day.as_ref())
    };

    let missing: Vec<usize> = (0..7).filter(|day| hours_of(*day).is_none()).collect();
    let week: Vec<Vec<Span>> =
        (0..7).map(|day| hours_of(day).cloned().unwrap_or_default()).collect();
    if let Some(first) = missing.first() {
        let key = days::names(&[*first]).to_lowercase();
        let fix = format!("add a line like {key} = \"09:00-17:00\" or {key} = \"closed\"");
        let cause = format!("no hours are given for {}", days::names(&missing));
        reader.error(table, Fault::new(cause, fix, Owner::fix("give the hours, or say closed")));
    } else if week.iter().all(Vec::is_empty) {
        let fix = "give the hours of the days that you work, like weekdays = \"09:00-17:00\"";
        reader.error(
            table,
            Fault::new(
                "every day is closed",
                fix,
                Owner::fix("give the hours of the days that you work"),
            ),
        );
    }
    Week::new(week, bank_holidays)
}

#[cfg(test)]
mod tests {
    use super::{Week, span};

    fn week([weekdays, saturday, sunday]: [&str; 3], bank_holidays: Option<&str>) -> Week {
        let days = [weekdays; 5].into_iter().chain([saturday, sunday]);
        let read = |typed| span::parse(typed).unwrap();
        Week::new(days.map(read).collect(), bank_holidays.map(read))
    }

    #[test]
    fn the_summary_claims_only_the_hours_given() {
        for (days, bank_holidays, summary) in [
            (["24 hours"; 3], Some("24 hours"), "24/7"),
            (["24 hours"; 3], Some("closed"), "24 hours every day (not bank holidays)"),
            (["7am-10pm"; 3], None, "7AM-10PM every day"),
            (
                ["8am-6pm", "9am-1pm", "closed"],
                None,
                "8AM-6PM Monday to Friday and 9AM-1PM on Saturdays",
            ),
            (
                ["8am-6pm", "9am-1pm", "9am-1pm"],
                Some("9am-1pm"),
                "8AM-6PM Monday to Friday, and 9AM-1PM at weekends and on bank holidays",
            ),
        ] {
            assert_eq!(week(days, bank_holidays).summary(), summary);
        }
    }

    #[test]
    fn days_with_the_same_hours_share_a_line() {
        let lines = |week: Week| -> Vec<String> {
            week.lines.iter().map(|line| format!("{}: {}", line.days, line.times)).collect()
        };
        assert_eq!(lines(Week::always_open()), ["Every day: 24 hours"]);
        assert_eq!(
            lines(week(["8am-6pm", "8am-6pm", "closed"], Some("closed"))),
            ["Monday to Saturday: 8AM-6PM", "Sunday: Closed", "Bank holidays: Closed"]
        );
    }
}
