//! Each set of hours that a sentence might be about.

use super::pattern::words;
use crate::content::firm::week::Week;
use crate::content::values::{span::Span, time};
use std::collections::HashSet;

#[derive(Clone)]
pub struct Opening {
    /// Such as "shop hours".
    pub name: String,
    pub placeholder: String,
    pub text: String,
    /// Monday to Sunday, then bank holidays. Unknown when the hours are free text.
    pub week: Option<Vec<Vec<Span>>>,
    /// The minutes of the day at which it opens or shuts.
    pub times: HashSet<u16>,
    /// Whether the firm's closures are its own.
    pub has_closures: bool,
}

impl Opening {
    pub fn new(name: &str, placeholder: &str, text: &str, week: Option<&Week>) -> Self {
        let times = week.into_iter().flat_map(Week::spans).flat_map(Span::ends);
        Self {
            name: name.into(),
            placeholder: placeholder.into(),
            text: text.into(),
            week: week.map(|week| {
                let on_holidays = week.bank_holidays.as_ref().unwrap_or(&week.days[0]);
                week.days.iter().chain([on_holidays]).cloned().collect()
            }),
            times: times.chain(clock_times(text).map(|(_, minute)| minute)).collect(),
            has_closures: false,
        }
    }
}

/// Each time of day in `text`, with its minutes after midnight.
pub fn clock_times(text: &str) -> impl Iterator<Item = (&str, u16)> {
    let clock = words!(r"\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?:\d\d|midnight");
    clock.find_iter(text).filter_map(|found| match found.as_str() {
        typed if typed.eq_ignore_ascii_case("midnight") => Some((typed, 0)),
        typed => Some((typed, time::parse(typed).ok()?)),
    })
}
