//! A long report on one screen: what needs doing first, and counts of the rest.

use super::report::{HEADINGS, heading, said, totals};
use crate::import::report::{Note, Report, Subject};
use crate::import::words;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

pub const SCREENFUL: usize = 24;
const MOST_NOTES: usize = 6;
const MOST_KINDS: usize = 5;

pub fn lines(report: &Report) -> Vec<String> {
    let mut lines = vec![format!("Read as {}.", words::formats(&report.formats))];
    if !report.notes.is_empty() {
        lines.extend([String::new(), "To do first".into()]);
        lines.extend(first_notes(report));
    }
    lines.push(String::new());
    let mut groups: [BTreeMap<_, usize>; 4] = Default::default();
    for item in &report.items {
        *groups[heading(&item.outcome)].entry(&item.kind).or_default() += 1;
    }
    for (heading, kinds) in HEADINGS.iter().zip(&groups).filter(|(_, it)| !it.is_empty()) {
        let mut kinds = Vec::from_iter(kinds);
        kinds.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let counts = kinds.iter().map(|(kind, count)| format!("{} ({count})", words::kind(kind)));
        let more = if kinds.len() > MOST_KINDS { " and others" } else { "" };
        lines.push(format!(
            "{heading}: {}{more}",
            Vec::from_iter(counts.take(MOST_KINDS)).join(", ")
        ));
    }
    lines.push(totals(report));
    lines
}

/// One example of each of the most pressing kinds of note.
fn first_notes(report: &Report) -> Vec<String> {
    let mut notes: Vec<&(Subject, Note)> = report.notes.iter().collect();
    notes.sort_by_key(|(_, note)| (note.topic().is_none(), note.topic(), note));
    let kinds = notes.chunk_by(|(_, a), (_, b)| discriminant(a) == discriminant(b));
    let (mut lines, mut left) = (Vec::new(), notes.len());
    for alike in kinds.take(MOST_NOTES) {
        let (about, note) = alike[0];
        let more = match BTreeSet::from_iter(alike.iter().map(|(about, _)| about)).len() - 1 {
            0 => String::new(),
            others => format!(", and {others} more like it"),
        };
        lines.extend([format!("  {}{more}", words::subject(about)), format!("    {}", said(note))]);
        left -= alike.len();
    }
    lines.extend((left > 0).then(|| format!("  Other notes ({left})")));
    lines
}
