//! When the firm says that it is open.

use super::sentence::{Sentence, Voice};
use super::{Finding, contradiction};
use crate::content::go_live::facts::{Facts, Town};
use crate::content::go_live::opening::{Opening, clock_times};
use crate::content::go_live::pattern::words;
use crate::content::message::{Part, msg};
use crate::content::values::days::{self, BANK_HOLIDAYS, NAMES};
use crate::content::values::span::{ALL_DAY, DAY, Span};
use regex::Regex;
use std::borrow::Cow;

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let finders = [all_hours, nights, every_day, named_days, times];
    let meant = meant_by(sentence, facts);
    // One finding is enough, since the cure for each is the same.
    let mut found =
        meant.iter().map(|hours| finders.into_iter().find_map(|find| find(sentence, hours, facts)));
    // Words that are true of any hours that they may mean are true.
    let Some(phrase) = found.next().flatten().filter(|it| found.all(|other| other == Some(it)))
    else {
        return Vec::new();
    };
    let hours = &meant[0];
    let closed = if hours.has_closures { ", apart from your closures" } else { "" };
    let fact = format!("your {} are {}{closed}", hours.name, hours.text);
    let mut despite = Vec::from_iter(meant.iter().map(|it| format!("{}: {}", it.name, it.text)));
    despite.dedup();
    if hours.has_closures && every_day(sentence, hours, facts) == Some(phrase) {
        despite.push("closures".into());
    }
    let office = facts.firm.hours.office.as_ref();
    let fix = match office.filter(|_| words!("office").is_match(sentence.text)) {
        Some(office) => {
            despite.push(format!("office hours: {}, {}", office.days, office.times));
            msg![Part::use_fact("office_hours")]
        }
        None => msg![Part::use_fact(&hours.placeholder), ", or remove it"],
    };
    vec![contradiction(phrase, &despite.join("; "), fact, fix)]
}

/// The hours that the sentence speaks of, or all that it might. There is at least one.
fn meant_by<'f>(sentence: Sentence, facts: &'f Facts) -> Vec<Cow<'f, Opening>> {
    if let Some(hours) = sentence.line(facts).and_then(|line| line.hours.as_ref()) {
        return vec![Cow::Borrowed(hours)];
    }
    let says = |pattern: &Regex| pattern.is_match(sentence.text);
    let (calls, shop) = (Cow::Borrowed(&facts.calls), facts.shop.as_ref().map(Cow::Borrowed));
    let names_shop = shop.is_some() && says(words!("shops?|counter"));
    let names_calls = says(words!(r"answer\w*|ring|calls?|phone|line|office|branch\w*"));
    let all = [
        (Some(calls), names_calls || names_shop && facts.has_branches),
        (shop, names_shop),
        (Some(visits(sentence, facts)), says(words!(r"come out|attend\w*|visit\w*"))),
    ];
    let names_none = all.iter().all(|(_, is_named)| !is_named);
    all.into_iter()
        .filter_map(|(hours, is_named)| hours.filter(|_| is_named || names_none))
        .collect()
}

/// On the page of a town with days of its own, only those.
fn visits<'f>(sentence: Sentence, facts: &'f Facts) -> Cow<'f, Opening> {
    let mut hours = Cow::Borrowed(&facts.visits);
    if let Some(Town { name, days: Some(own), .. }) = sentence.home_town(facts) {
        let hours = hours.to_mut();
        let week = hours.week.get_or_insert_with(|| vec![vec![ALL_DAY]; NAMES.len()]);
        (0..7).filter(|day| !own.contains(day)).for_each(|day| week[day].clear());
        hours.name = format!("visits to {name}");
        hours.text = format!("on {}", days::plural(own));
        hours.placeholder = "visit_days".into();
    }
    hours
}

fn phrases<'a>(pattern: &'static Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    pattern.find_iter(text).map(|found| found.as_str())
}

