//! What the content supports, in the form that prose is judged against.

use super::opening::{Opening, clock_times};
use super::values::Values;
use crate::content::Content;
use crate::content::city::City;
use crate::content::collection::Entry;
use crate::content::firm::hours::means_always_open;
use crate::content::firm::{closures::Closure, facts::Firm, outside::Counter, week::Week};
use crate::content::postcodes::Postcodes;
use crate::content::problem::Place;
use crate::content::service::shop_jobs;
use crate::content::values::span::{DAY, Span};
use crate::content::values::{phone::Phone, response_time::ResponseTime, slug::slugify};
use std::collections::{HashMap, HashSet};

pub struct Facts {
    pub firm: Firm,
    /// In international form.
    pub phones: HashSet<String>,
    pub lines: Vec<Line>,
    pub dearer_at_weekends: bool,
    pub dearer_on_bank_holidays: bool,
    pub has_timed_rate: bool,
    /// Its times include those of the office and the branches.
    pub calls: Opening,
    pub shop: Option<Opening>,
    /// The hours for calls, unless visits have their own.
    pub visits: Opening,
    pub has_branches: bool,
    pub shuts_at_christmas: bool,
    pub rate_times: HashSet<u16>,
    /// The ids of prices that involve no journey.
    pub shop_jobs: Vec<String>,
    /// What the job stories cost, as shown.
    pub charged: HashSet<String>,
    /// By the file of a service or city, and the item if it is a town's page for a service.
    own_response_times: HashMap<(String, String), Option<ResponseTime>>,
    /// Those with a travel charge or days of their own.
    pub towns: Vec<Town>,
    pub guarantee: Option<String>,
    /// Slugs with a hyphen at each end, so that only whole words match.
    pub places: Vec<String>,
    postcodes: Vec<Postcodes>,
    pub cities: usize,
    pub analytics: Option<Counter>,
}

pub struct Line {
    pub id: String,
    pub label: String,
    pub phone: Phone,
    pub hours: Option<Opening>,
}

pub struct Town {
    pub file: String,
    pub name: String,
    pub travel: u64,
    pub days: Option<Vec<usize>>,
}

impl Facts {
    pub fn of(content: &Content, settings: &Values, entries: &[Entry]) -> Self {
        let Content { firm, branches, cities, .. } = content;
        let (hours, rates) = (&firm.hours, &firm.prices.rates);
        let others = [&firm.office_phone, &firm.whatsapp, &firm.text_phone].into_iter().flatten();
        let phones = others.chain([&firm.phone]).chain(branches.iter().map(|b| &b.phone));
        let phones = phones.chain(firm.lines.iter().map(|line| &line.phone));
        let bands = || rates.iter().skip(1).flat_map(|rate| &rate.bands);
        let singles_out = |day| bands().any(|band| band.days.contains(&day) && band.days.len() < 7);
        let calls = calls(content, settings);
        let own = |name, placeholder, week: &Week| Opening {
            has_closures: calls.has_closures,
            ..Opening::new(name, placeholder, &week.summary(), Some(week))
        };
        let visits = hours.visits.as_ref().map(|week| own("hours for visits", "visit_hours", week));
        let files: Files = entries.iter().map(|it| ((it.folder, &*it.slug), &*it.path)).collect();
        let stories = cities.iter().flat_map(|city| &city.stories);
        Self {
            firm: firm.clone(),
            phones: phones.map(|phone| phone.international.clone()).collect(),
            lines: lines(firm, settings),
            dearer_at_weekends: singles_out(5) || singles_out(6),
            dearer_on_bank_holidays: singles_out(7),
            has_timed_rate: bands().flat_map(|band| &band.times).any(|t| t.end - t.start < DAY),
            shop: firm.shop.as_ref().map(|shop| own("shop hours", "shop_hours", &shop.week)),
            visits: visits.unwrap_or_else(|| calls.clone()),
            calls,
            has_branches: !branches.is_empty(),
            shuts_at_christmas: hours.closures.iter().any(Closure::includes_christmas),
            rate_times: bands().flat_map(|band| &band.times).flat_map(|t| t.ends()).collect(),
            shop_jobs: shop_jobs(&content.services),
            charged: stories.filter_map(|story| story.charged.clone()).collect(),
            own_response_times: own_response_times(content, &files),
            towns: cities.iter().filter_map(|city| town(city, &files)).collect(),
            guarantee: settings.first("promises.guarantee").map(str::to_owned),
            places: places(content),
            postcodes: cities.iter().flat_map(|city| city.postcode_areas.clone()).collect(),
            cities: cities.len(),
            analytics: content.analytics.as_ref().map(|analytics| analytics.service),
        }
    }

