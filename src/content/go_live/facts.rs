//! What the content supports, in the form that prose is judged against.

use super::pattern::words;
use super::values::Values;
use crate::content::Content;
use crate::content::collection::Entry;
use crate::content::firm::{closures::Closure, facts::Firm, outside::Counter, week::Week};
use crate::content::postcodes::Postcodes;
use crate::content::values::span::{DAY, Span};
use crate::content::values::{response_time::ResponseTime, slug::slugify, time};
use std::collections::{HashMap, HashSet};

pub struct Facts {
    pub firm: Firm,
    /// In international form.
    pub phones: HashSet<String>,
    pub dearer_at_weekends: bool,
    pub dearer_on_bank_holidays: bool,
    pub has_timed_rate: bool,
    /// Monday to Sunday, then bank holidays. Unknown when the hours are free text.
    pub week: Option<Vec<Vec<Span>>>,
    pub has_closures: bool,
    pub shuts_at_christmas: bool,
    /// The minutes of the day at which the firm, its office or a branch opens or shuts.
    pub opening_times: HashSet<u16>,
    pub rate_times: HashSet<u16>,
    /// By the file of a service or city.
    own_response_times: HashMap<String, Option<ResponseTime>>,
    pub guarantee: Option<String>,
    /// Slugs with a hyphen at each end, so that only whole words match.
    pub places: Vec<String>,
    postcodes: Vec<Postcodes>,
    pub cities: usize,
    pub analytics: Option<Counter>,
}

impl Facts {
    pub fn of(content: &Content, settings: &Values, entries: &[Entry]) -> Self {
        let Content { firm, branches, cities, .. } = content;
        let (hours, rates) = (&firm.hours, &firm.prices.rates);
        let others = [&firm.office_phone, &firm.whatsapp, &firm.text_phone].into_iter().flatten();
        let phones = others.chain([&firm.phone]).chain(branches.iter().map(|b| &b.phone));
        let bands = || rates.iter().skip(1).flat_map(|rate| &rate.bands);
        let singles_out = |day| bands().any(|band| band.days.contains(&day) && band.days.len() < 7);
        let weeks = branches.iter().filter_map(|branch| branch.week.as_ref()).chain(&hours.week);
        let typed_hours = ["hours.emergency", "hours.office_times", "hours.weekends"];
        let typed_times =
            typed_hours.iter().filter_map(|key| settings.first(key)).flat_map(clock_times);
        Self {
            firm: firm.clone(),
            phones: phones.map(|phone| phone.international.clone()).collect(),
            dearer_at_weekends: singles_out(5) || singles_out(6),
            dearer_on_bank_holidays: singles_out(7),
            has_timed_rate: bands().flat_map(|band| &band.times).any(|t| t.end - t.start < DAY),
            week: hours.week.as_ref().map(|week| {
                let on_holidays = week.bank_holidays.as_ref().unwrap_or(&week.days[0]);
                week.days.iter().chain([on_holidays]).cloned().collect()
            }),
            has_closures: !hours.closures.is_empty(),
            shuts_at_christmas: hours.closures.iter().any(Closure::includes_christmas),
            opening_times: (weeks.flat_map(Week::spans).flat_map(Span::ends))
                .chain(typed_times.map(|(_, minute)| minute))
                .collect(),
            rate_times: bands().flat_map(|band| &band.times).flat_map(|t| t.ends()).collect(),
            own_response_times: own_response_times(content, entries),
            guarantee: settings.first("promises.guarantee").map(str::to_owned),
            places: places(content),
            postcodes: cities.iter().flat_map(|city| city.postcode_areas.clone()).collect(),
            cities: cities.len(),
            analytics: content.analytics.as_ref().map(|analytics| analytics.service),
        }
    }

    pub fn response_time(&self, file: &str) -> Option<ResponseTime> {
        *self.own_response_times.get(file).unwrap_or(&self.firm.response_time)
    }

    /// Whether some city covers a district such as `LS` 17, or none lists any postcodes.
    pub fn covers(&self, area: &str, district: u8) -> bool {
        self.postcodes.is_empty() || self.postcodes.iter().any(|it| it.include(area, district))
    }
}

fn own_response_times(
    content: &Content,
    entries: &[Entry],
) -> HashMap<String, Option<ResponseTime>> {
    let services = content.services.iter().map(|s| (("services", &s.slug), &s.response_time));
    let cities = content.cities.iter().map(|c| (("locations", &c.slug), &c.response_time));
    let by_page: HashMap<_, _> = services.chain(cities).collect();
    let own =
        |entry: &Entry| Some((entry.path.clone(), **by_page.get(&(entry.folder, &entry.slug))?));
    entries.iter().filter_map(own).collect()
}

/// Not the nearby areas, of which the site says only to ring and ask.
fn places(content: &Content) -> Vec<String> {
    let covered = content.cities.iter().flat_map(|city| {
        let listed = [&city.other_names, &city.neighbourhoods];
        listed.into_iter().flatten().chain(city.suburbs.iter().map(|s| &s.name)).chain([&city.name])
    });
    let addresses = content.branches.iter().map(|b| &b.address).chain([&content.firm.address]);
    let names = covered.chain(addresses.map(|address| &address.town));
    names.map(|name| format!("-{}-", slugify(name))).collect()
}

/// Each time of day in `text`, with its minutes after midnight.
pub fn clock_times(text: &str) -> impl Iterator<Item = (&str, u16)> {
    let clock = words!(r"\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?:\d\d|midnight");
    clock.find_iter(text).filter_map(|found| match found.as_str() {
        typed if typed.eq_ignore_ascii_case("midnight") => Some((typed, 0)),
        typed => Some((typed, time::parse(typed).ok()?)),
    })
}
