//! Makes a review fit to keep, without changing a word that is not private.

use crate::content::read::decode::GARBLED;
use crate::content::values::date;
use crate::import::found::OldReview;
use crate::import::report::Note;
use icu_normalizer::ComposingNormalizerBorrowed;
use regex::{Captures, Regex};
use std::sync::LazyLock;

pub const NO_NAME: &str = "Anonymous";
const NO_EMAIL: &str = "[email address removed]";
const NO_NUMBER: &str = "[number removed]";
const STANDARDS: [&str; 5] = ["BS3621", "BS8621", "BS10621", "EN1303", "EN12209"];

static EMAIL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\w[\w.+%'-]*@(?:[\w-]+\.)+[A-Za-z]{2,}").expect("the pattern is valid")
});
/// "Job" alone is no label: "great job 10/10".
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let kind = "(?:order|invoice|booking|receipt)";
    let label = format!(
        r"(?:{kind}|job)\s*(?:number|no\b\.?|id\b|#)|ref(?:erence)?\b\.?(?:\s*(?:number|no\b\.?))?"
    );
    let number = r"[a-z/-]*[0-9][a-z0-9]*(?:[/-][a-z0-9]+)*";
    Regex::new(&format!(r"(?i)\b((?:(?:{label})(?:\s+(?:is|was)\b)?|{kind}\b)[\s:#]*)({number})"))
        .expect("the pattern is valid")
});

/// Changes its name and text, and says what the owner should know of that.
pub fn tidy(review: &mut OldReview) -> Vec<Note> {
    let mut notes = Vec::new();
    let (name, text) = (plain(&review.name), plain(&review.text));
    review.name = EMAIL.replace_all(&name, "").into();
    if review.name != name {
        notes.push(Note::EmailInName);
    }
    let without_emails = EMAIL.replace_all(&text, NO_EMAIL);
    if without_emails != text {
        notes.push(Note::EmailInText);
    }
    review.text = without_numbers(&without_emails, &review.reference, NO_NUMBER);
    if review.text != without_emails {
        notes.push(Note::NumberInText);
    }
    let name = without_numbers(&review.name, &review.reference, "");
    if name != review.name {
        notes.push(Note::NumberInName);
    }
    let name = plain(&name.replace("()", "").replace("<>", ""));
    review.name = if name.is_empty() { NO_NAME.into() } else { name };

    let mut is_garbled = false;
    for cell in [&mut review.name, &mut review.text] {
        is_garbled |= cell.contains('\u{fffd}') || cell.contains("#NAME?");
        *cell = cell.replace('\u{fffd}', "?");
        for garbled in GARBLED {
            // An unseen joiner keeps the letters as they came, and the whole file from being refused.
            let joined = Vec::from_iter(garbled.chars().map(String::from)).join("\u{2060}");
            is_garbled |= cell.contains(garbled);
            *cell = cell.replace(garbled, &joined);
        }
    }
    if is_garbled {
        notes.push(Note::ReviewGarbled);
    }
    notes
}

/// On one line, as the site shows it, and as reading the file back will give it.
fn plain(text: &str) -> String {
    let is_kept = |c: &char| c.is_whitespace() || !(c.is_control() || *c == '\u{feff}');
    let text: String = text.chars().filter(is_kept).collect();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    ComposingNormalizerBorrowed::new_nfc().normalize(&text).into()
}

fn without_numbers(text: &str, reference: &str, stand_in: &str) -> String {
    const FEWEST_DIGITS: usize = 4;
    let digits = |text: &str| text.matches(|c: char| c.is_ascii_digit()).count();
    let mut text = text.to_owned();
    let reference = reference.trim_matches('#').to_lowercase();
    let is_there = text.to_lowercase().contains(&reference);
    // A short one could as well be a price, and one with no digits a word.
    if is_there && reference.len() >= FEWEST_DIGITS && digits(&reference) > 0 {
        let own = Regex::new(&format!(r"(?i)\b{}\b", regex::escape(&reference)));
        text = own.map_or(text.clone(), |own| own.replace_all(&text, stand_in).into());
    }
    let replace = |found: &Captures| {
        // As in "he had to order BS3621 locks".
        let is_standard = STANDARDS.iter().any(|it| found[2].eq_ignore_ascii_case(it));
        let is_number =
            digits(&found[2]) >= FEWEST_DIGITS && date::parse(&found[2]).is_err() && !is_standard;
        [&found[1], if is_number { stand_in } else { &found[2] }].concat()
    };
    NUMBER.replace_all(&text, replace).into()
}