/// Tells "we answer day and night" from "our locks protect you day and night".
fn is_about_service(sentence: Sentence, phrase: &str) -> bool {
    let service = words!(
        r"open|closed?|answer\w*|call\w*|ring|\{\{\w*phone\}\}|phone|line|come|attend\w*|available|help|reach|work|here
        |locksmiths?|lock~outs?|locked out|service|emergenc\w+|repairs?|respon\w+|on (?:our|my) way|operate|trade"
    );
    let product =
        words!(r"protects?|guards?|monitor\w*|record\w*|watch\w*|burning|left|stays?|kept|keeps?");
    let around = sentence.around(phrase);
    let is_product = product.is_match(super::sentence::clause_ending(sentence.before(phrase)));
    !is_product && (sentence.voice == Voice::Advert || service.is_match(around))
}

fn all_hours<'a>(sentence: Sentence<'a>, hours: &Opening, _: &Facts) -> Option<&'a str> {
    let trade_term = words!(
        r"24 ?(?:/|x|-) ?7|twenty~four~seven|(?:24|twenty~four)~(?:hours?|hrs?) (?:a|per|every) day
        |(?:open|available|on call|answered) (?:24|twenty~four)~(?:hours?|hrs?)
        |(?:24|twenty~four)~(?:hour|hr|h)(?: \w+)?
            \x20(?:locksmiths?|emergenc\w+|services?|call~outs?|lock~outs?|entry|help|line|cover|response|support|assistance|repairs?)
        |^24~(?:hours?|hrs?)$|never closed?|always (?:open|on call)"
    );
    let turn_of_phrase = words!(
        r"a?round~the~clock|day (?:and|or|&) night|night (?:and|or) day|(?:at )?any hour|at all hours|whatever the (?:hour|time)
        |any time of (?:the )?(?:day|night)|all day and all night
        |(?:call|ring|phone)(?: us| me)?(?: at)? any~time"
    );
    let text = sentence.text;
    let is_true = |phrase: &str| match &hours.week {
        None => trade_term.is_match(&hours.text) || turn_of_phrase.is_match(&hours.text),
        Some(week) => {
            let named = days_in(sentence.around(phrase));
            let days = if named.is_empty() { (0..7).collect() } else { named };
            days.into_iter().all(|day| week[day] == [ALL_DAY])
        }
    };
    let is_bounded = |phrase: &str| {
        phrase.ends_with("time")
            && words!("^ (?:between|from|during|before|until|within)")
                .is_match(sentence.after(phrase))
    };
    phrases(trade_term, text)
        .filter(|phrase| sentence.advertises(phrase))
        .chain(phrases(turn_of_phrase, text).filter(|p| sentence.claims(p) && !is_bounded(p)))
        .find(|phrase| {
            !is_true(phrase) && (phrase.len() == text.len() || is_about_service(sentence, phrase))
        })
}

fn nights<'a>(sentence: Sentence<'a>, hours: &Opening, _: &Facts) -> Option<&'a str> {
    const TWO_AM: u16 = 120;
    let at_night = words!(
        r"all night|through(?:out)? the night|(?:the )?small hours|night~(?:time )?(?:lock~outs|call~outs|calls|service)
        |(?:come out|work|answer(?: the phone| calls)?|attend|are open|am open|available|on call)
            \x20(?:at night|nights|overnight|in the middle of the night|after midnight)
        |^nights(?:,| and)[ \w,]* covered"
    );
    let is_open = |open: &Span| open.has(TWO_AM) || open.has(TWO_AM + DAY);
    if hours.week.as_ref()?.iter().flatten().any(is_open) {
        return None;
    }
    phrases(at_night, sentence.text).find(|p| sentence.claims(p) && is_about_service(sentence, p))
}

fn every_day<'a>(sentence: Sentence<'a>, hours: &Opening, facts: &Facts) -> Option<&'a str> {
    let week = hours.week.as_ref()?;
    let all_year = words!(
        r"365(?: days)?|every day of the year|(?:including|even on|open on) Christmas(?: Day)?"
    );
    let all_week = words!(
        r"(?:7|seven)~days?(?: a | per |-a-)week|(?:open|available|on call) (?:every day|daily|7 days|seven days)|every day of the week"
    );
    let shuts_weekly = week[..7].iter().any(Vec::is_empty);
    let shuts_yearly = shuts_weekly || week[BANK_HOLIDAYS].is_empty() || hours.has_closures;
    let is_true_of_christmas =
        |phrase: &&str| phrase.contains("Christmas") && !facts.shuts_at_christmas;
    let yearly =
        phrases(all_year, sentence.text).filter(|p| shuts_yearly && !is_true_of_christmas(p));
    yearly.chain(phrases(all_week, sentence.text).filter(|_| shuts_weekly)).find(|phrase| {
        sentence.claims(phrase)
            && is_about_service(sentence, phrase)
            && !words!("except|apart from|other than|but|guarantee\\w*")
                .is_match(sentence.around(phrase))
    })
}

