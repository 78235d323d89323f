//! Whole lines of a text that ends in `\n`, and the `#` comments among them.

use std::ops::Range;

pub fn start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |before| before + 1)
}

/// Just past the line ending.
pub fn end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length + 1)
}

pub fn around(text: &str, span: Range<usize>) -> Range<usize> {
    start(text, span.start)..end(text, span.end)
}

pub fn indent(text: &str, at: usize) -> &str {
    let line = &text[start(text, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

pub fn is_blank_or_comment(line: &str) -> bool {
    line.trim().is_empty() || is_comment(line)
}

/// The start of the comments directly above the line at `at`, no higher than `floor`.
pub fn comments_above(text: &str, floor: usize, at: usize) -> usize {
    let above = text[floor..at].split_inclusive('\n').rev();
    at - above.take_while(|line| is_comment(line)).map(str::len).sum::<usize>()
}

/// The end of the comments directly below `at`, unless they introduce what follows them.
pub fn comments_below(text: &str, at: usize) -> usize {
    let below = text[at..].split_inclusive('\n');
    let after = at + below.take_while(|line| is_comment(line)).map(str::len).sum::<usize>();
    if text[after..end(text, after)].trim().is_empty() { after } else { at }
}

/// Where each item of a list starts, once the comments above it are counted as its own.
/// Those above the first are about the whole list, unless every item has some.
pub fn with_comments(text: &str, floor: usize, items: &[Range<usize>]) -> Vec<usize> {
    let floors = std::iter::once(floor).chain(items.iter().map(|item| item.end));
    let starts = floors.zip(items).map(|(floor, item)| comments_above(text, floor, item.start));
    let mut starts = Vec::from_iter(starts);
    let all_have = items.len() > 1 && starts.iter().zip(items).all(|(at, it)| *at < it.start);
    if let Some(first) = items.first().filter(|_| !all_have) {
        starts[0] = first.start;
    }
    starts
}
