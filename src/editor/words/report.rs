//! An import's report and refusals, as the owner reads them.

use super::message::{of, said};
use super::names::Names;
use crate::content::folder::Folder;
use crate::import::report::{self as data, Cause, ItemKind, Subject};
use crate::import::words;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    format: String,
    has_reviews: bool,
    items: Vec<Item>,
    /// The most pressing come first.
    notes: Vec<Note>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Item {
    /// In the singular.
    kind: String,
    name: String,
    outcome: Outcome,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "result", rename_all = "camelCase")]
enum Outcome {
    Imported,
    Draft { why: String },
    AlreadyHere,
    LeftOut { why: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Note {
    about: String,
    text: String,
}

/// `folder` has the import's changes laid over it.
pub fn report(mut report: data::Report, folder: &Folder) -> Report {
    let names = &mut Names::of(folder);
    let has_reviews = report.items.iter().any(|item| item.kind == ItemKind::Review);
    let item = |data::Item { kind, name, outcome }| {
        let outcome = match outcome {
            data::Outcome::Imported { .. } => Outcome::Imported,
            data::Outcome::Draft { why, .. } => {
                Outcome::Draft { why: said(&words::draft_reason(&why), names) }
            }
            data::Outcome::AlreadyHere => Outcome::AlreadyHere,
            data::Outcome::LeftOut(why) => {
                Outcome::LeftOut { why: said(&words::reason(&why, &mut |it| of(it, names)), names) }
            }
        };
        Item { kind: words::kind(&kind), name, outcome }
    };
    let items = report.items.into_iter().map(item).collect();
    report.notes.sort_by_key(|(_, note)| (note.topic().is_none(), note.topic()));
    let note = |(about, note): &(Subject, data::Note)| Note {
        about: match about {
            Subject::File(file) => names.title(file),
            other => said(&words::subject(other), names),
        },
        text: said(&words::note(note, &mut |it| of(it, names)), names),
    };
    let notes = report.notes.iter().map(note).collect();
    Report { format: words::formats(&report.formats), has_reviews, items, notes }
}

pub fn refusal(upload: &str, cause: &Cause, folder: &Folder) -> String {
    let names = &mut Names::of(folder);
    format!(
        "Cannot import “{upload}”: {}",
        said(&words::cause(cause, &mut |it| of(it, names)), names)
    )
}