    pub fn response_time(&self, place: &Place) -> Option<ResponseTime> {
        let page = page_of(&place.file, &place.field);
        *self.own_response_times.get(&page).unwrap_or(&self.firm.response_time)
    }

    /// A town's page for a service is hidden with the service.
    pub fn is_hidden(&self, place: &Place) -> bool {
        let page = page_of(&place.file, &place.field);
        !page.1.is_empty() && !self.own_response_times.contains_key(&page)
    }

    /// Whether some city covers a district such as `LS` 17, or none lists any postcodes.
    pub fn covers(&self, area: &str, district: u8) -> bool {
        self.postcodes.is_empty() || self.postcodes.iter().any(|it| it.include(area, district))
    }
}

/// By folder and slug.
type Files<'a> = HashMap<(&'a str, &'a str), &'a str>;

fn calls(content: &Content, settings: &Values) -> Opening {
    let Firm { hours, is_emergency, .. } = &content.firm;
    let placeholder = if *is_emergency { "emergency_hours" } else { "opening_hours" };
    let mut calls = Opening::new("hours", placeholder, &hours.emergency, hours.week.as_ref());
    let weeks = content.branches.iter().filter_map(|branch| branch.week.as_ref());
    let typed = ["hours.office_times", "hours.weekends"].map(|key| settings.first(key));
    calls.times.extend(weeks.flat_map(Week::spans).flat_map(Span::ends));
    calls.times.extend(typed.into_iter().flatten().flat_map(clock_times).map(|(_, at)| at));
    Opening { has_closures: !hours.closures.is_empty(), ..calls }
}

fn lines(firm: &Firm, settings: &Values) -> Vec<Line> {
    let all = firm.lines.iter().zip(settings.all("phones.line.id"));
    all.map(|(line, (_, id))| {
        let hours = line.hours.as_ref().map(|text| {
            let (name, week) = (format!("hours for {}", line.label), means_always_open(text));
            let week = week.then(Week::always_open);
            Opening::new(&name, &format!("line.{id}.hours"), text, week.as_ref())
        });
        Line { id: id.into(), label: line.label.clone(), phone: line.phone.clone(), hours }
    })
    .collect()
}

fn town(city: &City, files: &Files) -> Option<Town> {
    let (travel, days) = (
        city.travel_charge.unwrap_or(0),
        city.local.visit_days.clone().filter(|days| !days.is_empty()),
    );
    let file = files.get(&("locations", city.slug.as_str()))?.to_string();
    (travel > 0 || days.is_some()).then(|| Town { file, name: city.name.clone(), travel, days })
}

fn page_of(file: &str, field: &str) -> (String, String) {
    let item = field.split('.').next().filter(|item| item.starts_with("service_page["));
    (file.into(), item.unwrap_or_default().into())
}

fn own_response_times(
    content: &Content,
    files: &Files,
) -> HashMap<(String, String), Option<ResponseTime>> {
    let services = content.services.iter().map(|it| ("services", &it.slug, "", it.response_time));
    let cities = content.cities.iter().flat_map(|city| {
        let pages = city.service_pages.iter().map(|page| (&*page.field, page.response_time));
        let pages = pages.chain([("", city.response_time)]);
        pages.map(|(field, time)| ("locations", &city.slug, field, time))
    });
    let all = services.chain(cities).filter_map(|(folder, slug, field, time)| {
        Some((page_of(files.get(&(folder, slug.as_str()))?, field), time))
    });
    all.collect()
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
