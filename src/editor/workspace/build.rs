//! Makes files of the draft's changes, on top of a folder that may change at any time.

use super::files::{self, is_list};
use super::records::{Change, IMPORTED};
use super::state::{Built, Effect, Workspace};
use super::uploads;
use crate::content::folder::{File, Folder};
use crate::content::kind::{Kind, Page};
use crate::editor::edits::Patched;
use crate::editor::refusal::Refusal;
use axum::http::StatusCode;
use bytes::Bytes;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A document with the edits of some changes.
pub struct Opened {
    /// What they are laid over.
    pub bytes: Bytes,
    pub patched: Patched,
    /// Why the disk's version is not what they are laid over.
    pub stand_in_for: Option<Refusal>,
}

impl Workspace {
    /// What is published, with the draft laid over it.
    pub fn draft(&self) -> Result<Folder, Refusal> {
        Ok(self.published.clone().overlaid(self.built()?.files.clone()))
    }

    /// One file of the draft, or else of the disk. It may be the record of imports.
    pub fn current(&self, name: &str) -> Result<Option<File>, Refusal> {
        match self.built()?.files.get(name) {
            Some(file) => Ok(file.clone()),
            None => Ok(self.on_disk(name)?),
        }
    }

    /// The files that have work which is not published.
    pub fn unpublished(&self) -> Result<Vec<String>, Refusal> {
        let built = self.built()?;
        let names = built.files.keys().cloned().chain(self.held_up()?);
        Ok(names.filter(|name| name != IMPORTED).collect())
    }

    /// The files whose edits are not in `draft`, as a hand has broken them on disk.
    pub fn held_up(&self) -> Result<BTreeSet<String>, Refusal> {
        let built = self.built()?;
        let edited = built.effects.values().flat_map(|it| &it.edits).map(|(name, _)| name);
        Ok(edited.filter(|name| !built.files.contains_key(*name)).cloned().collect())
    }

    pub(super) fn built(&self) -> Result<Arc<Built>, Refusal> {
        let revision = self.revision();
        if let Some((_, built)) = self.built.borrow().as_ref().filter(|(at, _)| *at == revision) {
            return Ok(built.clone());
        }
        let mut built = self.build(&self.all_changes())?;
        built.users = uploads::users(&built, &self.published);
        let built = Arc::new(built);
        self.built.replace(Some((revision, built.clone())));
        Ok(built)
    }

    pub(super) fn all_changes(&self) -> Vec<&Change> {
        self.draft.changes.iter().collect()
    }

    pub(super) fn build(&self, changes: &[&Change]) -> Result<Built, Refusal> {
        let mut built = Built::default();
        for Change { id, work, .. } in changes {
            for (name, versions) in &work.files {
                let on_disk = self.version_on_disk(name)?;
                if on_disk != versions.after {
                    let after = in_memory(name, self.file(&versions.after))?;
                    let effect = built.effects.entry(*id).or_default();
                    effect.files.insert(name.clone(), [self.on_disk(name)?, after.clone()]);
                    effect.clashes.extend((on_disk != versions.before).then(|| name.clone()));
                    built.files.insert(name.clone(), after);
                }
            }
        }
        for name in BTreeSet::from_iter(changes.iter().flat_map(|it| it.work.edits.keys())) {
            // A hand may have laid the file out in a way that cannot take these edits.
            let edited = self.edit_file(name, changes, false, &mut built);
            edited.or_else(|_| self.edit_file(name, changes, true, &mut built))?;
        }
        self.move_pages(changes, &mut built)?;
        Ok(built)
    }

    fn edit_file(
        &self,
        name: &str,
        changes: &[&Change],
        uses_base: bool,
        built: &mut Built,
    ) -> Result<(), Refusal> {
        let Opened { bytes, patched, stand_in_for } =
            self.open_document(name, changes, uses_base)?;
        let (value, mut applied) = patched.finish();
        let first = applied.first().map(|it| it.change);
        applied.retain(|it| !it.effect.changes_nothing());
        let is_stand_in = stand_in_for.is_some();
        if let Some(broken) = stand_in_for.filter(|it| it.status != StatusCode::GONE) {
            for applied in applied {
                built.effects.entry(applied.change).or_default().edits.push((name.into(), applied));
            }
            built.unreadable = Some(broken);
            return Ok(());
        }
        if applied.is_empty() && !is_stand_in {
            return Ok(());
        }
        let file = Some(File::from(files::write(name, &bytes, &value)?));
        if let Some(first) = first.filter(|_| is_stand_in) {
            let effect = built.effects.entry(first).or_default();
            effect.files.insert(name.into(), [self.on_disk(name)?, file.clone()]);
            effect.clashes.push(name.into());
        }
        for applied in applied {
            let Effect { files, edits, .. } = built.effects.entry(applied.change).or_default();
            match files.get_mut(name) {
                // A new page is shown and undone whole, with all that has been typed into it.
                Some([_, after]) => after.clone_from(&file),
                None => edits.push((name.into(), applied)),
            }
        }
        built.files.insert(name.into(), file);
        Ok(())
    }

    /// `uses_base` passes over what is on disk, for the version that the edits were made to.
    pub(super) fn open_document(
        &self,
        name: &str,
        changes: &[&Change],
        uses_base: bool,
    ) -> Result<Opened, Refusal> {
        let edits = changes.iter().flat_map(|change| {
            change.work.edits.get(name).into_iter().flatten().map(|edit| (change.id, edit.clone()))
        });
        let base = self.draft.bases.get(name).filter(|_| edits.clone().next().is_some());
        let file = match changes.iter().find_map(|change| change.work.files.get(name)) {
            Some(versions) => self.file(&versions.after),
            None => self.on_disk(name)?,
        };
        let is_missed = !is_list(name) && (base.is_some() || Page::of(name).is_some());
        let read = match file {
            _ if uses_base || (file.is_none() && is_missed) => {
                Err(Refusal { status: StatusCode::GONE, ..Refusal::gone() })
            }
            file => files::read(name, file.as_ref()),
        };
        let ((bytes, value), stand_in_for) = match (read, base) {
            (Err(why), Some(base)) => (files::read(name, Some(&self.store.file(base)))?, Some(why)),
            (read, _) => (read?, None),
        };
        Ok(Opened { bytes, patched: Patched::new(value, edits), stand_in_for })
    }
}

/// Documents are read now, as the next request may drop their versions during a load.
fn in_memory(name: &str, file: Option<File>) -> std::io::Result<Option<File>> {
    match file {
        Some(file) if Kind::of(name).is_some() => Ok(Some(file.bytes()?.into())),
        other => Ok(other),
    }
}
