//! The content folder with the owner's draft laid over it.

mod conflicts;
mod documents;
mod history;
mod merge;
mod moves;
mod publish;
mod store;

pub use documents::{Saved, document_address, value_in};
pub use merge::Side;
pub use publish::findings;

use super::OWN_FOLDER;
use super::refusal::Refusal;
use crate::content::folder::Stamp;
use crate::content::folder::{Changes, File, Folder};
use crate::content::kind::Kind;
use crate::content::save;
use crate::digest::digest;
use crate::error::Error;
use crate::site::Source;
use crate::site::snapshot::Listing;
use bytes::Bytes;
use history::Step;
use moves::Moves;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use store::{Store, Version};

const DRAFT: &str = "draft.json";
const FOLDER_REPLACED: &str = "Your site's folder has been replaced, and your draft and history \
    are in the old one. Ask whoever looks after your site to move .locksmith into the new one.";
/// The importer's record. It travels with the draft, and the owner never sees it.
const IMPORTED: &str = crate::import::RECORD;

#[derive(Clone, Default, Deserialize, Serialize)]
struct Draft {
    files: Edits,
    /// The files that publishing leaves in the draft.
    #[serde(default)]
    later: BTreeSet<String>,
    #[serde(default)]
    moves: Moves,
    /// Noted before a save begins, so that the history still gets it after a kill.
    publishing: Option<Step>,
}

type Edits = BTreeMap<String, Edit>;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Edit {
    /// What was on disk. If something else is there now, the file is in conflict.
    base: Version,
    new: Version,
    /// The file before any typing. Each save is written into this afresh, so that a field which is
    /// cleared and typed again keeps its place and its comment.
    layout: Version,
}

impl Edit {
    fn new(base: Version, new: Version) -> Self {
        Self { base, layout: new.clone(), new }
    }

    fn digests(&self) -> impl Iterator<Item = &String> {
        [&self.base, &self.new, &self.layout].into_iter().flatten()
    }
}

pub struct Workspace {
    /// Its `data` is the content folder.
    pub source: Source,
    root: PathBuf,
    store: Store,
    draft: Draft,
    /// Oldest first.
    history: Vec<Step>,
    /// The disk as it was when this piece of work began.
    disk: Folder,
    listing: Listing,
    digests: HashMap<String, (Stamp, String)>,
    /// Each file of the draft that could not be merged, with the versions that clashed.
    /// `None` if the disk failed, and the merge is worth trying again.
    clashes: BTreeMap<String, Option<(Edit, Version)>>,
}

impl Workspace {
    pub fn open(source: Source) -> Result<Self, Error> {
        let root = source.data.clone().ok_or(Error::Refused("edit needs --data".into()))?;
        let folder = root.join(OWN_FOLDER);
        let read = || {
            let mut store = Store::open(folder.clone())?;
            Ok((read_draft(&mut store)?, history::read(&mut store)?, store))
        };
        let (draft, history, store) = read().map_err(Error::file("read", &folder))?;
        if draft.publishing.is_some() {
            // Taking the lock puts back the files of a save that was cut short, as would the next.
            let _ = save::Locked::open(&root);
        }
        let (disk, listing, digests, clashes) = Default::default();
        Ok(Self { source, root, store, draft, history, disk, listing, digests, clashes })
    }

