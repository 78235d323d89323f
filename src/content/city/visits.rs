//! How a visit to one town differs from the firm's usual one: its number, time, days and travel.

use super::{CityFile, Known};
use crate::content::firm::week::Week;
use crate::content::firm::{rates, travel};
use crate::content::local::Local;
use crate::content::message::{Part, msg};
use crate::content::placeholders::Placeholders;
use crate::content::problem::{Fault, Owner};
use crate::content::read::{Text, given, says_none};
use crate::content::reader::{Reader, filled};
use crate::content::service::Service;
use crate::content::values::span::{self, DAY, Span};
use crate::content::values::{days, money, response_time::ResponseTime};
use crate::content::words::Need;
use std::collections::{BTreeMap, BTreeSet};

pub struct Visits {
    pub branch: Option<String>,
    own_time: Option<ResponseTime>,
    /// Whether the firm's and a service's arrival times hold here.
    has_usual_time: bool,
    is_by_timetable: bool,
    days: Vec<usize>,
    times: Option<Vec<Span>>,
    /// In the owner's words, from which no date can be worked out.
    dates: Option<String>,
    pub travel: Option<u64>,
    /// The ids of prices that involve no journey here.
    shop_jobs: Vec<String>,
}

impl Visits {
    pub fn read(reader: &mut Reader, file: &CityFile, known: &Known) -> Self {
        let typed = given(&file.response_minutes);
        let time = typed.filter(|field| !says_none(field));
        let days = file.visit_days.iter().flat_map(|day| visit_days(reader, day, known));
        let days = Vec::from_iter(BTreeSet::from_iter(days));
        let times = reader.optional(&file.visit_times, span::parse).filter(|it| !it.is_empty());
        let dates = reader.optional_text(&file.visit_dates);
        // A town that is visited by timetable is seldom as near as the rest.
        let is_by_timetable = (1..7).contains(&days.len()) || times.is_some() || dates.is_some();
        Self {
            has_usual_time: time.is_some() || !(is_by_timetable || typed.is_some()),
            days,
            times,
            dates,
            is_by_timetable,
            branch: filled(&file.branch).map(|id| reader.reference("branch", id, known.branch_ids)),
            own_time: time.and_then(|field| reader.response_time(Some(field))),
            travel: given(&file.travel_charge).map(|it| reader.scalar(it, money::pence)),
            shop_jobs: shop_jobs(file, known),
        }
    }

    /// The facts on the town's own pages.
    pub fn for_town(&self, known: &Known) -> (Placeholders, Local) {
        let (facts, mut local) = self.applied(self.own_time, known);
        if !facts.is_like(&known.templates.facts) {
            let summary = |service: &Service| {
                let text = self.for_service(service, known).0.try_fill(&service.typed_description);
                let text = text.unwrap_or_default();
                (text != service.description).then(|| (service.slug.clone(), text))
            };
            let with_facts = known.services.iter().filter(|it| it.typed_description.contains("{{"));
            local.summaries = Some(BTreeMap::from_iter(with_facts.filter_map(summary)));
        }
        (facts, local)
    }

    /// The facts for one service there. Of two arrival times, the longer is the one to promise.
    pub fn for_service(&self, service: &Service, known: &Known) -> (Placeholders, Local) {
        if !service.done_at.is_visit() {
            let mut facts = known.templates.facts.clone();
            self.set_branch(&mut facts);
            let local = service.adjust(&mut facts);
            return (facts, local);
        }
        let times = self.own_time.into_iter().chain(service.own_time);
        let (mut facts, local) = self.applied(times.max_by_key(|time| time.most), known);
        if service.is_booked {
            facts.remove_response_time();
        }
        (facts, local)
    }

    fn applied(&self, time: Option<ResponseTime>, known: &Known) -> (Placeholders, Local) {
        let mut facts = known.templates.facts.clone();
        self.set_branch(&mut facts);
        match time.filter(|_| self.has_usual_time) {
            Some(time) => facts.set_response_time(time),
            None if self.has_usual_time => {}
            None => facts.remove_response_time(),
        }
        let mut local = match self.travel {
            Some(pence) => travel::add_to(&mut facts, pence, &known.firm.prices, &self.shop_jobs),
            None => Local::default(),
        };
        facts.set_need(Need::OtherTownsTravel, false);
        facts.set_need(Need::TimeVaries, false);
        // With no charge by the mile, the other towns' charges are nothing to this one.
        if facts.get("travel").is_empty() {
            facts.set_need(Need::Travel, false);
        }
        if self.is_by_timetable {
            self.set_timetable(&mut facts, &mut local, known);
        }
        (facts, local)
    }

