//! What became of each page, for the report and for the next import.

use super::existing::{Existing, OwnFile};
use super::page::{Page, State};
use super::page_file::source_digest;
use super::record::Record;
use crate::digest::digest;
use crate::import::Plan;
use crate::import::report::{Item, Note, Outcome};
use jiff::civil::Date;
use std::collections::HashSet;

const STILL_A_DRAFT: &str =
    "it was a draft here already. When it is ready, remove the `draft` line";
const WITHDRAWN: &str =
    "it is no longer public on the old site, but still is here. Make it a draft, or delete it";

/// A note for each page that an earlier import published, and whose id is among `ids`.
pub fn withdrawn<'a>(
    ids: impl Iterator<Item = &'a String>,
    site: &Existing,
    record: &Record,
) -> Vec<Note> {
    let addresses = site.addresses_of_files();
    let published = ids.filter(|id| record.file_of(&format!("draft {id}")).is_none());
    let files = published.filter_map(|id| site.imported(id, record, &addresses));
    let note = |(_, file): (_, &OwnFile)| Note { about: file.name.clone(), text: WITHDRAWN.into() };
    files.filter(|(_, file)| !file.is_draft).map(note).collect()
}

pub fn add(mut page: Page, today: Date, record: &mut Record, plan: &mut Plan) {
    let mut notes = std::mem::take(&mut page.notes);
    let (id, file) = (&page.old.id, page.file.clone());
    let written = plan
        .changes
        .get(&file)
        .and_then(|it| it.as_ref()?.bytes().ok())
        .filter(|_| page.has_file());
    let outcome = match (&page.state, &page.draft) {
        (State::LeftOut(why), _) => Outcome::LeftOut { why: why.clone() },
        (State::New, Some(why)) => Outcome::Draft { file: file.clone(), why: why.clone() },
        (_, Some(_)) if written.is_some() => {
            Outcome::Draft { file: file.clone(), why: STILL_A_DRAFT.into() }
        }
        _ if written.is_some() => Outcome::Imported { file: file.clone() },
        _ => Outcome::AlreadyHere,
    };
    match &page.state {
        State::New => {
            record.add(id, &file);
            record.add(&format!("source {id}"), &source_digest(&page.old));
            if !page.was_published() {
                record.add(&format!("draft {id}"), &file);
            }
            notes.extend(page.yields_to.as_ref().map(|own| {
                format!("the site's own {own} stays as it is, and takes this page's visitors. Copy over any words that you want, and delete this file")
            }));
            if page.draft.is_none() && page.is_held(today) {
                notes.push(format!("the site will hold it until {}", page.date));
            }
        }
        State::LeftOut(_) => notes.clear(),
        State::Gone => {}
        State::Here | State::Incomplete => {
            if record.file_of(id).is_none() {
                record.add(id, &file);
            }
            notes.extend(news(&page, record).map(str::to_owned));
            notes.extend(
                written
                    .as_ref()
                    .map(|_| "it has gained pictures or documents that were missing".into()),
            );
        }
    }
    if written.is_some() || matches!(page.state, State::LeftOut(_)) {
        notes.extend(page.old.notes.iter().cloned());
        notes.extend(
            page.text
                .iter()
                .flat_map(|it| it.converted.notes.iter().chain(&it.leads.notes))
                .cloned(),
        );
    }
    if let Some((bytes, text)) =
        written.zip(page.text.as_ref()).filter(|(_, it)| it.leads.lacks_files)
    {
        record.add(&format!("incomplete {id}"), &digest(&[&bytes]));
        record.add(&format!("files {id}"), &text.leads.files.len().to_string());
    }

    let name = if page.old.title.trim().is_empty() { &page.title } else { &page.old.title };
    let about = if page.has_file() { &file } else { page.old.addresses.first().unwrap_or(name) };
    let mut seen = HashSet::new();
    notes.retain(|text| seen.insert(text.clone()));
    plan.report.notes.extend(notes.into_iter().map(|text| Note { about: about.clone(), text }));
    let kind = if page.old.is_article { "article" } else { "page" };
    plan.report.items.push(Item { kind: kind.into(), name: name.clone(), outcome });
}

/// What has happened on the old site since the page was imported.
fn news(page: &Page, record: &Record) -> Option<&'static str> {
    let id = &page.old.id;
    if page.was_published()
        && page.draft.is_some()
        && record.file_of(&format!("draft {id}")).is_some()
    {
        return Some(
            "the old site has since published this draft. Compare the two, and remove the `draft` line",
        );
    }
    let has_changed = record.file_of(&format!("source {id}"))? != source_digest(&page.old);
    has_changed.then_some("it has changed on the old site since it was imported. This file is left as it is, so copy over what you want")
}
