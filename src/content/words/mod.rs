//! Headings and sentences that speak for the firm: the owner's own, or else the catalogue's.

pub mod catalogue;

pub use catalogue::Need;

use super::placeholders::{Piece, Placeholders};
use super::read::Text;
use super::reader::{Reader, one_line};
use super::values::whereabouts::before_in;
use catalogue::Phrase;
use serde::Serialize;
use std::collections::BTreeMap;

/// `[words]`, by group and then by phrase.
pub type WordsFields = BTreeMap<Text, BTreeMap<Text, Text>>;

/// Facts that a town or service may have when the firm does not. Elsewhere the usual words stand.
const LOCAL_FACTS: [&str; 4] = ["response_time", "travel_charge", "visit_days", "visit_dates"];

/// In parts, every second one names something that the page fills in. The rest stays text.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Sentence {
    Whole(String),
    Parts(Vec<String>),
}

/// By key. A phrase whose facts are missing is not here.
pub type Words = BTreeMap<String, Sentence>;

/// The owner's replacements as typed, by key.
#[derive(Default)]
pub struct OwnWords(BTreeMap<String, String>);

impl OwnWords {
    pub fn read(reader: &mut Reader, fields: &WordsFields) -> Self {
        let groups = catalogue::groups();
        let group_names = Vec::from_iter(groups.iter().map(|group| group.name.clone()));
        let mut own = BTreeMap::new();
        for (group, phrases) in fields {
            let name = reader.reference("group of words", group, Some(&group_names));
            let Some(group) = groups.iter().find(|group| group.name == name) else { continue };
            let names = Vec::from_iter(group.phrase.iter().map(|phrase| phrase.name.clone()));
            for (name, text) in phrases {
                let name = reader.reference("phrase", name, Some(&names));
                let phrase = group.phrase.iter().find(|phrase| phrase.name == name);
                if let Some(phrase) = phrase.filter(|_| !text.get_ref().trim().is_empty()) {
                    check(reader, phrase, text);
                    own.insert(format!("{}.{name}", group.name), one_line(text.get_ref()));
                }
            }
        }
        Self(own)
    }

    /// Everything that can be said with these facts.
    pub fn with(&self, facts: &Placeholders) -> Words {
        // The catalogue has its own sentences for a closure and for a town's days.
        let plain = facts.unqualified();
        let said = |(key, phrase): (String, &Phrase)| {
            let holds = |needs: &[Need]| needs.iter().all(|need| facts.needs.contains(need));
            let own = || sentence(self.0.get(&key)?, phrase, facts);
            let usual = || {
                let says = phrase.says.iter().map(catalogue::Usual::parts);
                let mut fitting = says.filter(|(when, _)| holds(when));
                fitting.find_map(|(_, text)| sentence(text, phrase, &plain))
            };
            let sentence = holds(&phrase.needs).then(|| own().or_else(usual))??;
            Some((key, sentence))
        };
        catalogue::phrases().filter_map(said).collect()
    }
}

/// Reports a placeholder that this phrase can never have, and records the words as prose.
fn check(reader: &mut Reader, phrase: &Phrase, text: &Text) {
    let firms = reader.placeholders.clone();
    for name in phrase.given.iter().map(String::as_str).chain(LOCAL_FACTS) {
        reader.placeholders.set(name, "");
    }
    reader.text(text);
    reader.placeholders = firms;
}

/// `None` if `text` needs a fact that is missing.
fn sentence(text: &str, phrase: &Phrase, facts: &Placeholders) -> Option<Sentence> {
    let (mut parts, mut run) = (Vec::new(), String::new());
    for piece in facts.pieces(text, ["", ""]) {
        match piece {
            Piece::Literal(text) => run += text,
            Piece::Fact { value, .. } => run += &value,
            Piece::Broken { marker, .. } => {
                let name = marker.trim_matches(['{', '}']).trim();
                let name = phrase.given.iter().find(|given| *given == name)?;
                // The page knows whether its place takes "in".
                parts.extend(match before_in(&run).filter(|_| name == "place") {
                    Some(before) => [before.to_owned(), "in_place".into()],
                    None => [run, name.clone()],
                });
                run = String::new();
            }
        }
    }
    if parts.is_empty() {
        return Some(Sentence::Whole(run));
    }
    parts.push(run);
    Some(Sentence::Parts(parts))
}
