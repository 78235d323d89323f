//! The draft and the steps of the history, as they are stored.

use super::store::{Store, Version};
use crate::content::folder::Folder;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub const DRAFT: &str = "draft.json";
const HISTORY: &str = "history";
/// The importer's record. It travels with the draft, and the owner never sees it.
pub const IMPORTED: &str = crate::import::RECORD;

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Draft {
    pub files: Edits,
    /// The postponed files, which publishing leaves in the draft.
    #[serde(default)]
    pub later: BTreeSet<String>,
    #[serde(default)]
    pub moves: Moves,
    /// Noted before a save begins, so that the history still gets it after a kill.
    pub publishing: Option<Step>,
}

/// Each page's new file, by its old one.
pub type Moves = BTreeMap<String, String>;
pub type Edits = BTreeMap<String, Edit>;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Edit {
    /// What was on disk. If something else is there now, the file is in conflict.
    pub base: Version,
    pub new: Version,
    /// The file before any typing. Each save is written into this afresh, so that a field which is
    /// cleared and typed again keeps its place and its comment.
    pub layout: Version,
}

impl Edit {
    pub fn new(base: Version, new: Version) -> Self {
        Self { base, layout: new.clone(), new }
    }

    pub fn digests(&self) -> impl Iterator<Item = &String> {
        [&self.base, &self.new, &self.layout].into_iter().flatten()
    }
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Step {
    pub id: u32,
    pub time: String,
    pub was_discarded: bool,
    pub files: BTreeMap<String, Versions>,
    #[serde(default)]
    pub moves: Moves,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Versions {
    pub title: String,
    pub before: Version,
    pub after: Version,
}

impl Step {
    pub fn digests(&self) -> impl Iterator<Item = &String> {
        self.files.values().flat_map(|file| [&file.before, &file.after]).flatten()
    }

    pub fn is_sound(&self, store: &Store) -> bool {
        self.files.keys().all(|name| is_content(name)) && self.digests().all(|it| store.has(it))
    }

    pub fn record(&self) -> String {
        format!("{HISTORY}/{}.json", self.id)
    }

    pub fn shown(&self) -> impl Iterator<Item = (&String, &Versions)> {
        self.files.iter().filter(|(name, _)| *name != IMPORTED)
    }
}

/// Each step has a record of its own, so that damage costs only that step.
pub fn read_history(store: &mut Store) -> io::Result<Vec<Step>> {
    let mut steps = Vec::new();
    for name in store.records_in(HISTORY)? {
        match store.read::<Step>(&name)? {
            Some(step) if step.record() == name && step.is_sound(store) => steps.push(step),
            Some(_) => store.put_aside(&name)?,
            None => {}
        }
    }
    steps.sort_by_key(|step| step.id);
    Ok(steps)
}

/// Whatever is sound in a damaged draft is saved.
pub fn read_draft(store: &mut Store) -> io::Result<Draft> {
    let mut draft: Draft = store.read(DRAFT)?.unwrap_or_default();
    let count = draft.files.len();
    draft
        .files
        .retain(|name, edit| is_content(name) && edit.digests().all(|it| store.is_whole(it)));
    let unsound = draft.publishing.take_if(|step| !step.is_sound(store));
    if draft.files.len() < count || unsound.is_some() {
        store.put_aside(DRAFT)?;
        store.save(DRAFT, &draft)?;
    }
    Ok(draft)
}

/// Whether a file of this name could be saved, and loading would then list it under that name.
pub fn is_content(name: &str) -> bool {
    let listed = Folder::default().overlaid([(name.into(), Some("".into()))].into());
    let fits = name.split('/').all(|part| (1..=255).contains(&part.len())) && !name.contains('\0');
    name == IMPORTED || (fits && listed.files().contains_key(name))
}
