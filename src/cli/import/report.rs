//! The importer's report, laid out for a terminal.

use crate::import::report::{Outcome, Report};
use std::collections::BTreeMap;

/// A note that is given more often than this is given once, above its places.
const MOST_REPEATS: usize = 5;
const SCREENFUL: usize = 20;

pub fn lines(report: &Report) -> Vec<String> {
    let mut lines = vec![format!("Read as {}.", report.format)];
    if report.items.is_empty() {
        lines.push(
            "There is nothing in it to import. Check what was ticked, and export it again.".into(),
        );
    }
    // By outcome, and then by kind and reason, so that a reason is given once.
    let mut groups: [BTreeMap<(&str, &str), Vec<String>>; 4] = Default::default();
    for item in &report.items {
        let (group, why, file) = match &item.outcome {
            Outcome::Imported { file } => (0, "", Some(file)),
            Outcome::Draft { file, why } => (1, &why[..], Some(file)),
            Outcome::AlreadyHere => (2, "", None),
            Outcome::LeftOut { why } => (3, &why[..], None),
        };
        let line =
            file.map_or_else(|| item.name.clone(), |file| format!("{} -> {file}", item.name));
        groups[group].entry((&item.kind, why)).or_default().push(line);
    }
    let headings = ["Imported", "Kept as a draft", "Already here", "Left out"];
    let counts = groups.each_ref().map(|group| group.values().map(Vec::len).sum::<usize>());
    for (heading, group) in headings.iter().zip(&groups).filter(|(_, group)| !group.is_empty()) {
        lines.extend([String::new(), heading.to_string()]);
        for ((kind, why), items) in group {
            let colon = if why.is_empty() { "" } else { ": " };
            lines.push(format!("  {kind} ({}){colon}{why}", items.len()));
            lines.extend(items.iter().map(|item| format!("    {item}")));
        }
    }
    if !report.notes.is_empty() {
        lines.extend([String::new(), "To look at".into()]);
        lines.extend(to_look_at(report));
    }
    let ([imported, drafts, here, left_out], notes) = (counts, report.notes.len());
    lines.extend([
        String::new(),
        format!("{imported} imported, {drafts} kept as drafts, {here} already here, {left_out} left out, {notes} to look at."),
    ]);
    lines
}

/// A terminal shows the end, so that is where the few notes about the whole site go.
fn to_look_at(report: &Report) -> Vec<String> {
    let mut places: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    report.notes.iter().for_each(|note| places.entry(&note.text).or_default().push(&note.about));
    places.retain(|_, places| places.len() > MOST_REPEATS);
    let mut texts: BTreeMap<(bool, &str), Vec<&str>> = BTreeMap::new();
    for note in report.notes.iter().filter(|note| !places.contains_key(&*note.text)) {
        texts.entry((!note.about.contains('/'), &note.about)).or_default().push(&note.text);
    }
    let mut lines = Vec::new();
    for (heading, under) in places.into_iter().chain(texts.into_iter().map(|(by, it)| (by.1, it))) {
        lines.push(format!("  {heading}"));
        lines.extend(under.iter().map(|line| format!("    {line}")));
    }
    let pressing = report.most_pressing().map(|(kind, count)| format!("  {kind} ({count})"));
    let pressing = Vec::from_iter(pressing);
    if lines.len() > SCREENFUL && !pressing.is_empty() {
        lines.extend([String::new(), "Of those, start with".into()]);
        lines.extend(pressing);
    }
    lines
}
