//! Where the firm says that it works. A place that is only mentioned is no claim.

use super::sentence::Sentence;
use super::{Finding, contradiction};
use crate::content::go_live::{facts::Facts, pattern::words};
use crate::content::message::{CITY, Part, msg};
use crate::content::values::slug::slugify;

/// With fewer cities than this, a firm is not national.
const NATIONAL: usize = 15;

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let finders = [names, districts, nation];
    finders.into_iter().flat_map(|find| find(sentence, facts)).collect()
}

fn names<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let lead = words!(
        r"(?:(?:we|I|\{\{name\}\})(?: also| now| regularly| proudly)? (?:covers?|serves?|work (?:across|throughout)|travel to)
        |serving|covering|areas covered:?|locksmiths?(?: services?)? (?:in|across|throughout)|(?:are|am|we're|I'm) based in)
        (?: all of| the whole of| neighbouring| nearby)?"
    );
    // Counties and regions have no boundary in the content, and the rest are not places.
    let unjudged = words!(
        r"\w+shire|wales|scotland|england|ireland|britain|UK|united|midlands|county|dales|valleys?|anglia|greater
        |kent|essex|surrey|sussex|devon|cornwall|dorset|somerset|norfolk|suffolk|cumbria|gwent|glamorgan|fife|\w+side
        |^(?:north|south|east|west)(?:~(?:east|west))?$|your|an?|all|every|most|any|I|\w+days?|christmas|\w*\d\w*
        |january|february|march|april|may|june|july|august|september|october|november|december|minutes
        |homes?|landlords|agents|tenants|business\w*|customers|emergenc\w+|locks?|doors?|UPVC|yale|chubb|ford|vauxhall"
    );
    let fix = || {
        msg![
            "add it as a ",
            CITY,
            ", or under a ",
            CITY,
            "'s ",
            Part::field("neighbourhoods"),
            ", or ",
            Part::use_fact("town")
        ]
    };
    let leads = lead.find_iter(sentence.text).map(|found| found.as_str());
    leads
        .filter(|lead| sentence.advertises(lead))
        .flat_map(|lead| listed_names(sentence.after(lead)))
        .filter(|name| !unjudged.is_match(name) && !is_known(name, facts))
        .map(|name| {
            contradiction(
                name,
                &format!("not covered: {name}"),
                "that is not a place that you cover",
                fix(),
            )
        })
        .collect()
}

/// The capitalised names that `text` opens with, as in " Ripon, Pateley Bridge and York".
fn listed_names(text: &str) -> Vec<&str> {
    const WORD: &str = r"(?-i:[A-Z](?u:\w*))";
    let name = words!(r"(?:St\.? )?", WORD, r"(?:(?: |-| upon | on |-(?:\w+-){1,2})", WORD, ")*");
    let (mut names, mut end) = (Vec::new(), 0);
    for found in name.find_iter(text) {
        let gap = text[end..found.start()].trim_start_matches("'s").trim_start_matches("’s").trim();
        let joins: &[&str] =
            if names.is_empty() { &[""] } else { &[",", "and", ", and", "&", "or"] };
        if !joins.contains(&gap) {
            break;
        }
        names.push(found.as_str());
        end = found.end();
    }
    let are_makes =
        words!(r"^(?: \w+)? (?:locks|cylinders|safes|keys|cars|vans|vehicles|mechanisms|products)");
    if are_makes.is_match(&text[end..]) { Vec::new() } else { names }
}

/// "Central Leeds" is Leeds, and "Newcastle" is Newcastle upon Tyne.
fn is_known(name: &str, facts: &Facts) -> bool {
    let name = format!("-{}-", slugify(name));
    facts.places.iter().any(|place| name.contains(place) || place.contains(&name))
}

fn districts<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let covering = words!("cover(?:s|ing|ed)?|serv(?:e|es|ing)|postcodes?|locksmiths? in");
    let Some(lead) = covering.find(sentence.text) else { return Vec::new() };
    let district = words!(r"(the )?(?-i:([A-Z]{1,2})(\d\d?)[A-Z]?)( postcodes?| area| district)?");
    let fix = || msg!["add it to a ", CITY, "'s ", Part::field("postcode_areas"), ", or remove it"];
    let judge = |found: regex::Captures<'a>| {
        let (phrase, area) = (found.get(0)?.as_str(), &found[2]);
        let is_road = found.get(1).is_some() && found.get(4).is_none() && area.len() == 1;
        let is_grade = ["A", "FD", "SR", "RC", "IP"].contains(&area)
            && !words!("postcodes?").is_match(lead.as_str());
        let is_excepted =
            words!("except|outside|apart from|beyond").is_match(sentence.before(phrase));
        let is_claim = !is_road
            && !is_grade
            && !is_excepted
            && sentence.claims(phrase)
            && sentence.claims(lead.as_str());
        (is_claim && !facts.covers(area, found[3].parse().ok()?)).then(|| {
            contradiction(
                phrase,
                &format!("not covered: {area}{}", &found[3]),
                msg!["no ", CITY, " covers that postcode district"],
                fix(),
            )
        })
    };
    district.captures_iter(&sentence.text[lead.end()..]).filter_map(judge).collect()
}

fn nation<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let everywhere = words!(
        r"nation~wide|UK~wide|national coverage
        |(?:across|throughout|all over|anywhere in|cover|serve|serving|covering)(?: the whole of| all of)?
            \x20(?:the (?:whole )?(?:UK|United Kingdom|country)|(?:Great )?Britain)"
    );
    let of_others = words!(
        r"rules?|laws?|differs?|var(?:y|ies)|standards?|sold|used|common|post|deliver\w*|burglar\w+"
    );
    let nation = words!("UK|United Kingdom|Britain");
    let is_national = facts.firm.wider_area.as_ref().is_some_and(|area| nation.is_match(area));
    let found = everywhere.find(sentence.text).map(|found| found.as_str()).filter(|phrase| {
        facts.cities < NATIONAL
            && !is_national
            && sentence.claims(phrase)
            && !of_others.is_match(sentence.text)
    });
    let fix = msg![
        "name the places that you cover, or give how far you travel as ",
        Part::field("wider_area")
    ];
    let cities = Part::Term { manual: "cities", editor: "towns" };
    Vec::from_iter(found.map(|p| {
        contradiction(
            p,
            "not covered: the whole country",
            msg!["your ", cities, " cover only part of the country"],
            fix,
        )
    }))
}
