//! The draft and the steps of the history, as they are stored.

use super::store::{HISTORY, Version};
use crate::content::folder::Folder;
use crate::editor::api::Cause;
use crate::editor::edits::Edit;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// The importer's record. Its entries travel with what they are about, and the owner never sees them.
pub const IMPORTED: &str = crate::import::RECORD;

/// Each page's new file, by its published one.
pub type Moves = BTreeMap<String, String>;

/// One thing that the owner did, whatever files it touches.
///
/// Files and links are named as they were before any move that is still unpublished. Moves are
/// applied last, so a page's new address and its new words are apart.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Work {
    /// A page, or a new section. Further edits to it join this work.
    pub subject: Option<String>,
    /// Publishing leaves it in the draft.
    pub is_postponed: bool,
    /// It puts a backup in the place of the site.
    pub is_restore: bool,
    pub edits: BTreeMap<String, Vec<Edit>>,
    /// Whole files that come, go or are replaced. Any edits apply on top.
    pub files: BTreeMap<String, Versions>,
    pub moves: Moves,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Versions {
    pub before: Version,
    pub after: Version,
}

impl Work {
    pub fn of_edits(file: &str, edits: Vec<Edit>) -> Self {
        Self { edits: [(file.into(), edits)].into(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.edits.values().all(Vec::is_empty) && self.files.is_empty() && self.moves.is_empty()
    }

    pub fn extend(&mut self, other: Self) {
        other
            .edits
            .into_iter()
            .for_each(|(file, it)| self.edits.entry(file).or_default().extend(it));
        self.files.extend(other.files);
        self.moves.extend(other.moves);
    }

    pub fn digests(&self) -> impl Iterator<Item = &String> {
        self.files.values().flat_map(|file| [&file.before, &file.after]).flatten()
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        let moved = self.moves.iter().flat_map(|(from, to)| [from, to]);
        self.edits.keys().chain(self.files.keys()).chain(moved)
    }
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Change {
    pub id: u64,
    /// The date that a new article was given, which moves on until it is published.
    pub dated: Option<String>,
    pub work: Work,
}

/// A version that is not in the draft, and waits for the owner to choose.
#[derive(Clone, Deserialize, Serialize)]
pub struct Rival {
    pub id: u64,
    pub cause: Cause,
    pub work: Work,
    /// The item whose removal it lost to. Should that come back, it is again a version of that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed: Option<Value>,
}

/// The last request of one sender's that was carried out.
#[derive(Clone, Deserialize, Serialize)]
pub struct Receipt {
    pub sender: String,
    pub number: u64,
    pub answer: Value,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Draft {
    /// Goes up with every alteration, and gives out ids.
    pub serial: u64,
    pub changes: Vec<Change>,
    pub rivals: Vec<Rival>,
    /// What each edited file held, in case it goes from the disk or is broken there.
    pub bases: BTreeMap<String, String>,
    /// The names that pages have had, oldest first, for a tab that still uses one.
    pub renamed: Vec<(String, String)>,
    pub receipts: Vec<Receipt>,
    /// The revision that was last published.
    pub published: Option<String>,
    /// Noted before a save begins, so that the history still gets it after a kill.
    pub publishing: Option<Publishing>,
}

#[derive(Deserialize, Serialize)]
pub struct Publishing {
    pub revision: String,
    pub step: Step,
    /// What the save puts on disk.
    pub files: BTreeMap<String, Version>,
    /// The changes that are then left.
    pub rest: Vec<Change>,
}

impl Draft {
    pub fn digests(&self) -> impl Iterator<Item = &String> {
        let publishing = self.publishing.iter().flat_map(|it| it.step.works());
        let changes = self.changes.iter().map(|it| &it.work);
        let works = changes.chain(self.rivals.iter().map(|it| &it.work)).chain(publishing);
        works.flat_map(Work::digests).chain(self.bases.values())
    }

    pub fn moves(&self) -> impl Iterator<Item = (&String, &String)> {
        self.changes.iter().flat_map(|change| &change.work.moves)
    }

    pub fn next_id(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// It is added, empty, if there is none.
    pub fn change(&mut self, id: u64) -> &mut Change {
        let at = self.changes.iter().rposition(|change| change.id == id).unwrap_or_else(|| {
            self.changes.push(Change { id, ..Change::default() });
            self.changes.len() - 1
        });
        &mut self.changes[at]
    }
}

/// A publication, or changes that were thrown away.
#[derive(Clone, Deserialize, Serialize)]
pub struct Step {
    pub id: u32,
    pub time: String,
    pub was_discarded: bool,
    /// Each with its title.
    pub changes: Vec<(String, Work)>,
}

/// As much of a step as is held in memory.
pub struct Summary {
    pub id: u32,
    pub time: String,
    pub was_discarded: bool,
    pub titles: Vec<String>,
    pub moves: Moves,
    pub digests: Vec<String>,
}

impl Step {
    pub fn works(&self) -> impl Iterator<Item = &Work> {
        self.changes.iter().map(|(_, work)| work)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            id: self.id,
            time: self.time.clone(),
            was_discarded: self.was_discarded,
            titles: self.changes.iter().map(|(title, _)| title.clone()).collect(),
            moves: self.works().flat_map(|work| work.moves.clone()).collect(),
            digests: self.works().flat_map(Work::digests).cloned().collect(),
        }
    }
}

/// Each step has a record of its own, so that damage costs only that step.
pub fn step_record(id: u32) -> String {
    format!("{HISTORY}/{id}.json")
}

/// Whether a file of this name could be saved, and loading would then list it under that name.
pub fn is_content(name: &str) -> bool {
    let listed = Folder::default().overlaid([(name.into(), Some("".into()))].into());
    let fits = name.split('/').all(|part| (1..=255).contains(&part.len())) && !name.contains('\0');
    name == IMPORTED || (fits && listed.files().contains_key(name))
}
