//! How large and how deep one page's body may be.

use crate::import::report::{Cause, Limit};
use std::collections::HashMap;

const MOST_SOURCE_MB: usize = 5;
/// A content file may be 1 MB, with its settings.
const MOST_MARKDOWN_KB: usize = 950;
const MOST_ELEMENTS: usize = 30_000;
pub const MOST_DEPTH: usize = 200;
pub const TOO_DEEP: Cause = Cause::Over(Limit::Levels(MOST_DEPTH));
/// These need no closing tag.
const SELF_CLOSING: &str = "area base br circle col dd dt ellipse embed hr img input li line link \
    meta option p param path polygon polyline rect source stop td th tr track use wbr";

pub fn check_source(source: &str) -> Result<(), Cause> {
    match source.len() > MOST_SOURCE_MB * 1_000_000 {
        true => Err(Cause::Over(Limit::Megabytes(MOST_SOURCE_MB as u64))),
        false => Ok(()),
    }
}

pub fn check_result(markdown: &str) -> Result<(), Cause> {
    match markdown.len() > MOST_MARKDOWN_KB * 1_000 {
        true => Err(Cause::Over(Limit::MarkdownKilobytes(MOST_MARKDOWN_KB))),
        false => Ok(()),
    }
}

/// A rough count before parsing, as the parser's work grows with the square of the depth.
/// `elements` is how many the page has had so far.
pub fn check_tags(html: &str, elements: &mut usize) -> Result<(), Cause> {
    let (mut open, mut depth) = (HashMap::<String, usize>::new(), 0);
    for tag in html.split('<').skip(1) {
        let name = tag.strip_prefix('/').unwrap_or(tag);
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            continue;
        }
        let name = name.split(['>', '/', ' ', '\t', '\r', '\n']).next().unwrap_or(name);
        let name = name.to_ascii_lowercase();
        let needs_closing = !SELF_CLOSING.split(' ').any(|known| known == name);
        let count = open.entry(name).or_default();
        if !tag.starts_with('/') {
            *elements += 1;
            *count += usize::from(needs_closing);
            depth += usize::from(needs_closing);
        } else if *count > 0 {
            *count -= 1;
            depth -= 1;
        }
        if depth > MOST_DEPTH {
            return Err(TOO_DEEP);
        }
        if *elements > MOST_ELEMENTS {
            return Err(Cause::Over(Limit::Elements(MOST_ELEMENTS)));
        }
    }
    Ok(())
}
