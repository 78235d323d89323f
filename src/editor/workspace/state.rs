//! The draft, the history and the disk, and the ways to read and change the draft.

use super::records::{self, DRAFT, Draft, Edit, Edits, IMPORTED, Step, is_content};
use super::store::{Store, Version};
use crate::content::folder::Stamp;
use crate::content::folder::{Changes, File, Folder};
use crate::content::kind::Kind;
use crate::content::save;
use crate::digest::digest;
use crate::editor::access::OWN_FOLDER;
use crate::editor::refusal::Refusal;
use crate::error::Error;
use crate::site::Source;
use crate::site::snapshot::Listing;
use jiff::civil::Date;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

pub struct Workspace {
    pub source: Source,
    /// The content folder.
    pub root: PathBuf,
    pub(super) store: Store,
    pub(super) draft: Draft,
    /// Oldest first.
    pub(super) history: Vec<Step>,
    /// The disk as it was when this piece of work began.
    pub published: Folder,
    pub(super) listing: Listing,
    pub(super) digests: HashMap<String, (Stamp, String)>,
    /// Each file of the draft that could not be merged, with the versions that clashed.
    /// `None` if the disk failed, and the merge is worth trying again.
    pub(super) clashes: BTreeMap<String, Option<(Edit, Version)>>,
}

impl Workspace {
    pub fn open(source: Source) -> Result<Self, Error> {
        let root = source.data.clone().ok_or(Error::Refused("edit needs --data".into()))?;
        let folder = root.join(OWN_FOLDER);
        let read = || {
            let mut store = Store::open(folder.clone())?;
            Ok((records::read_draft(&mut store)?, records::read_history(&mut store)?, store))
        };
        let (draft, history, store) = read().map_err(Error::file("read", &folder))?;
        if draft.publishing.is_some() {
            // Taking the lock puts back the files of a save that was cut short, as would the next.
            let _ = save::Locked::open(&root);
        }
        let (published, listing, digests, clashes) = Default::default();
        Ok(Self { source, root, store, draft, history, published, listing, digests, clashes })
    }

    pub fn today(&self) -> Date {
        self.source.clock.now().date()
    }

    /// What is published, with the draft laid over it.
    pub fn draft(&self) -> Result<Folder, Refusal> {
        Ok(self.published.clone().overlaid(self.drafted()?))
    }

    /// Adds to the draft, all or nothing, and copies any file that is on disk.
    pub fn change(&mut self, changes: Changes) -> Result<(), Refusal> {
        let mut files = self.draft.files.clone();
        for (name, file) in &changes {
            if !is_content(name) {
                return Err(Refusal::because("That name cannot be used on your site."));
            }
            let new = file.as_ref().map(|file| self.store.add(file)).transpose()?;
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
    pub(super) fn drafted(&self) -> io::Result<Changes> {
        let change = |(name, edit): (&String, &Edit)| {
            let file = match Kind::of(name) {
                Some(_) => self.store.bytes(&edit.new)?.map(File::InMemory),
                None => self.file(&edit.new),
            };
            Ok((name.clone(), file))
        };
        self.draft.files.iter().map(change).collect()
    }

    /// One file of the draft, or else of the disk. It may be the record of imports.
    pub fn current(&self, name: &str) -> io::Result<Option<File>> {
        match self.draft.files.get(name) {
            Some(edit) => Ok(self.file(&edit.new)),
            None => self.on_disk(name),
        }
    }

    pub fn on_disk(&self, name: &str) -> io::Result<Option<File>> {
        if name != IMPORTED {
            return Ok(self.published.files().get(name).cloned());
        }
        match save::read(&self.root, name) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(bytes?.into())),
        }
    }

    pub(super) fn store_published(&mut self, name: &str) -> io::Result<Version> {
        self.on_disk(name)?.map(|file| self.store.add(&file)).transpose()
    }

    pub(super) fn file(&self, version: &Version) -> Option<File> {
        version.as_ref().map(|digest| self.store.file(digest))
    }

    /// What an edit of this file starts from.
    pub(super) fn base(&mut self, name: &str) -> io::Result<Version> {
        match self.draft.files.get(name) {
            Some(edit) => Ok(edit.base.clone()),
            None => self.store_published(name),
        }
    }

    pub(super) fn commit(&mut self, files: Edits) -> io::Result<()> {
        self.save_draft(Draft { files, ..self.draft.clone() })
    }

    pub(super) fn save_draft(&mut self, mut draft: Draft) -> io::Result<()> {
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
