//! The draft, the history and the disk, and how they are read and stored.

use super::format_1;
use super::records::{Draft, IMPORTED, Step, Summary, Work, is_content, step_record};
use super::store::{DRAFT, HISTORY, Store, Version, digest_of};
use crate::content::folder::{Changes, File, Folder, Stamp};
use crate::content::save;
use crate::digest::digest;
use crate::editor::access::OWN_FOLDER;
use crate::editor::edits::Applied;
use crate::editor::refusal::Refusal;
use crate::error::Error;
use crate::site::Source;
use crate::site::snapshot::Listing;
use jiff::civil::Date;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

/// Over two years of publishing every day.
const MOST_STEPS: usize = 1000;

pub struct Workspace {
    pub source: Source,
    /// The content folder.
    pub root: PathBuf,
    pub(super) store: Store,
    /// Altered only through `draft_mut`.
    pub(super) draft: Draft,
    /// Oldest first.
    pub(super) history: Vec<Summary>,
    /// The disk as it was when this piece of work began.
    pub published: Folder,
    pub(super) listing: Listing,
    /// For the history, when the draft is next stored.
    pub(super) new_steps: Vec<Step>,
    pub(super) is_unstored: bool,
    digests: RefCell<HashMap<String, (Stamp, String)>>,
    /// The whole draft, and the revision that it was built at.
    pub(super) built: RefCell<Option<(String, Arc<Built>)>>,
}

/// What some of the draft's changes make of the disk.
#[derive(Default)]
pub struct Built {
    /// Only those that differ.
    pub files: Changes,
    /// By each change's id. One that would do nothing has none.
    pub effects: BTreeMap<u64, Effect>,
    /// Each new picture's or download's change, with the changes that use it.
    pub users: BTreeMap<u64, BTreeSet<u64>>,
    /// A hand has broken a file that has edits. They wait until it is mended.
    pub unreadable: Option<Refusal>,
}

/// What one change does to the disk as that now is.
#[derive(Default)]
pub struct Effect {
    pub edits: Vec<(String, Applied)>,
    /// Before and after.
    pub files: BTreeMap<String, [Option<File>; 2]>,
    /// Those of them that are no longer what the change began from.
    pub clashes: Vec<String>,
    pub moves: BTreeMap<String, String>,
}

impl Workspace {
    pub fn open(source: Source) -> Result<Self, Error> {
        let root = source.data.clone().ok_or(Error::Refused("edit needs --data".into()))?;
        let folder = root.join(OWN_FOLDER);
        let read = || {
            let mut store = Store::open(folder.clone())?;
            let (draft, history) = (read_draft(&mut store, &root)?, read_history(&mut store)?);
            store.note_own_changes();
            Ok((draft, history, store))
        };
        let (draft, history, store) = read().map_err(Error::file("read", &folder))?;
        if draft.publishing.is_some() {
            // Taking the lock puts back the files of a save that was cut short, as would the next.
            let _ = save::Locked::open(&root);
        }
        let (published, listing, new_steps, is_unstored, digests, built) = Default::default();
        Ok(Self {
            source,
            root,
            store,
            draft,
            history,
            published,
            listing,
            new_steps,
            is_unstored,
            digests,
            built,
        })
    }

    /// What is in memory would otherwise be saved over the draft and history that have been put there.
    pub(super) fn reopen_if_changed(&mut self) -> Result<(), Error> {
        if self.store.was_changed() {
            let serial = self.draft.serial;
            *self = Self::open(self.source.clone())?;
            // Two different drafts must not have one revision.
            self.draft.serial = self.draft.serial.max(serial) + 1;
        }
        Ok(())
    }

    pub fn today(&self) -> Date {
        self.source.clock.now().date()
    }

    /// Changes whenever the folder does.
    pub fn disk_revision(&self) -> String {
        let Listing { stamps, bundle, faults } = &self.listing;
        digest(&[format!("{stamps:?} {bundle:?} {faults:?}").as_bytes()])
    }

    /// Changes whenever the draft or the folder does.
    pub fn revision(&self) -> String {
        format!("{}-{}", self.disk_revision(), self.draft.serial)
    }

    /// The revision that was last published.
    pub fn last_published(&self) -> Option<String> {
        self.draft.published.clone()
    }

