//! Keeping the draft on top of a folder that may change at any time.

use super::history::change;
use super::merge::merge;
use super::records::{Edit, Edits, IMPORTED};
use super::state::Workspace;
use super::store::{Version, digest_of};
use crate::content::document;
use crate::content::kind::Kind;
use crate::editor::api::{Change, Resolution, Side};
use crate::editor::refusal::Refusal;
use crate::site::snapshot::Listing;
use serde_json::Value;
use std::io;

impl Workspace {
    pub fn conflicts(&self) -> Vec<String> {
        self.clashes.keys().filter(|name| *name != IMPORTED).cloned().collect()
    }

    /// What is on disk, against what the draft would be if the owner chose their own.
    pub fn both_versions(&mut self) -> Result<Vec<Change>, Refusal> {
        let mut changes = Vec::new();
        for name in self.conflicts() {
            let mine = self.rebased(&name, Side::Mine)?.0;
            changes.push(change(&name, self.file(&mine.base), self.file(&mine.new)));
        }
        Ok(changes)
    }

    /// Only what clashed is at stake: every other edit of either side stays.
    pub fn resolve(&mut self, Resolution { file, winner }: Resolution) -> Result<(), Refusal> {
        let name = file.as_str();
        if !self.clashes.contains_key(name) {
            return Err(Refusal::because("That has already been settled."));
        }
        let chosen = self.rebased(name, winner)?.0;
        let other = self.rebased(name, winner.pick(Side::Theirs, Side::Mine))?.0;
        self.remember_discarded([(name.into(), Edit::new(chosen.new.clone(), other.new))].into())?;
        let mut files = self.draft.files.clone();
        files.insert(name.into(), chosen);
        Ok(self.commit(files)?)
    }

    /// Looks at the disk, and merges into the draft whatever has changed there without a clash.
    pub(super) fn catch_up(&mut self) -> Result<(), Refusal> {
        let (listing, disk) = Listing::with_folder(&self.source);
        (self.listing, self.published) = (listing, disk?);
        // A full disk must not stop the owner from looking. The next request tries again.
        if let Err(error) = self.finish_publishing().and(self.merge_disk()) {
            tracing::warn!(%error, "the draft could not be brought up to the folder");
        }
        Ok(())
    }

    fn merge_disk(&mut self) -> io::Result<()> {
        let known = std::mem::take(&mut self.clashes);
        self.digests.retain(|name, _| self.draft.files.contains_key(name));
        let mut merged = Edits::new();
        for (name, edit) in self.draft.files.clone() {
            let versions = self.version_on_disk(&name).ok().map(|on_disk| (edit, on_disk));
            if versions.as_ref().is_some_and(|(edit, on_disk)| edit.base == *on_disk) {
                continue;
            }
            let is_known = versions.is_some() && known.get(&name) == Some(&versions);
            let clashed = match (!is_known).then(|| self.rebased(&name, Side::Mine)) {
                Some(Ok((edit, has_clashed))) if !has_clashed || name == IMPORTED => {
                    merged.insert(name.clone(), edit);
                    None
                }
                Some(Err(_)) => None,
                _ => versions,
            };
            // Until its merge is saved, no file may be published over what is on disk.
            self.clashes.insert(name, clashed);
        }
        if !merged.is_empty() {
            self.commit(self.draft.files.clone().into_iter().chain(merged.clone()).collect())?;
            self.clashes.retain(|name, _| !merged.contains_key(name));
        }
        Ok(())
    }

    /// A file is read only when its stamp has changed.
    pub(super) fn version_on_disk(&mut self, name: &str) -> io::Result<Version> {
        let stamp = self.listing.stamps.get(name).copied().flatten();
        if let Some((_, digest)) = self.digests.get(name).filter(|(at, _)| Some(*at) == stamp) {
            return Ok(Some(digest.clone()));
        }
        let version = self.on_disk(name)?.as_ref().map(digest_of).transpose()?;
        self.digests.extend(stamp.zip(version.clone()).map(|known| (name.into(), known)));
        Ok(version)
    }

    /// A file's edit as if it had been made to what is on disk now, and whether the two clashed.
    fn rebased(&mut self, name: &str, winner: Side) -> io::Result<(Edit, bool)> {
        let Edit { base, new, .. } = self.draft.files.get(name).ok_or(io::ErrorKind::NotFound)?;
        let (base, mine, theirs) = (base.clone(), new.clone(), self.store_published(name)?);
        let (new, has_clashed) = self.merged(name, [&base, &mine, &theirs], winner)?;
        Ok((Edit::new(theirs, new), has_clashed))
    }

    /// Both changes in the layout of `theirs`, and whether they clashed.
    pub(super) fn merged(
        &mut self,
        name: &str,
        [base, mine, theirs]: [&Version; 3],
        winner: Side,
    ) -> io::Result<(Version, bool)> {
        if theirs == base || theirs == mine {
            return Ok((mine.clone(), false));
        }
        let whole = (winner.pick(mine, theirs).clone(), true);
        let kind = Kind::of(name);
        // Two pages that were given one name are not versions of each other, and half of a deleted
        // page is no use. A list that is missing, such as the reviews, is merely empty.
        let is_page = kind.is_some_and(Kind::is_page);
        let is_binary = kind.is_none() && name != IMPORTED;
        if is_binary || (is_page && (base.is_none() || mine.is_none())) {
            return Ok(whole);
        }
        let Some(theirs) = self.store.bytes(theirs)? else { return Ok(whole) };
        let mine = self.store.bytes(mine)?.unwrap_or_default();
        let base = self.store.bytes(base)?.unwrap_or_default();
        let join = || {
            let (base, mine) = (parse(kind, &base)?, parse(kind, &mine)?);
            let (value, has_clashed) = merge(&base, &mine, &parse(kind, &theirs)?, winner);
            let bytes = match kind {
                Some(kind) => document::write(kind, &theirs, &value).ok()?,
                None => serde_json::to_vec_pretty(&value).ok()?,
            };
            Some((bytes, has_clashed))
        };
        let Some((bytes, has_clashed)) = join() else { return Ok(whole) };
        Ok((Some(self.store.add(&bytes.into())?), has_clashed))
    }
}

/// With no kind, it is the importer's record.
fn parse(kind: Option<Kind>, bytes: &[u8]) -> Option<Value> {
    match kind {
        Some(kind) => document::read(kind, bytes).ok(),
        None if bytes.is_empty() => Some(serde_json::json!({})),
        None => serde_json::from_slice(bytes).ok(),
    }
}
