//! From an offset in a text to its line.

use std::ops::Range;

/// Where each line ends, so that no look-up counts from the top of the file.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    /// How many lines lie above `offset`.
    pub fn above(&self, offset: usize) -> usize {
        self.0.partition_point(|end| *end < offset)
    }
}

pub fn line_around(text: &str, offset: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(offset.min(text.len()));
    let is_break = |byte: &u8| *byte == b'\n';
    let start = before.iter().rposition(is_break).map_or(0, |at| at + 1);
    start..before.len() + after.iter().position(is_break).unwrap_or(after.len())
}
