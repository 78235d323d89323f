//! What the journey adds to a price.

use super::jobs::WITH_TRAVEL;
use super::prices::{Amounts, Prices};
use super::settings::TravelFields;
use crate::content::local::Local;
use crate::content::placeholders::Placeholders;
use crate::content::price_terms::PriceTerms;
use crate::content::reader::Reader;
use crate::content::values::money;
use crate::content::words::Need;

/// The charge by the mile, which holds wherever a town has no charge of its own.
pub fn read(reader: &mut Reader, amounts: &mut Amounts, fields: &TravelFields) {
    let pence = amounts.read(reader, &fields.per_mile, "travel", "travel mile mileage");
    if let Some(named) = amounts.0.last_mut().filter(|_| pence.is_some()) {
        named.is_whole = false;
    }
    let beyond = match fields.beyond_miles {
        None | Some(0) => String::new(),
        Some(1) => " beyond the first".into(),
        Some(miles) => format!(" beyond {miles} miles"),
    };
    let rate = money::label(pence.unwrap_or_default());
    reader.placeholders.set("travel", format!("{rate} a mile{beyond}"));
    reader.placeholders.set_need(Need::Travel, true);
}

/// Puts a town's own charge into every price for a visit, in its text and in what it shows.
/// `in_shop` are the ids of jobs that involve no journey.
pub fn add_to(facts: &mut Placeholders, travel: u64, prices: &Prices, in_shop: &[String]) -> Local {
    facts.set_need(Need::Travel, false);
    if travel == 0 {
        return Local::default();
    }
    let charge = money::label(travel);
    facts.set_need(Need::TownTravel, true);
    facts.set("travel_charge", &charge);
    if !prices.rates.is_empty() {
        facts.set("rates", format!("{}, plus {charge} for travel", facts.get("rates")));
    }
    for rate in prices.named.iter().filter(|price| price.is_rate) {
        let terms = PriceTerms { is_starting_price: false, unit: Some(WITH_TRAVEL.into()) };
        facts.set(&rate.placeholder, money::label(rate.pence + travel));
        facts.set_terms(&rate.placeholder, terms);
    }
    let jobs = prices.jobs.iter().map(|job| match in_shop.contains(&job.id) {
        true => job.clone(),
        false => job.with_travel(travel),
    });
    let jobs = Vec::from_iter(jobs);
    jobs.iter().for_each(|job| job.set_placeholder(facts));
    let rates = prices.rates.iter().map(|rate| rate.raised_by(travel)).collect();
    Local { rates: Some(rates), jobs: Some(jobs), ..Local::default() }
}