    /// Whether a damaged record was found when its files were last read.
    pub fn was_damaged(&self) -> bool {
        self.store.set_aside.is_some()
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

    /// A file is read only when its stamp has changed.
    pub(super) fn version_on_disk(&self, name: &str) -> io::Result<Version> {
        let (stamp, mut known) =
            (self.listing.stamps.get(name).copied().flatten(), self.digests.borrow_mut());
        if let Some((_, digest)) = known.get(name).filter(|(at, _)| Some(*at) == stamp) {
            return Ok(Some(digest.clone()));
        }
        let version = self.on_disk(name)?.as_ref().map(digest_of).transpose()?;
        known.extend(stamp.zip(version.clone()).map(|it| (name.into(), it)));
        Ok(version)
    }

    pub(super) fn file(&self, version: &Version) -> Option<File> {
        version.as_ref().map(|digest| self.store.file(digest))
    }

    pub(super) fn stored(&mut self, file: Option<&File>) -> io::Result<Version> {
        file.map(|file| self.store.add(file)).transpose()
    }

    pub(super) fn draft_mut(&mut self) -> &mut Draft {
        self.is_unstored = true;
        self.built.take();
        self.draft.serial += 1;
        &mut self.draft
    }

    /// Steps come before the draft lets go of their work, so that a kill in between loses nothing.
    pub(super) fn commit(&mut self) -> io::Result<()> {
        while let Some(step) = self.new_steps.first() {
            self.store.save(&step_record(step.id), step)?;
            self.history.retain(|known| known.id != step.id);
            self.history.push(self.new_steps.remove(0).summary());
        }
        while self.history.len() > MOST_STEPS {
            self.store.remove(&step_record(self.history.remove(0).id))?;
        }
        if self.is_unstored {
            let Draft { changes, bases, .. } = &mut self.draft;
            changes.retain(|change| !change.work.is_empty());
            bases.retain(|name, _| changes.iter().any(|it| it.work.edits.contains_key(name)));
            self.store.save(DRAFT, &self.draft)?;
            self.is_unstored = false;
        }
        Ok(())
    }

    /// Forgets whatever has been done since the draft was last stored.
    pub(super) fn roll_back(&mut self) -> io::Result<()> {
        self.new_steps.clear();
        if self.is_unstored {
            self.built.take();
            self.draft = read_draft(&mut self.store, &self.root)?;
            self.is_unstored = false;
        }
        Ok(())
    }
}

fn is_sound(work: &Work, store: &Store) -> bool {
    work.names().all(|name| is_content(name)) && work.digests().all(|it| store.is_whole(it))
}

/// Whatever is sound in a damaged draft is saved.
fn read_draft(store: &mut Store, root: &std::path::Path) -> io::Result<Draft> {
    if let Some(draft) = format_1::migrated_draft(store, root)? {
        store.save(DRAFT, &draft)?;
    }
    let mut draft: Draft = store.read(DRAFT)?.unwrap_or_default();
    let count = |it: &Draft| it.changes.len() + it.rivals.len() + it.bases.len();
    let before = count(&draft);
    draft.changes.retain(|it| is_sound(&it.work, store));
    draft.rivals.retain(|it| is_sound(&it.work, store));
    draft.bases.retain(|_, digest| store.is_whole(digest));
    let unsound = draft.publishing.take_if(|it| {
        !it.step.works().chain(it.rest.iter().map(|it| &it.work)).all(|it| is_sound(it, store))
    });
    if count(&draft) < before || unsound.is_some() {
        store.put_aside(DRAFT)?;
        store.save(DRAFT, &draft)?;
    }
    Ok(draft)
}

fn read_history(store: &mut Store) -> io::Result<Vec<Summary>> {
    let mut steps = Vec::new();
    for name in store.records_in(HISTORY)? {
        let summary = match format_1::step(store, &name) {
            Some(step) => Some(step.summary()),
            None => store.read::<Step>(&name)?.map(|step| step.summary()),
        };
        match summary {
            Some(it) if step_record(it.id) == name && it.digests.iter().all(|it| store.has(it)) => {
                steps.push(it);
            }
            Some(_) => store.put_aside(&name)?,
            None => {}
        }
    }
    steps.sort_by_key(|step| step.id);
    Ok(steps)
}
