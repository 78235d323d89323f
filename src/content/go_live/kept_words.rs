//! A starter's sentences that the owner has left as they were. Each page or part is asked about once.

use super::shipped::{FROM_STARTER, starters};
use super::{key_of, towns};
use crate::content::document;
use crate::content::folder::Folder;
use crate::content::kind::Kind;
use crate::content::markdown::SYNTAX;
use crate::content::problem::{Fault, Owner, Place, Problems, Severity};
use crate::content::prose::Prose;
use pulldown_cmark::{Event, Parser, TagEnd};
use serde_json::Value;
use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

/// Anyone might write fewer.
const FEWEST_WORDS: usize = 3;

static SHIPPED: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut all = HashSet::new();
    for folder in starters().chain([Folder::built_in()]) {
        for (name, file) in folder.files() {
            let is_prose =
                |it: &Kind| !matches!(it, Kind::Article | Kind::Reviews | Kind::Redirects);
            let value = Kind::of(name)
                .filter(is_prose)
                .and_then(|kind| document::read(kind, &file.bytes().ok()?).ok());
            collect(&value.unwrap_or_default(), &mut all);
        }
    }
    all
});

pub fn check(record: &[Prose], folder: &Folder, problems: &mut Problems) {
    // These have a question or an error of their own.
    let examples = towns::examples(folder);
    let is_example = |file: &str| examples.iter().any(|it| it.file == file && !it.is_home);
    let mut parts: BTreeMap<(&str, String), Vec<(Place, &str)>> = BTreeMap::new();
    for prose in record {
        for sentence in sentences(prose.text()).filter(|it| SHIPPED.contains(&bare(it))) {
            let place = prose.place_of(sentence);
            if let Some(part) = part_of(&place).filter(|_| !is_example(prose.file())) {
                parts.entry((prose.file(), part)).or_default().push((place, sentence));
            }
        }
    }
    for kept in parts.into_values() {
        let Some((place, first)) = kept.iter().min_by_key(|(place, _)| place) else { continue };
        let cause = match kept.len() - 1 {
            0 => "these are still a starter's words: are they true of you?".into(),
            more => format!(
                "this and {more} more here are still a starter's words: are they all true of you?"
            ),
        };
        let fault =
            Fault::new(cause, "read them through, and change any that are not", Owner::Same);
        problems.add(Severity::Question, place.clone(), fault.asking(first, FROM_STARTER));
    }
}

/// What shares a question within its file. `None` if it asserts nothing, or is checked as a fact.
fn part_of(place: &Place) -> Option<String> {
    let key = key_of(&place.field);
    let top = key.split('.').next().unwrap_or_default();
    match (Kind::of(&place.file)?, top) {
        _ if key.ends_with("image_alt") => None,
        (Kind::Settings, _) => matches!(&*key, "firm.tagline" | "prices.table_note").then_some(key),
        (Kind::Wording, "main_menu" | "footer_menu" | "common_services") => None,
        (Kind::Wording, "headline" | "introduction") => Some("headline".into()),
        (Kind::Wording, _) => Some(top.into()),
        (Kind::Categories, _) => (key == "service_category.description").then_some(key),
        (Kind::Page, "title" | "photo") | (_, "review_labels" | "related" | "job") => None,
        (Kind::City, _) if !key.ends_with("description") && !key.ends_with("about") => None,
        _ => Some(String::new()),
    }
}

fn collect(value: &Value, all: &mut HashSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect(item, all)),
        Value::Object(fields) => fields.values().for_each(|field| collect(field, all)),
        Value::String(markdown) => {
            let mut block = String::new();
            for event in Parser::new_ext(markdown, SYNTAX) {
                match event {
                    Event::Text(text) | Event::Code(text) => block += &text,
                    Event::SoftBreak | Event::HardBreak => block.push(' '),
                    Event::End(TagEnd::Heading(_)) => block.clear(),
                    Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                        all.extend(sentences(&std::mem::take(&mut block)).map(bare));
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut last = ' ';
    let is_end = move |letter: char| {
        matches!(std::mem::replace(&mut last, letter), '.' | '?' | '!') && letter.is_whitespace()
    };
    text.split(is_end).map(str::trim).filter(|it| it.split_whitespace().count() >= FEWEST_WORDS)
}

/// The same whatever its capitals, punctuation and line breaks.
fn bare(sentence: &str) -> String {
    sentence.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
