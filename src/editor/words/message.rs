//! A fault as a sentence or two. What only its source can reword is in `Fault::cause_in_forms`.

use super::names::{Names, label};
use super::{capitalised, fact, spaced};
use crate::content::problem::Fault;
use regex::{Captures, Regex};
use std::sync::LazyLock;

/// The manual's terms, and the editor's.
const TERMS: [(&str, &str); 5] = [
    ("write a placeholder", "insert a fact"),
    ("cities", "towns"),
    ("city", "town"),
    ("a starter's", "the starter's"),
    ("e-mail", "email"),
];

static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    let terms = TERMS.map(|(term, _)| term).join("|");
    let marks = [
        r"`(?<quoted>[^`]*)`",
        r#""(?<example>[^"]*)""#,
        r"(?<write>write )?\{\{(?<fact>[^}]*)\}\}",
        r"\[(?<section>\w+)\]",
        &format!(r"\b(?:{terms})\b"),
    ];
    Regex::new(&marks.join("|")).expect("patterns are constants")
});

pub fn of(fault: &Fault, names: &mut Names) -> String {
    // A value that is quoted as nothing was left empty, whatever it should have been.
    let Fault { cause, .. } = fault;
    if cause.starts_with("``") || cause.ends_with(" ``") || cause.contains("string \"\",") {
        return "Fill this in.".into();
    }
    let cause = reworded(fault.cause_in_forms.as_ref().unwrap_or(&fault.cause), false, names);
    let fix = fault.fix_in_forms.as_ref().unwrap_or(&fault.fix);
    let fix = reworded(fix, !fix.contains("did you mean"), names);
    let sentence = |words: &String| {
        let stop = if words.ends_with('?') { "" } else { "." };
        capitalised(words) + stop
    };
    [cause, fix]
        .iter()
        .filter(|words| !words.is_empty())
        .map(sentence)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A fix quotes the names of fields. A cause quotes what the owner typed, which may be any word.
fn reworded(text: &str, quotes_fields: bool, names: &mut Names) -> String {
    let reword = |found: &Captures| {
        let part = |name| found.name(name).map(|part| part.as_str());
        let words = if let Some(quoted) = part("quoted") {
            let (file, field) = quoted.rsplit_once('#').unwrap_or((quoted, ""));
            match label(quoted).filter(|_| quotes_fields || quoted.contains('_')) {
                Some(label) => label.into(),
                None if names.has_file(quoted) => names.title(quoted),
                None if names.has_file(file) => names.place(file, field),
                None => typed(quoted),
            }
        } else if let Some(name) = part("fact") {
            fact(name.trim())
        } else if let Some(section) = part("section") {
            label(section).unwrap_or(section).into()
        } else if let Some(example) = part("example") {
            example.into()
        } else {
            let term = TERMS.iter().find(|(term, _)| *term == &found[0]);
            return term.map_or("", |(_, own)| own).to_owned();
        };
        let lead = if part("write").is_some() { "insert the fact " } else { "" };
        format!("{lead}“{words}”")
    };
    MARKS.replace_all(text, reword).into_owned()
}

/// The owner's own words, cut short. An id is one that the editor made from them.
fn typed(words: &str) -> String {
    const LONGEST: usize = 120;
    let is_id = words.contains('_') && words.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    match words.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None if is_id => spaced(words),
        None => words.into(),
    }
}
