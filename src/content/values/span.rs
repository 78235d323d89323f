//! Stretches of a day, such as opening hours.

use super::{days, time};
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};
use serde::Serialize;

pub const DAY: u16 = 24 * 60;
pub const ALL_DAY: Span = Span { start: 0, end: DAY };

/// Minutes after midnight, UK time. An end past 1440 is on the next day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub start: u16,
    pub end: u16,
}

impl Span {
    /// Runs into the next day unless `end` is the later time.
    pub fn between(start: u16, end: u16) -> Self {
        Self { start, end: if end > start { end } else { end + DAY } }
    }

    pub fn has(self, minute: u16) -> bool {
        (self.start..self.end).contains(&minute)
    }

    /// The times on the clock at which it starts and ends.
    pub fn ends(self) -> [u16; 2] {
        [self.start, self.end % DAY]
    }

    pub fn label(self) -> String {
        self.ends().map(time::label).join("-")
    }
}

/// `8am-12:30pm, 1:30pm-8pm`, `24 hours` or `closed`, in order of time.
pub fn parse(typed: &str) -> Result<Vec<Span>, Fault> {
    let plain = typed.trim().to_lowercase().replace(" and ", ",").replace(" to ", "-");
    let plain = plain.replace(char::is_whitespace, "");
    match plain.as_str() {
        "closed" => return Ok(Vec::new()),
        "24hours" | "24hrs" | "24/7" | "allday" => return Ok(vec![ALL_DAY]),
        _ => {}
    }
    let spans: Option<Vec<Span>> = plain.split([',', ';', '&']).map(read).collect();
    let mut spans = spans.ok_or_else(|| {
        Fault::new(
            msg![Part::typed(typed), " does not clearly give a start and an end"],
            "write it like \"09:00-17:30\", \"8am-12:30pm, 1:30pm-8pm\" or \"24 hours\"",
            Owner::Same,
        )
    })?;
    spans.sort_by_key(|span| span.start);
    if spans.windows(2).any(|pair| pair[0].end > pair[1].start) {
        let fix = "end each before the next starts, like \"08:00-12:30, 13:30-20:00\"";
        return Err(Fault::new(
            msg!["the times in ", Part::typed(typed), " overlap"],
            fix,
            Owner::Same,
        ));
    }
    Ok(spans)
}

fn read(typed: &str) -> Option<Span> {
    let (from, to) = typed.split_once(['-', '–', '—'])?;
    let (start, end) = (minutes(from)?, minutes(to)?);
    // Read on the 24-hour clock, `9-5` and `9:00-5:30` would be open all night.
    let is_named = |time: &str| time.ends_with(char::is_alphabetic);
    let is_padded = |time: &str| !is_named(time) && time.find([':', '.']) == Some(2);
    let has_minutes = |time: &str| time.contains([':', '.']);
    let clear_start = is_named(from) || is_padded(from) || (has_minutes(from) && is_padded(to));
    let clear_end = is_named(to) || is_padded(to) || (has_minutes(to) && start >= 13 * 60);
    (clear_start && clear_end && (start != end || start == 0)).then(|| Span::between(start, end))
}

fn minutes(typed: &str) -> Option<u16> {
    match typed {
        "midnight" | "24:00" | "24.00" => Some(0),
        "noon" | "midday" => Some(12 * 60),
        _ => time::parse(typed).ok(),
    }
}

/// `7AM-10PM`, `24 hours` or `Closed`.
pub fn label(spans: &[Span]) -> String {
    match spans {
        [] => "Closed".into(),
        [ALL_DAY] => "24 hours".into(),
        _ => days::list(&spans.iter().map(|span| span.label()).collect::<Vec<_>>()),
    }
}

#[cfg(test)]
mod tests {
    use super::{Span, label, parse};

    #[test]
    fn hours_are_read_on_either_clock() {
        for (typed, shown) in [
            ("07:00-22:00", "7AM-10PM"),
            ("7.00 – 22.00", "7AM-10PM"),
            ("1:30pm to 8pm and 8am to noon", "8AM-12PM and 1:30PM-8PM"),
            ("18:00-24:00", "6PM-12AM"),
            ("00:00-24:00", "24 hours"),
            ("24 Hours", "24 hours"),
            ("Closed", "Closed"),
        ] {
            assert_eq!(label(&parse(typed).unwrap()), shown, "{typed}");
        }
        assert_eq!(parse("18:00-2:00").unwrap(), [Span { start: 1080, end: 1560 }]);
    }

    #[test]
    fn hours_that_could_be_misread_are_refused() {
        for typed in
            ["9-5", "9:00-5:30", "1:30-8pm", "9am-5", "9am-9am", "8am-2pm, 1pm-6pm", "9am", ""]
        {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }
}
