//! Adds rows to `reviews.csv`.

mod matching;
mod tidy;

use super::record::Record;
use crate::content::clock::Clock;
use crate::content::folder::{Changes, Folder};
use crate::content::go_live::reviews::cautions;
use crate::content::problem::{Fault, Place, Problems, Severity};
use crate::content::read::table;
use crate::content::reviews::{self, COLUMNS, FILE, Review};
use crate::import::error::Error;
use crate::import::found::OldReview;
use crate::import::report::{Cause, Item, ItemKind, Note, Outcome, Reason, Report, Subject};
use matching::{Gist, Likeness, Rows};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

struct Incoming {
    review: OldReview,
    gist: Gist,
    /// What tidying did to it.
    notes: Vec<Note>,
    /// An earlier import brought it, or found it typed in.
    is_recorded: bool,
    /// The row that already holds it.
    row: Option<(usize, Likeness)>,
}

/// Why `check` would not have the review with each name, date and text.
type Refused = HashMap<[String; 3], Box<Fault>>;

/// Starts a plan with the reviews, less any whose row would have one of the `faults`.
pub fn plan(
    found: Vec<OldReview>,
    folder: &Folder,
    record: &Record,
    faults: impl Fn(&Changes) -> Result<Problems, Error>,
) -> Result<(Changes, Report, Record), Error> {
    let mut refused = Refused::new();
    loop {
        let (mut changes, mut report) = (Changes::new(), Report::default());
        let (mut record, before) = (record.clone(), refused.len());
        add(found.clone(), &refused, folder, &mut record, &mut changes, &mut report)?;
        if let Some(Some(file)) = changes.get(FILE) {
            let rows = reviews::read(file, &mut Problems::default());
            let rows: HashMap<_, _> = rows.into_iter().map(|(at, row)| (at.line, row)).collect();
            for (place, _, fault) in faults(&changes)?.iter() {
                if let Some(row) = rows.get(&place.line).filter(|_| place.file == FILE) {
                    let key = [&row.name, &row.date, &row.text].map(String::clone);
                    refused.insert(key, fault.clone().into());
                }
            }
        }
        if refused.len() == before {
            return Ok((changes, report, record));
        }
    }
}

fn add(
    found: Vec<OldReview>,
    refused: &Refused,
    folder: &Folder,
    record: &mut Record,
    changes: &mut Changes,
    report: &mut Report,
) -> Result<(), Error> {
    if found.is_empty() {
        return Ok(());
    }
    let existing = existing(folder)?;
    let mut rows = Rows::new(existing.iter().map(|(_, row)| Gist::of_row(row)).collect());
    let mut incoming = admit(found, record, report);
    find_rows(&mut incoming, &mut rows, record);

    let mut new = Vec::new();
    for Incoming { review, gist, notes, is_recorded, row } in incoming {
        let name = name_of(&review);
        let key = [review.name.clone(), review.date.to_string(), review.text.clone()];
        if let Some(cause) = refused.get(&key).filter(|_| row.is_none()) {
            report.items.push(Item::left_out(
                ItemKind::Review,
                &name,
                Reason::FailsCheck(cause.clone()),
            ));
            continue;
        }
        let mut note = |note| report.notes.push((Subject::Review(name.clone()), note));
        let id = review.id.as_deref();
        let version = id.map(|id| format!("{id}\n{}", gist.verdict()));
        let is_known = version.as_ref().is_some_and(|it| record.file_of(it).is_some());
        let is_edited = match row {
            Some((_, Likeness::Same)) => false,
            Some((at, _)) if !is_recorded => rows.all[at].byline() == gist.byline(),
            _ => is_recorded && !is_known,
        };
        if is_edited {
            note(Note::ReviewEdited { rating: review.rating, text: review.text.clone() });
        } else if let Some((at, Likeness::Retyped)) = row.filter(|_| !is_recorded)
            && rows.all[at].verdict() != gist.verdict()
        {
            note(Note::ReviewRetyped { rating: review.rating, text: review.text.clone() });
        }
        let is_new = !is_recorded && row.is_none();
        if let Some(id) = id {
            record.add(id, FILE);
            // Left out until the file agrees, so that the note above is given again.
            version.iter().filter(|_| !is_edited).for_each(|it| record.add(it, FILE));
            let held_by = row.map(|(at, _)| &rows.all[at]).or(is_new.then_some(&gist));
            held_by.iter().for_each(|row| record.add(&row.byline(), FILE));
        }
        let mut outcome = Outcome::AlreadyHere;
        if is_new {
            notes.into_iter().for_each(note);
            outcome = Outcome::Imported { file: FILE.into() };
            new.push(review);
        }
        report.items.push(Item { kind: ItemKind::Review, name, outcome });
    }
    if !new.is_empty() {
        changes.insert(FILE.into(), Some(with_rows(folder, &existing, new)?.into()));
    }
    let note = |(file, it): (&str, _)| (Subject::File(file.into()), Note::Caution(it));
    report.notes.extend(cautions(folder).into_iter().map(note));
    Ok(())
}