fn named_days<'a>(sentence: Sentence<'a>, hours: &Opening, _: &Facts) -> Option<&'a str> {
    const DAYS: &str = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|bank holidays?)";
    let week = hours.week.as_ref().filter(|_| !is_one_off(sentence.text))?;
    let stated = words!(
        r"(?:(open|work|available|on call|come out|answer|including|even)|closed|shut)(?: on| at| every| all day| from)* ",
        DAYS,
        r"(?:(?:,| and| or| to| &)(?: on| at)? ",
        DAYS,
        ")*"
    );
    stated.captures_iter(sentence.text).find_map(|found| {
        let (phrase, says_open) = (found.get(0)?.as_str(), found.get(1).is_some());
        let is_open = |day: &usize| !week[*day].is_empty();
        // Saturday alone makes "at weekends" true.
        let weekend_is_kept = words!("weekends?").is_match(phrase) && [5, 6].iter().any(is_open);
        let days = days_in(phrase).into_iter();
        let mut days = days.filter(|day| !(says_open && weekend_is_kept && (5..=6).contains(day)));
        let is_premises = words!("office|shops?|counter|branch\\w*|workshop|showroom")
            .is_match(sentence.before(phrase))
            && hours.placeholder != "shop_hours";
        let is_false = days.any(|day| is_open(&day) != says_open) && !is_premises;
        (is_false && sentence.claims(phrase) && (!says_open || is_about_service(sentence, phrase)))
            .then_some(phrase)
    })
}

fn times<'a>(sentence: Sentence<'a>, hours: &Opening, facts: &Facts) -> Option<&'a str> {
    let opening = words!(
        r"open|opens|opening|closes?|shuts?|hours|answer\w*|on call|available|work|take calls|ring|call"
    );
    let bound = words!(
        r"(?:from|until|till|til|to|between|and|(?:opens?|closes?|shuts?) at|open|hours(?: are)?:?|days?:?,?) $|^$|\d+ ?(?:[ap]m)? ?(?:-|–) ?$"
    );
    let text = sentence.text;
    if is_one_off(text) || !opening.is_match(text) {
        return None;
    }
    let may_be_a_rate = words!(r"rates?|costs?|charge\w*|price\w*|£\d+").is_match(text);
    let is_known = |minute: &u16| {
        hours.times.contains(minute) || may_be_a_rate && facts.rate_times.contains(minute)
    };
    let stated = clock_times(text).filter(|(phrase, minute)| {
        !is_known(minute) && {
            let starts_range = words!(r"^ ?(?:-|–|to) ?\d\w*").is_match(sentence.after(phrase));
            starts_range || bound.is_match(sentence.before(phrase))
        }
    });
    stated.map(|(phrase, _)| phrase).find(|phrase| {
        sentence.claims(phrase)
            || opening.find(text).is_some_and(|f| f.start() == 0) && sentence.advertises(phrase)
    })
}

/// A notice about one date is meant to differ from the usual hours.
fn is_one_off(text: &str) -> bool {
    words!(
        r"\d+(?:st|nd|rd|th)|\d+ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*|today|tomorrow
        |(?:this|next) (?:week\w*|\w+day)|christmas|easter|new year"
    )
    .is_match(text)
}

/// Monday is 0.
fn days_in(text: &str) -> Vec<usize> {
    let text = text.to_lowercase();
    let mut days: Vec<_> =
        (0..NAMES.len()).filter(|day| text.contains(&NAMES[*day].to_lowercase())).collect();
    days.extend((0..5).filter(|_| text.contains("weekday")));
    days.extend((5..7).filter(|_| text.contains("weekend")));
    days
}
