//! Where a quoted figure stands in its field.

use crate::content::quote::Quote;
use regex::Regex;
use std::ops::Range;
use std::sync::LazyLock;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static LINK_TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r"\]\([^)]*\)"));
static MORE_DIGITS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[.,]?\d"));

/// Each place in `text`, which may be Markdown, that has the quote's words in the quote's sentence.
pub fn places<'a>(quote: &'a Quote, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let letters = |text: &str| {
        LINK_TARGET.replace_all(text, "").replace(|it: char| !it.is_alphanumeric(), "")
    };
    let (before, after) = (letters(&quote.before), letters(&quote.after));
    let all = text.match_indices(&quote.words).map(|(start, words)| start..start + words.len());
    all.filter(move |at| {
        !MORE_DIGITS.is_match(&text[at.end..])
            && letters(&text[..at.start]).ends_with(&before)
            && letters(&text[at.end..]).starts_with(&after)
    })
}

pub fn only_place(quote: &Quote, text: &str) -> Option<Range<usize>> {
    let mut all = places(quote, text);
    all.next().filter(|_| all.next().is_none())
}