    fn set_timetable(&self, facts: &mut Placeholders, local: &mut Local, known: &Known) {
        let hours = &known.firm.hours;
        let week = hours.visits.as_ref().or(hours.week.as_ref());
        let is_worked = |day: &usize| week.is_none_or(|week| !week.days[*day].is_empty());
        let days = match self.days.is_empty() {
            true => (0..7).filter(is_worked).collect(),
            false => self.days.clone(),
        };
        let own = self.times.as_ref().map(|times| Week::every_day(times));
        let label = match &self.times {
            Some(times) => format!("{}, {}", days::plural(&days), span::label(times)),
            None => days_label(&days, week),
        };
        if let Some(week) = own.as_ref().or(week) {
            let usual = &known.firm.prices.rates;
            let charged = rates::charged(usual, week, &days);
            let here = local.rates.as_ref().unwrap_or(usual).iter().zip(usual);
            let here = here.filter(|(_, usual)| charged.contains(&usual.pence));
            local.rates = Some(here.map(|(rate, _)| rate.on_days(&days)).collect());
        }
        facts.set("visit_days", label);
        facts.set_need(Need::VisitDays, true);
        // Help by timetable is no emergency service.
        facts.set_need(Need::Emergency, false);
        (local.visit_days, local.visit_times) = (Some(days), self.times.clone());
        if let Some(dates) = &self.dates {
            facts.set("visit_dates", dates.trim_end_matches('.'));
            facts.remove_response_time();
            // Nobody is called out there, and no day is sure to be one of them.
            facts.remove_rates();
            facts.set_need(Need::Rates, false);
            (local.visit_days, local.rates) = (Some(Vec::new()), Some(Vec::new()));
        }
    }

    /// The branch's number becomes `{{phone}}`.
    fn set_branch(&self, facts: &mut Placeholders) {
        let own = self.branch.as_ref().and_then(|id| facts.phone(&format!("branch.{id}.phone")));
        if let Some(phone) = own.cloned() {
            facts.set_phone("phone", &phone);
        }
    }
}

/// Hours that run past midnight belong to the day before, which "Fridays" alone would not say.
fn days_label(visited: &[usize], week: Option<&Week>) -> String {
    let mut spans = week.iter().flat_map(|week| visited.iter().flat_map(|day| &week.days[*day]));
    match week.is_some() && spans.all(|span| span.end > DAY && span.start >= DAY / 2) {
        true => format!("{} nights", days::names(visited)),
        false => days::plural(visited),
    }
}

/// A page for this town may give a visit a price that is otherwise the shop's alone.
fn shop_jobs(file: &CityFile, known: &Known) -> Vec<String> {
    let is_visit =
        |slug: &str| known.services.iter().any(|it| it.slug == slug && it.done_at.is_visit());
    let pages = file.service_page.iter().filter(|page| is_visit(page.service.get_ref().trim()));
    let of_visits = Vec::from_iter(pages.filter_map(|page| filled(&page.price)));
    let is_in_shop = |id: &&String| of_visits.iter().all(|it| it.get_ref().trim() != *id);
    known.shop_jobs.iter().filter(is_in_shop).cloned().collect()
}

/// Only days on which the firm makes visits at all.
fn visit_days(reader: &mut Reader, field: &Text, known: &Known) -> Vec<usize> {
    let hours = &known.firm.hours;
    let week = hours.visits.as_ref().or(hours.week.as_ref());
    let is_worked = |day: &usize| *day < 7 && week.is_none_or(|week| !week.days[*day].is_empty());
    let named = reader.parsed(field, days::parse);
    let worked = Vec::from_iter(named.iter().copied().filter(is_worked));
    // The hours are a stand-in while `site.toml` cannot be read.
    if worked.is_empty() && !named.is_empty() && known.branch_ids.is_some() {
        let cause = msg![Part::typed(field), " is not a day of the week on which you make visits"];
        reader.error(
            field,
            Fault::new(cause, "choose another day, or change your hours", Owner::Same),
        );
    }
    worked
}
