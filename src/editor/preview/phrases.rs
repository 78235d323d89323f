//! Which of the catalogue's phrases a firm's site says, and in which of their usual words.

use crate::content::folder::Folder;
use crate::content::kind::Kind;
use crate::content::placeholders::Placeholders;
use crate::content::words::Need;
use crate::content::words::catalogue::{self, Phrase};
use crate::editor::parsed::{Parsed, is_given};
use std::collections::BTreeMap;

/// A town's field, the fact that it gives that town's pages, and what then holds there.
const OF_TOWNS: [(&str, &str, Option<Need>); 3] = [
    ("response_minutes", "response_time", None),
    ("travel_charge", "travel_charge", Some(Need::TownTravel)),
    ("visit_days", "visit_days", Some(Need::VisitDays)),
];

/// What most pages say, or else what some town's does.
pub fn usual(firms: &Placeholders, draft: &Folder) -> BTreeMap<String, String> {
    let mut towns = firms.clone();
    for town in Parsed::all_of(Kind::City, draft) {
        for (_, fact, need) in OF_TOWNS.iter().filter(|(key, ..)| is_given(&town.value[key])) {
            towns.set(fact, "");
            towns.needs.extend(*need);
        }
    }
    let said = |(key, phrase)| Some((key, words(phrase, firms).or_else(|| words(phrase, &towns))?));
    catalogue::phrases().filter_map(said).collect()
}

fn words(phrase: &Phrase, facts: &Placeholders) -> Option<String> {
    let holds = |needs: &[Need]| needs.iter().all(|need| facts.needs.contains(need));
    let has_facts = |text: &str| {
        let mut has_all = true;
        facts.fill(text, |_, marker, _| {
            has_all &= phrase.given.iter().any(|name| name == marker.trim_matches(['{', '}']));
        });
        has_all
    };
    let mut says = phrase.says.iter().map(catalogue::Usual::parts);
    let (_, text) = says.find(|(when, text)| holds(when) && has_facts(text))?;
    holds(&phrase.needs).then(|| text.into())
}
