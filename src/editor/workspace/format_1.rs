//! Reads the records of format 1, which held each file before and after, as the owner's changes.
//!
//! The draft is rewritten when the editor starts. A step is converted each time it is opened, so
//! that a long history does not hold up the start.

use super::files::edits_between;
use super::records::{
    self, Change, IMPORTED, Moves, Summary, Versions, Work, is_content, step_record,
};
use super::store::{DRAFT, Store, Version, digest_of};
use crate::content::folder::{File, Folder};
use crate::content::kind::{Kind, Page, REDIRECTS};
use crate::content::save;
use crate::editor::edits::Edit;
use crate::editor::relink::Relinks;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

#[derive(Deserialize)]
struct Draft {
    files: BTreeMap<String, OldFile>,
    #[serde(default)]
    later: BTreeSet<String>,
    #[serde(default)]
    moves: Moves,
    publishing: Option<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    id: u32,
    time: String,
    was_discarded: bool,
    files: BTreeMap<String, OldFile>,
    #[serde(default)]
    moves: Moves,
}

#[derive(Clone, Deserialize)]
struct OldFile {
    #[serde(default)]
    title: String,
    #[serde(alias = "base")]
    before: Version,
    #[serde(alias = "new")]
    after: Version,
}

pub fn step(store: &Store, record: &str) -> Option<Step> {
    store.read_as(record, 1).filter(|it: &Step| it.files.keys().all(|name| is_content(name)))
}

impl Step {
    pub fn summary(&self) -> Summary {
        let shown = self
            .files
            .iter()
            .filter(|(name, _)| *name != IMPORTED && !self.moves.contains_key(*name));
        Summary {
            id: self.id,
            time: self.time.clone(),
            was_discarded: self.was_discarded,
            titles: shown.map(|(_, file)| file.title.clone()).collect(),
            moves: self.moves.clone(),
            digests: self
                .files
                .values()
                .flat_map(|it| [&it.before, &it.after])
                .flatten()
                .cloned()
                .collect(),
        }
    }

    pub fn converted(self, store: &Store, site: &Folder) -> records::Step {
        let works = works(&self.files, &self.moves, store, site).into_iter();
        let title = |name: &String| self.files.get(self.moves.get(name).unwrap_or(name));
        let changes = works.map(|(name, work)| {
            (title(&name).map(|it| it.title.clone()).unwrap_or_default(), work)
        });
        records::Step {
            id: self.id,
            was_discarded: self.was_discarded,
            changes: changes.collect(),
            time: self.time,
        }
    }
}

/// `None` unless the draft is in format 1.
pub fn migrated_draft(store: &mut Store, root: &Path) -> io::Result<Option<records::Draft>> {
    let Some(Draft { mut files, later, moves, publishing }) = store.read_as(DRAFT, 1) else {
        return Ok(None);
    };
    let site = save::Locked::open(root)?.folder;
    let is_saved = |(name, file): (&String, &OldFile)| {
        name != IMPORTED && site.files().get(name).and_then(|it| digest_of(it).ok()) == file.after
    };
    if let Some(step) = publishing.filter(|step| step.files.iter().any(is_saved)) {
        files.retain(|name, _| !step.files.contains_key(name));
        store.save(&step_record(step.id), &step.converted(store, &site))?;
    }
    let mut draft = records::Draft::default();
    for (name, work) in works(&files, &moves, store, &site) {
        let is_postponed = later.contains(moves.get(&name).unwrap_or(&name));
        let base = files.get(&name).and_then(|file| file.before.clone());
        draft.bases.extend(base.map(|base| (name.clone(), base)));
        // A page is one change, and each edit of any other document is its own.
        let apart = match work.edits.get(&name) {
            Some(edits) if work.subject.is_none() && work.edits.len() == 1 && name != IMPORTED => {
                edits.iter().map(|edit| Work::of_edits(&name, vec![edit.clone()])).collect()
            }
            _ => vec![work],
        };
        for work in apart {
            let id = draft.next_id();
            draft.changes.push(Change { id, dated: None, work: Work { is_postponed, ..work } });
        }
    }
    Ok(Some(draft))
}

/// One for each file, with that file's name. A version that is damaged stays whole, to be found.
fn works(
    files: &BTreeMap<String, OldFile>,
    moves: &Moves,
    store: &Store,
    site: &Folder,
) -> Vec<(String, Work)> {
    let (mut files, mut moves) = (files.clone(), moves.clone());
    moves.retain(|old, new| files.contains_key(old) && files.contains_key(new));
    for (old, new) in &moves {
        let after = files.remove(new).and_then(|it| it.after);
        files.entry(old.clone()).and_modify(|it| it.after = after);
    }
    // Links and redirects that a move mended now follow from the move itself.
    let relinks = Relinks::of_moves(moves.iter(), site);
    let mut works = Vec::new();
    for (name, OldFile { before, after, .. }) in files {
        let is_whole = [&before, &after].into_iter().flatten().all(|it| store.is_whole(it));
        let [old, new] = [&before, &after].map(|it| it.as_ref().map(|it| store.file(it)));
        let new = new.map(|new: File| relinks.back_in_file(&name, new));
        let mut work = match edits_between(&name, old.as_ref(), new.as_ref()).filter(|_| is_whole) {
            Some(mut edits) => {
                edits.retain(|edit| name != REDIRECTS || !leads_to_itself(edit));
                Work::of_edits(&name, edits)
            }
            None => Work {
                files: [(name.clone(), Versions { before, after })].into(),
                ..Work::default()
            },
        };
        work.subject = Page::of(&name).map(|_| name.clone());
        works.push((name, work));
    }
    share_out_record(&mut works);
    let moved = |(old, new): (String, String)| {
        (old.clone(), Work { moves: [(old, new)].into(), ..Work::default() })
    };
    works
        .into_iter()
        .filter(|(_, work)| !work.is_empty())
        .chain(moves.into_iter().map(moved))
        .collect()
}

fn leads_to_itself(edit: &Edit) -> bool {
    edit.before.is_none() && edit.after.as_ref().is_some_and(|row| row["from"] == row["to"])
}

/// An entry of the importer's record goes with the new page that it names.
fn share_out_record(works: &mut [(String, Work)]) {
    let record = works.iter_mut().find_map(|(_, work)| work.edits.get_mut(IMPORTED));
    for entry in record.map(std::mem::take).unwrap_or_default() {
        let file = entry
            .after
            .as_ref()
            .and_then(|it| it.as_str())
            .filter(|it| Kind::of(it).is_some_and(Kind::is_page));
        let page = works.iter().position(|(name, _)| Some(name.as_str()) == file);
        if let Some(at) = page.or_else(|| works.iter().position(|(name, _)| name == IMPORTED)) {
            works[at].1.edits.entry(IMPORTED.into()).or_default().push(entry);
        }
    }
}
