//! The call-out fee, surcharges and VAT.

use super::sentence::Sentence;
use super::{Finding, amounts, contradiction};
use crate::content::firm::settings::Vat;
use crate::content::go_live::{facts::Facts, meaning, pattern::words};
use crate::content::message::{Part, field_under, msg};
use crate::content::values::money;

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let finders = [amounts::find, call_out_fee, surcharges, vat];
    finders.into_iter().flat_map(|find| find(sentence, facts)).collect()
}

fn call_out_fee<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let fix = msg![Part::use_fact("call_out_terms"), ", which is a whole sentence"];
    let text = sentence.text;
    if facts.firm.no_call_out_fee {
        let charged =
            words!(r"(?:our|my|we charge an?|I charge an?|there is an?) call~out (?:fee|charge)");
        let found = charged.find(text).map(|found| found.as_str());
        let found = found.filter(|phrase| sentence.advertises(phrase));
        return Vec::from_iter(
            found.map(|p| {
                contradiction(p, "call-out fee: none", "you promise no call-out fee", fix)
            }),
        );
    }
    let waived = words!(
        r"(?:no|zero|without an?|(?:never|not|\w+n't) (?:charge|pay|have|add) (?:you )?(?:an?|any))
            \x20(?:hidden or )?call~out (?:fee|charge|cost)s?
        |only pay if|free call~outs?|call~outs? (?:is|are) free|no (?:fix|entry),? no (?:fee|charge)
        |(?:no charge|not charge|\w+n't charge) (?:for (?:the |a )?call~outs?|to come out|for coming out)"
    );
    let nothing = words!(
        r"(?:owe|pay|costs?|charged?)(?: you| us| me)? nothing|nothing to pay|no charge|free of charge
        |(?:not|\w+n't) (?:pay|owe|cost you|be charged)(?: us| me)? (?:a penny|anything|a thing)"
    );
    let declining = words!(
        r"declin\w+|turn\w* (?:it |us |me |the \w+ )?down|say no|(?:not|\w+n't) (?:to )?(?:go ahead|accept)
        |walk away|refuse|^you owe nothing\.?$"
    );
    let on_declining = nothing.find(text).filter(|_| declining.is_match(text));
    // The negative is the claim here, and "if you do not go ahead" must not cancel it.
    let is_claim = |phrase: &&str| match on_declining {
        Some(_) => sentence.is_about_firm(phrase) != Some(false),
        None => sentence.advertises(phrase),
    };
    let fact = match facts.firm.prices.call_out_fee {
        Some(fee) => msg!["the call-out fee is ", money::label(fee)],
        None => msg![Part::field("no_call_out_fee"), " is not one of your promises"],
    };
    let fee = facts.firm.prices.call_out_fee.map_or("not stated".into(), money::label);
    let despite = format!("call-out fee: {fee}");
    let found = waived.find(text).or(on_declining).map(|found| found.as_str()).filter(is_claim);
    Vec::from_iter(found.map(|phrase| contradiction(phrase, &despite, fact, fix)))
}

fn surcharges<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let flat = words!(
        r"(?:no (?:extra|surcharges?|premium)|(?:not|\w+n't|never) (?:charge|cost|pay) (?:any )?(?:more|extra)
        |same (?:price|rate)|(?:costs?|charge) the same|no (?:\w+ ){1,4}surcharges?|is charged like)"
    );
    let dearer = [
        (facts.dearer_at_weekends, words!("weekends?|saturdays?|sundays?|every day|all week")),
        (facts.dearer_on_bank_holidays, words!("bank holidays?")),
        (facts.has_timed_rate, words!("day (?:or|and) night|at night|evenings?|any hour")),
    ];
    let is_dearer = || dearer.iter().any(|(is, when)| *is && when.is_match(sentence.text));
    let found = flat.find(sentence.text).map(|found| found.as_str());
    let found = found.filter(|phrase| is_dearer() && sentence.advertises(phrase));
    let rates = &facts.firm.prices.rates;
    let mut amounts = Vec::from_iter(rates.iter().map(|rate| money::label(rate.pence)));
    amounts.sort();
    let (despite, fix) = match rates.is_empty() {
        true => ("rates: none".into(), msg!["take it out"]),
        false => (format!("rates: {}", amounts.join(", ")), msg![Part::use_fact("rates")]),
    };
    let mut findings =
        Vec::from_iter(found.map(|phrase| {
            contradiction(phrase, &despite, "another rate applies then", fix.clone())
        }));
    if !facts.has_timed_rate {
        let found =
            words!("night(?:~time)? (?:rate|price)s?").find(sentence.text).map(|f| f.as_str());
        let found = found.filter(|phrase| sentence.advertises(phrase));
        findings.extend(found.map(|p| contradiction(p, &despite, "there is none", fix)));
    }
    findings
}

fn vat<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let none = words!(
        r"no VAT|VAT~free|not (?:VAT~registered|registered for VAT)|(?:not|\w+n't) charge VAT"
    );
    let included = words!(
        r"(?:includ\w+|inclusive of|incl?\.?) VAT|VAT (?:is )?included|(?:are|am|is|we're|I'm) VAT~registered"
    );
    let extra =
        words!(r"(?:plus|exclud\w+|exclusive of|excl?\.?|\+) ?VAT|VAT (?:is )?(?:extra|added)");
    let (untrue, despite, fact) = match facts.firm.prices.vat {
        Vat::Included => ([none, extra], "VAT: included", "your prices include VAT"),
        Vat::Excluded => (
            [none, words!(r"(?:includ\w+|incl?\.?) VAT")],
            "VAT: excluded",
            "your prices exclude VAT",
        ),
        Vat::NotRegistered => {
            ([included, extra], "VAT: not registered", "you are not registered for VAT")
        }
    };
    let is_all_in = |phrase: &str| {
        facts.firm.prices.vat == Vat::Included
            && words!("^ (?:to add|on top|is added|added)").is_match(sentence.after(phrase))
    };
    let is_trade_price = |phrase: &str| {
        let around = sentence.around(phrase);
        extra.is_match(phrase)
            && amounts::plus_vat(facts).any(|price| {
                around.contains(&price.placeholder)
                    || around.contains(&money::label(price.pence))
                    || !around.contains('£') && meaning::touches(around, &price.label)
            })
    };
    let found = untrue.into_iter().filter_map(|claim| Some(claim.find(sentence.text)?.as_str()));
    found
        .filter(|phrase| {
            sentence.advertises(phrase) && !is_all_in(phrase) && !is_trade_price(phrase)
        })
        .map(|phrase| {
            contradiction(
                phrase,
                despite,
                fact,
                msg!["remove it, or correct ", field_under("vat", "prices")],
            )
        })
        .collect()
}