/// A row that cannot be read might hold one of the reviews, which would then come twice.
fn existing(folder: &Folder) -> Result<Vec<(Place, Review)>, Error> {
    let mut problems = Problems::default();
    let rows = folder.files().get(FILE).map(|file| reviews::read(file, &mut problems));
    match problems.count(Severity::Error) {
        0 => Ok(rows.unwrap_or_default()),
        _ => Err(crate::error::Error::Content(problems).into()),
    }
}

/// Each review once, tidied, and newest first.
fn admit(mut found: Vec<OldReview>, record: &Record, report: &mut Report) -> Vec<Incoming> {
    found.sort_by_key(|review| Reverse(review.date));
    let (mut incoming, mut seen, today) = (Vec::new(), HashSet::new(), Clock::REAL.now().date());
    for mut review in found {
        let notes = tidy::tidy(&mut review);
        let mut leave_out = |kind, why| {
            report.items.push(Item::left_out(kind, &name_of(&review), why));
        };
        if review.id.as_ref().is_some_and(|id| !seen.insert(id.clone())) {
            leave_out(ItemKind::Review, Reason::Duplicate);
        } else if review.date > today {
            leave_out(ItemKind::Review, Reason::FutureDate);
        } else {
            if review.has_reply {
                leave_out(ItemKind::Reply, Reason::Reply);
            }
            let is_recorded = review.id.as_ref().is_some_and(|id| record.file_of(id).is_some());
            let gist = Gist::of(&review);
            incoming.push(Incoming { review, gist, notes, is_recorded, row: None });
        }
    }
    incoming
}

/// Sure matches are made first, so that a loose one cannot take another review's row.
fn find_rows(incoming: &mut [Incoming], rows: &mut Rows, record: &Record) {
    for likeness in [Likeness::Same, Likeness::Retyped, Likeness::Edited] {
        for Incoming { review, gist, is_recorded, row, .. } in incoming.iter_mut() {
            // The record knows whose row that is, and it is not this newcomer's.
            let is_newcomer = review.id.is_some() && !*is_recorded;
            let may_be = |row: &Gist| !is_newcomer || record.file_of(&row.byline()).is_none();
            *row = row.or_else(|| Some((rows.take(gist, likeness, may_be)?, likeness)));
        }
    }
}

/// Each goes above the first older review from a review site. The owner's own rows keep their place.
fn with_rows(
    folder: &Folder,
    existing: &[(Place, Review)],
    newest_first: Vec<OldReview>,
) -> Result<Vec<u8>, Error> {
    let mut above = 0;
    let row = |OldReview { source, name, rating, date, text, .. }| {
        let date = date.to_string();
        let stays_above = |(_, row): &&(Place, Review)| row.source.is_none() || row.date >= date;
        above += existing[above..].iter().take_while(stays_above).count();
        let [city, service] = Default::default();
        (above, vec![name, city, service, rating.to_string(), date, text, source.into()])
    };
    let rows: Vec<_> = newest_first.into_iter().map(row).collect();
    let saved = folder.files().get(FILE).map(|file| file.bytes()).transpose();
    let saved = saved.map_err(crate::error::Error::io(format!("read {FILE}")))?;
    table::insert(saved.as_deref(), &COLUMNS, &rows)
        .map_err(|fault| Cause::WouldBreak(FILE.into(), fault.into()).into())
}

fn name_of(OldReview { name, source, date, .. }: &OldReview) -> String {
    format!("{name} on {source}, {date}")
}
