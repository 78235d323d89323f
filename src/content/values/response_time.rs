use crate::content::problem::Fault;
use serde::{Serialize, Serializer};
use std::fmt;

const HOUR: u16 = 60;

/// How many minutes the firm takes to arrive. It is shown as `30-45 minutes`, or as `4 hours` if typed so.
#[derive(Clone, Copy, Default)]
pub struct ResponseTime {
    least: Option<u16>,
    pub most: u16,
    /// Minutes added while the owner is running late. Visitors see them, and checks do not.
    pub late: u16,
    is_in_hours: bool,
}

impl ResponseTime {
    pub fn parse(typed: &str) -> Result<Self, Fault> {
        let lower = typed.trim().to_lowercase();
        let hours = lower.strip_suffix("hours").or(lower.strip_suffix("hour"));
        let (is_in_hours, unit) = (hours.is_some(), if hours.is_some() { HOUR } else { 1 });
        let minutes = |end: &str| end.trim().parse::<u16>().ok()?.checked_mul(unit);
        let ends: Option<Vec<u16>> =
            hours.unwrap_or(&lower).split(['-', '–']).map(minutes).collect();
        match ends.as_deref() {
            Some(&[most]) => Ok(Self { least: None, most, late: 0, is_in_hours }),
            Some(&[least, most]) => Ok(Self { least: Some(least), most, late: 0, is_in_hours }),
            _ => Err(Fault::not_a(
                typed,
                "a number of minutes",
                "write it like 30, \"30-45\" or \"4 hours\"",
            )),
        }
    }

    /// As visitors are told it.
    pub fn shown(self) -> Self {
        let later = |minutes: u16| minutes.saturating_add(self.late);
        Self { least: self.least.map(later), most: later(self.most), late: 0, ..self }
    }
}

impl fmt::Display for ResponseTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_whole = self.least.iter().chain([&self.most]).all(|it| it.is_multiple_of(HOUR));
        let (size, unit) = match (self.is_in_hours && is_whole, self.most) {
            (true, HOUR) => (HOUR, "hour"),
            (true, _) => (HOUR, "hours"),
            (false, _) => (1, "minutes"),
        };
        self.least.iter().try_for_each(|least| write!(out, "{}-", least / size))?;
        write!(out, "{} {unit}", self.most / size)
    }
}

impl Serialize for ResponseTime {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.shown())
    }
}