    /// Catches up with the disk, does `work`, and drops the versions that nothing names any more.
    pub fn run<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        if self.store.has_gone() {
            return Err(Refusal::because(FOLDER_REPLACED));
        }
        let outcome = self.catch_up().and_then(|()| work(self));
        let steps = self.history.iter().chain(&self.draft.publishing).flat_map(Step::digests);
        let edits = self.draft.files.values().flat_map(Edit::digests);
        self.store.keep_only(&HashSet::from_iter(steps.chain(edits)));
        outcome
    }

    /// What is on disk now.
    pub fn published(&self) -> Result<Folder, Refusal> {
        Ok(self.disk.clone())
    }

    /// The same, with the draft laid over it.
    pub fn draft(&self) -> Result<Folder, Refusal> {
        Ok(self.disk.clone().overlaid(self.unsaved()?))
    }

    /// One file of the draft, or else of the disk. It may be `.locksmith/imported.json`.
    pub fn bytes(&self, file: &str) -> Result<Option<Bytes>, Refusal> {
        Ok(self.current(file)?.map(|file| file.bytes()).transpose()?)
    }

    /// Adds to the draft, all or nothing, and copies any file that is on disk.
    pub fn change(&mut self, changes: Changes) -> Result<(), Refusal> {
        let mut files = self.draft.files.clone();
        for (name, file) in &changes {
            if !is_content(name) {
                return Err(Refusal::because("That name cannot be used on your site."));
            }
            let new = file.as_ref().map(|file| self.store.keep(file)).transpose()?;
            files.insert(name.clone(), Edit::new(self.base(name)?, new));
        }
        // Unpublished work that is deleted, and not just moved, is in no other place.
        let is_lost = |(name, edit): &(String, Edit)| {
            let is_deleted = changes.get(name).is_some_and(Option::is_none);
            is_deleted && edit.new.is_some() && !files.values().any(|it| it.new == edit.new)
        };
        self.remember_discarded(self.draft.files.clone().into_iter().filter(is_lost).collect())?;
        Ok(self.commit(files)?)
    }

    /// Changes whenever the draft or the folder does.
    pub fn revision(&self) -> String {
        let Listing { stamps, bundle, faults } = &self.listing;
        let Draft { files, later, .. } = &self.draft;
        let state = format!("{stamps:?} {bundle:?} {faults:?} {files:?} {later:?}");
        digest(&[state.as_bytes()])
    }

    pub fn unpublished(&self) -> Vec<String> {
        self.draft.files.keys().filter(|name| *name != IMPORTED).cloned().collect()
    }

    /// Whether a damaged record was found when the editor started.
    pub fn was_damaged(&self) -> bool {
        self.store.set_aside.is_some()
    }

    /// Documents are read now, as the next key press may drop their versions during a load.
    fn unsaved(&self) -> io::Result<Changes> {
        let change = |(name, edit): (&String, &Edit)| {
            let file = match Kind::of(name) {
                Some(_) => self.store.bytes(&edit.new)?.map(File::InMemory),
                None => edit.new.as_ref().map(|digest| self.store.file(digest)),
            };
            Ok((name.clone(), file))
        };
        self.draft.files.iter().map(change).collect()
    }

    fn current(&self, name: &str) -> io::Result<Option<File>> {
        match self.draft.files.get(name) {
            Some(edit) => Ok(edit.new.as_ref().map(|digest| self.store.file(digest))),
            None => self.on_disk(name),
        }
    }

    fn on_disk(&self, name: &str) -> io::Result<Option<File>> {
        if name != IMPORTED {
            return Ok(self.disk.files().get(name).cloned());
        }
        match save::read(&self.root, name) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(bytes?.into())),
        }
    }

    fn keep_published(&mut self, name: &str) -> io::Result<Version> {
        self.on_disk(name)?.map(|file| self.store.keep(&file)).transpose()
    }

    /// What an edit of this file starts from.
    fn base(&mut self, name: &str) -> io::Result<Version> {
        match self.draft.files.get(name) {
            Some(edit) => Ok(edit.base.clone()),
            None => self.keep_published(name),
        }
    }

    fn commit(&mut self, files: Edits) -> io::Result<()> {
        self.save_draft(Draft { files, ..self.draft.clone() })
    }

    fn save_draft(&mut self, mut draft: Draft) -> io::Result<()> {
        let Draft { files, later, moves, .. } = &mut draft;
        files.retain(|_, edit| edit.new != edit.base);
        let is_there = |name: &String| files.get(name).map(|edit| edit.new.is_some());
        later.retain(|name| is_there(name) == Some(true));
        moves.retain(|old, new| (is_there(old), is_there(new)) == (Some(false), Some(true)));
        self.store.save(DRAFT, &draft)?;
        self.draft = draft;
        Ok(())
    }
}

/// Whatever is sound in a damaged draft is kept.
fn read_draft(store: &mut Store) -> io::Result<Draft> {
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
fn is_content(name: &str) -> bool {
    let listed = Folder::default().overlaid([(name.into(), Some(Bytes::new().into()))].into());
    let fits = name.split('/').all(|part| (1..=255).contains(&part.len())) && !name.contains('\0');
    name == IMPORTED || (fits && listed.files().contains_key(name))
}
