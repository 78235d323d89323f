//! An amount that is given as the firm's, but is none of its prices.

use super::sentence::{Sentence, Voice};
use super::{Finding, contradiction};
use crate::content::firm::prices::NamedPrice;
use crate::content::go_live::{facts::Facts, meaning, pattern::words};
use crate::content::message::{Message, Part, msg};
use crate::content::problem::Code;
use crate::content::quote::Quote;
use crate::content::values::money;

const WITH_VAT_PERCENT: u64 = 120;

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let amount = words!(r"£ ?(\d+(?:,\d{3})*(?:\.\d\d)?)|(\d+) (?:pounds|quid)");
    let other_money = words!(
        r"cash|valuables|jewellery|insured|insurance|liability|fines?|fined|penalty|excess|worth|million
        |payments? (?:over|under|above|below)|hospice|charity|donat\w+|raised|salary|wages?|a year|per annum|(?:off|discount|voucher|saves?|saving)"
    );
    let job = words!(
        r"call~outs?|labour|lock~outs?|chang\w+|repair\w*|fitted|fitting|install\w+|replace\w+|cut|cutting
        |rates?|charges?|fees?|prices?|visits?|assessments?|surveys?|entry|opening|opened|programm\w+"
    );
    let part = words!(
        r"cylinders?|padlocks?|locks?|deadlocks?|handles?|safes?|parts?|gearbox\w*|mechanisms?|batter\w+|spray|chains?|bolts?|fobs?"
    );
    let estimate =
        words!(r"typical\w*|average|expect to pay|to buy|retail\w*|in the shops|online|DIY");
    let judge = |found: regex::Captures<'a>| {
        let phrase = found.get(0)?.as_str();
        let typed = money::pence(found.get(1).or(found.get(2))?.as_str()).ok()?;
        let around = sentence.around(phrase);
        let is_firms = sentence.is_about_firm(phrase) == Some(true);
        let is_price = job.is_match(around)
            || !part.is_match(around)
                && (is_firms
                    || sentence.voice == Voice::Advert
                    || around.len() < phrase.len() + 20);
        let is_claim = is_price
            && sentence.advertises(phrase)
            && !other_money.is_match(around)
            && (is_firms || !estimate.is_match(around));
        is_claim.then(|| compare(sentence, phrase, typed, facts))?
    };
    amount.captures_iter(sentence.text).filter_map(judge).collect()
}

fn compare<'a>(
    sentence: Sentence<'a>,
    phrase: &'a str,
    typed: u64,
    facts: &Facts,
) -> Option<Finding<'a>> {
    let quote = Quote::new(sentence.before(phrase), phrase, sentence.after(phrase));
    let (prices, around) = (&facts.firm.prices, sentence.around(phrase));
    let names_fee = words!(r"call~out fee (?:is|of) $").is_match(&quote.before);
    let is_true = match prices.call_out_fee.filter(|_| names_fee) {
        Some(fee) => fee == typed,
        None if follows_from_facts(sentence, phrase, typed, facts) => true,
        None if facts.charged.contains(&money::label(typed)) && meaning::looks_back(&quote) => true,
        None if prices.named.iter().any(|price| price.pence == typed) => {
            return without_travel(sentence, phrase, typed, facts);
        }
        None => false,
    };
    (!is_true).then(|| {
        let travel = sentence.home_town(facts).map_or(0, |town| town.travel);
        let fix = advice(&quote, typed, travel, facts);
        contradiction(phrase, &related(around, travel, facts), "you have no such price", fix)
            .with_code(Code::StrayPrice(quote))
    })
}

/// A town's travel charge, a price with that added, or a trade price with its VAT.
fn follows_from_facts(sentence: Sentence, phrase: &str, typed: u64, facts: &Facts) -> bool {
    let named = &facts.firm.prices.named;
    let towns = match mentions_travel(sentence.around(phrase)) {
        true if sentence.home_town(facts).is_none() => facts.towns.iter().collect(),
        _ => sentence.towns(phrase, facts),
    };
    let with_travel = |travel: u64| {
        let mut visits = named.iter().filter(|price| is_for_visit(price, facts));
        typed == travel || visits.any(|price| price.pence + travel == typed)
    };
    towns.iter().any(|town| town.travel > 0 && with_travel(town.travel))
        || plus_vat(facts).any(|price| price.pence * WITH_VAT_PERCENT / 100 == typed)
}

/// On the page of a town that pays for the journey, the listed price is not the whole of it.
fn without_travel<'a>(
    sentence: Sentence<'a>,
    phrase: &'a str,
    typed: u64,
    facts: &Facts,
) -> Option<Finding<'a>> {
    let town = sentence.home_town(facts).filter(|town| town.travel > 0)?;
    let (around, charge) = (sentence.around(phrase), money::label(town.travel));
    let mut same = facts.firm.prices.named.iter().filter(|price| price.pence == typed);
    let is_short = same.all(|price| is_for_visit(price, facts));
    (is_short && !mentions_travel(around) && !around.contains(&charge)).then(|| {
        let fact = format!("a visit to {} costs {charge} more, for travel", town.name);
        let fix = format!("give the whole price, {}", money::label(typed + town.travel));
        contradiction(phrase, &related(around, town.travel, facts), fact, fix)
    })
}

fn mentions_travel(text: &str) -> bool {
    text.to_lowercase().contains("travel")
}

fn is_for_visit(price: &NamedPrice, facts: &Facts) -> bool {
    let id = price.placeholder.strip_prefix("price.");
    id.is_some_and(|id| !facts.shop_jobs.iter().any(|job| job == id))
}

/// The prices for business customers.
pub fn plus_vat(facts: &Facts) -> impl Iterator<Item = &NamedPrice> {
    let prices = &facts.firm.prices;
    prices.named.iter().filter(|price| {
        let id = price.placeholder.strip_prefix("price.");
        prices.jobs.iter().any(|job| job.plus_vat && Some(job.id.as_str()) == id)
    })
}

/// The prices that the sentence could be about, in an order that the list's does not affect.
fn related(text: &str, travel: u64, facts: &Facts) -> String {
    let named = facts.firm.prices.named.iter();
    let named = named.filter(|it| meaning::names(text, it) || meaning::touches(text, &it.label));
    let mut all =
        Vec::from_iter(named.map(|it| format!("{} {}", it.label, money::label(it.pence))));
    all.sort();
    all.extend((travel > 0).then(|| format!("travel {}", money::label(travel))));
    format!("prices: {}", if all.is_empty() { "none for this".into() } else { all.join(", ") })
}

/// A price fits if the sentence names it, it is one amount, and the figure is within double or half of it.
fn advice(quote: &Quote, typed: u64, travel: u64, facts: &Facts) -> Message {
    let named = facts.firm.prices.named.iter();
    let named = named.filter(|price| price.is_whole && meaning::is_price_of(quote, price));
    let here = named.map(|it| (it, it.pence + if is_for_visit(it, facts) { travel } else { 0 }));
    let near = here.filter(|(_, pence)| (pence / 2..=pence * 2).contains(&typed));
    let add = msg!["add the price under ", Part::Section("prices")];
    match near.max_by_key(|(price, _)| price.placeholder != "price.day") {
        Some((price, pence)) => {
            msg![Part::use_fact(&price.placeholder), " for ", money::label(pence), ", or ", add]
        }
        None => msg!["correct it, or ", add],
    }
}
