//! Pages that change their address, and the names by which the draft, the disk and old tabs know them.

use super::records::Change;
use super::state::{Built, Workspace};
use crate::content::kind::{Kind, Page};
use crate::editor::pages::{endings, file_of};
use crate::editor::parsed::{is_hidden, is_shown, value_in};
use crate::editor::refusal::Refusal;
use crate::editor::relink::Relinks;
use crate::editor::service_pages::{self, ServicePage};
use crate::editor::words;
use std::collections::BTreeSet;

/// Enough for any tab that is left open.
const MOST_FORMER_NAMES: usize = 500;

impl Workspace {
    /// The name that the draft's changes use for a file of the draft.
    pub(super) fn unmoved(&self, file: &str) -> String {
        self.draft.moves().find(|(_, to)| *to == file).map_or(file, |(from, _)| from).into()
    }

    /// The reverse.
    pub(super) fn moved(&self, file: &str) -> String {
        self.draft.moves().find(|(from, _)| *from == file).map_or(file, |(_, to)| to).into()
    }

    /// The file in the draft that a tab means, which may know it by a name that it had before.
    pub fn located(&self, file: &str) -> String {
        let is_there = |name: &String| {
            let unmoved = self.unmoved(name);
            let added = self.draft.changes.iter().any(|it| it.work.files.contains_key(&unmoved));
            self.moved(&unmoved) == *name
                && (added || self.published.files().contains_key(&unmoved))
        };
        let mut name = file.to_owned();
        for (from, to) in &self.draft.renamed {
            if *from == name && !is_there(&name) {
                name.clone_from(to);
            }
        }
        name
    }

    pub(super) fn note_new_name(&mut self, from: String, to: String) {
        let renamed = &mut self.draft_mut().renamed;
        renamed.extend((from != to).then_some((from, to)));
        renamed.drain(..renamed.len().saturating_sub(MOST_FORMER_NAMES));
    }

    /// Both are files of the draft. Moving a page back to where it is published is no change.
    pub fn move_page(&mut self, file: &str, new_file: &str) -> Result<(), Refusal> {
        let (draft, from) = (self.draft()?, self.unmoved(file));
        let new = Page::of(new_file)
            .filter(|_| draft.files().contains_key(file))
            .ok_or_else(Refusal::gone)?;
        if file == new_file {
            return Ok(());
        }
        if let Some(other) = file_of(&new, &draft) {
            let (title, address) = (words::title(other, &draft), &new.address);
            return Err(Refusal::because(format!(
                "“{title}” already has {address}. Choose another address."
            )));
        }
        // So that neither change depends on the other.
        let has_it =
            |it: &String| *it != from && Page::of(it).is_some_and(|it| it.address == new.address);
        if self.published.files().keys().any(has_it) || self.draft.moves().any(|(it, _)| has_it(it))
        {
            let address = &new.address;
            return Err(Refusal::because(format!(
                "Another page has {address} until you publish. Publish first, or choose another address."
            )));
        }
        let is_new = !self.published.files().contains_key(&from);
        let is_own = |it: &&Change| {
            it.work.moves.contains_key(&from) || (is_new && it.work.files.contains_key(&from))
        };
        let own = self.draft.changes.iter().find(is_own).map(|change| change.id);
        let draft = self.draft_mut();
        let id = own.unwrap_or_else(|| draft.next_id());
        let moves = &mut draft.change(id).work.moves;
        moves.insert(from, new_file.into());
        moves.retain(|from, to| from != to);
        self.note_new_name(file.into(), new_file.into());
        Ok(())
    }

    /// The links that these changes alter, by moving a page or rewording a heading.
    pub(super) fn relinks(&self, changes: &[&Change]) -> Relinks {
        let mut relinks = Relinks::default();
        for work in changes.iter().map(|change| &change.work) {
            for (file, edits) in &work.edits {
                edits.iter().for_each(|edit| relinks.add_headings(file, edit, &self.published));
            }
            for (from, to) in &work.moves {
                let page = self.open_document(from, changes, false).map(|it| it.patched.finish().0);
                // A hand may have removed the page, or taken its new address.
                if let (Ok(page), None) = (page, self.published.files().get(to)) {
                    let seen = self.seen_by_visitors(from, &page);
                    relinks.add_page([from, to], [seen, endings(&page)], &self.published);
                    self.move_service_pages(from, changes, &mut relinks);
                }
            }
        }
        relinks
    }

    /// A service's pages for towns move with the service, and with the town.
    fn move_service_pages(&self, file: &str, changes: &[&Change], relinks: &mut Relinks) {
        let Some(page) = Page::of(file).filter(|it| matches!(it.kind, Kind::Service | Kind::City))
        else {
            return;
        };
        let now =
            |file: &str| Some(self.open_document(file, changes, false).ok()?.patched.finish().0);
        let added = changes.iter().flat_map(|change| change.work.files.keys());
        let names = self.published.files().keys().chain(added);
        let towns = BTreeSet::from_iter(names.filter(|name| Kind::of(name) == Some(Kind::City)));
        let all = towns.into_iter().filter_map(|it| Some(ServicePage::all_in(it, &now(it)?)));
        let is_still_shown = |kind, slug: &str| {
            let file = service_pages::file_of(kind, slug, &self.published);
            file.and_then(|file| now(file)).is_some_and(|it| !is_hidden(&it))
        };
        let mut seen = ServicePage::seen_of(&page, &self.published);
        seen.retain(|it| {
            is_still_shown(Kind::Service, &it.service) && is_still_shown(Kind::City, &it.town)
        });
        relinks.add_service_pages(seen, all.flatten().filter(|it| it.belongs_to(&page)).collect());
    }

    /// What follows the published page's address in each address that it has, unless it is hidden, then or `now`.
    pub fn seen_by_visitors(&self, file: &str, now: &serde_json::Value) -> Vec<String> {
        let (was, today) = (value_in(&self.published, &self.unmoved(file)), self.today());
        let was = was.filter(|was| is_shown(was, today) && is_shown(now, today));
        was.map(|was| endings(&was)).unwrap_or_default()
    }

    /// The last step of a build: pages take their new names, and links and redirects follow.
    pub(super) fn move_pages(&self, changes: &[&Change], built: &mut Built) -> Result<(), Refusal> {
        let relinks = self.relinks(changes);
        if relinks.is_empty() {
            return Ok(());
        }
        let mut folder = self.published.clone().overlaid(built.files.clone());
        let mended = relinks.changes(&folder);
        folder = folder.overlaid(mended.clone());
        built.files.extend(mended);
        for Change { id, work, .. } in changes {
            for (from, to) in work.moves.iter().filter(|(from, _)| relinks.moves(from)) {
                let page =
                    folder.files().get(from).map(|it| it.bytes()).transpose()?.map(Into::into);
                let effect = built.effects.entry(*id).or_default();
                if self.published.files().contains_key(from) {
                    built.files.insert(from.clone(), None);
                    effect.moves.insert(from.clone(), to.clone());
                } else {
                    // A page that was never published is simply added at its last address.
                    built.files.remove(from);
                    effect.files.remove(from);
                    effect.files.insert(to.clone(), [None, page.clone()]);
                }
                built.files.insert(to.clone(), page);
            }
        }
        Ok(())
    }
}
