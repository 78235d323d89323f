//! How soon the firm arrives, and how long its work is guaranteed.

use super::sentence::Sentence;
use super::{Finding, contradiction};
use crate::content::go_live::{facts::Facts, pattern::words};
use crate::content::message::{Part, field_under, msg};

const COUNT: &str = r"(?:\d+|an?|the|one|two|three|five|six|ten|twelve|fifteen|twenty|thirty|forty|forty~five|sixty|ninety)";

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    arrival(sentence, facts).into_iter().chain(guarantee(sentence, facts)).collect()
}

fn arrival<'a>(sentence: Sentence<'a>, facts: &Facts) -> Option<Finding<'a>> {
    let duration =
        words!(r"(?:half an|(?:\d+ ?(?:~|to) ?)?", COUNT, r")~(?:minutes?|mins?|hours?)");
    let leads_in = words!(
        r"(?:(?:arriv(?:e|es|ing)|with you|be there|(?:are|we're|am|I'm)(?: \w+)? there|get there|reach(?:es)?|get to|come out|out to you
            |on~site|on the scene|at your (?:door|home|property)|attend|respond)(?: (?:\w|')+){0,4} (?:within|in|inside)
        |(?:response|arrival)(?: times?)?(?: is| of| are| averages|:| within| in)+)
        (?: (?:about|around|under|just|only|less than|as little as|usually|typically|roughly))* $"
    );
    let follows = words!(r"^(?: \w+)? (?:response|arrival|call~out|away)");
    let not_a_visit = words!(
        r"e-?mails?|messages?|repl\w+|complaints?|enquir\w+|(?:once|when|after) (?:we|I) arrive"
    );
    let promised = facts.response_time(sentence.place);
    duration.find_iter(sentence.text).map(|found| found.as_str()).find_map(|phrase| {
        let (before, after) = (sentence.before(phrase), sentence.after(phrase));
        let is_arrival = (leads_in.is_match(before) || follows.is_match(after))
            && !not_a_visit.is_match(before)
            && !words!("^ of (?:arriv|getting)\\w*").is_match(after);
        // A slower promise than the fact is kept whenever the fact is.
        let claimed = minutes(phrase).filter(|_| is_arrival && sentence.advertises(phrase))?;
        match promised {
            Some(time) => (claimed < time.most.into()).then(|| {
                let fact = format!("the response time is {time}");
                contradiction(
                    phrase,
                    &format!("response time: {time}"),
                    fact,
                    Part::use_fact("response_time"),
                )
            }),
            None => Some(contradiction(
                phrase,
                "response time: none",
                "you promise no arrival time",
                "take it out",
            )),
        }
    })
}

fn guarantee<'a>(sentence: Sentence<'a>, facts: &Facts) -> Option<Finding<'a>> {
    let promise = words!(
        "(?:",
        COUNT,
        r"~(?:day|week|month|year)s?'?s?|lifetime)(?: (?:workmanship|labour|parts|and|full|written|repair))* (?:guarantee|warranty)
        |(?:guarantee[ds]?|warranty)(?: (?:\w|')+){0,4}? (?:for|of|lasts|is)(?: a full| up to)? (?:life|",
        COUNT,
        "~(?:day|week|month|year)s?)"
    );
    let phrase = promise.find(sentence.text)?.as_str();
    let is_makers = words!(r"manufacturer'?s?|maker'?s?").is_match(sentence.around(phrase))
        || words!("warranty").is_match(phrase)
            && sentence.is_about_firm(phrase).is_none()
            && words!("locks?|cylinders?|safes?|doors?|parts").is_match(sentence.before(phrase));
    if is_makers || !sentence.advertises(phrase) {
        return None;
    }
    let Some(own) = &facts.guarantee else {
        let fix = msg![
            "set ",
            field_under("guarantee", "promises"),
            " and ",
            Part::use_fact("guarantee"),
            ", or remove it"
        ];
        return Some(contradiction(phrase, "guarantee: none", "you give no guarantee", fix));
    };
    let fact = format!("the guarantee is {own}");
    let is_stated = lengths(own).any(|days| lengths(phrase).any(|claimed| claimed == days));
    (!is_stated).then(|| {
        contradiction(phrase, &format!("guarantee: {own}"), fact, Part::use_fact("guarantee"))
    })
}

/// The longest that "30-45 minutes" or "half an hour" allows.
fn minutes(text: &str) -> Option<u32> {
    let found =
        words!("(half )?(", COUNT, ")~(?:(hours?)|minutes?|mins?)").captures_iter(text).last()?;
    let unit = found.get(3).map_or(1, |_| if found.get(1).is_some() { 30 } else { 60 });
    Some(number(&found[2]).saturating_mul(unit))
}

/// Each length of time in `text`, in days of which a month has 30.
fn lengths(text: &str) -> impl Iterator<Item = u32> {
    let length = words!("(", COUNT, ")~(?:(d)ay|(w)eek|(m)onth|year)s?|life(?:time)?");
    length.captures_iter(text).map(|found| {
        let unit =
            [(2, 1), (3, 7), (4, 30)].into_iter().find(|(group, _)| found.get(*group).is_some());
        let count = found.get(1).map_or(u32::MAX, |count| number(count.as_str()));
        count.saturating_mul(unit.map_or(360, |(_, days)| days))
    })
}

fn number(count: &str) -> u32 {
    let named = |word: &str| match word {
        "two" => 2,
        "three" => 3,
        "five" => 5,
        "six" => 6,
        "ten" => 10,
        "twelve" => 12,
        "fifteen" => 15,
        "twenty" => 20,
        "thirty" => 30,
        "forty" => 40,
        "sixty" => 60,
        "ninety" => 90,
        _ => 1,
    };
    count.parse().unwrap_or_else(|_| count.to_lowercase().split([' ', '-']).map(named).sum())
}
