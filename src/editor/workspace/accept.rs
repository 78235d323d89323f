//! Takes work into the draft: what is typed, what an action does, and what the history gives back.

use super::build::Opened;
use super::files::{self, edits_between};
use super::records::{IMPORTED, Rival, Versions, Work, is_content};
use super::state::Workspace;
use super::store::{Version, digest_of};
use crate::content::folder::{Changes, File};
use crate::content::kind::{Page, REDIRECTS};
use crate::editor::api::Cause;
use crate::editor::edits::{Edit, Patched, Recorded, is_alike, key_of, merge};
use crate::editor::pages::{self, rows, stands_in};
use crate::editor::refusal::Refusal;
use serde_json::Value;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

/// What happens where new work clashes with the draft. Neither version is ever dropped.
#[derive(Clone, Copy, PartialEq)]
pub enum OnClash {
    /// The new work goes in, so that typing can carry on, and the owner is asked.
    TakeAndAsk,
    /// None of the new work goes in, and the owner is asked.
    Ask,
    /// The owner has chosen. What it replaces goes into the history.
    Replace,
}

impl Workspace {
    /// Makes these files of the draft so, as one change. Any that is on disk is copied.
    pub fn change(&mut self, changes: Changes) -> Result<(), Refusal> {
        let work = self.work_for(changes)?;
        self.add(vec![work])
    }

    /// The same for a backup, whose files are taken whole, with their own comments and layout.
    pub fn restore(&mut self, changes: Changes) -> Result<(), Refusal> {
        let mut work = Work { is_restore: true, ..Work::default() };
        for (name, new) in changes.into_iter().filter(|(name, _)| is_content(name)) {
            work.files.insert(name, Versions { before: None, after: self.stored(new.as_ref())? });
        }
        self.add(vec![work])
    }

    /// Each is a change of its own.
    pub fn add(&mut self, works: Vec<Work>) -> Result<(), Refusal> {
        self.accept(works, OnClash::TakeAndAsk)
    }

    /// The work that would make these files of the draft so.
    pub fn work_for(&mut self, changes: Changes) -> Result<Work, Refusal> {
        let mut work = Work::default();
        for (name, new) in changes {
            if !is_content(&name) {
                return Err(Refusal::because("That name cannot be used on your site."));
            }
            match edits_between(&name, self.current(&name)?.as_ref(), new.as_ref()) {
                Some(edits) => work.edits.extend((!edits.is_empty()).then_some((name, edits))),
                None => {
                    let after = self.stored(new.as_ref())?;
                    work.files.insert(name, Versions { before: None, after });
                }
            }
        }
        Ok(work)
    }

    pub(super) fn accept(&mut self, works: Vec<Work>, on_clash: OnClash) -> Result<(), Refusal> {
        // Looked at before anything is altered, so that the draft is built only once.
        let mut current = HashMap::new();
        for name in works.iter().flat_map(|work| work.files.keys()) {
            current.insert(name.clone(), self.current(&self.moved(&self.unmoved(name)))?);
        }
        // A page that is added takes its address back from the redirects that its deletion left.
        let redirects = match current.is_empty() {
            true => Vec::new(),
            false => pages::redirects(&self.draft()?)
                .map(|mut it| std::mem::take(rows(&mut it)))
                .unwrap_or_default(),
        };
        let relinks = self.relinks(&self.all_changes());
        let (mut edits, mut moves) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        let mut opened = HashMap::new();
        for mut work in works {
            let is_as = |name: &String, version: &Version| {
                is_same(name, &current[name], &self.file(version))
            };
            work.files.retain(|name, versions| !is_as(name, &versions.after));
            let has_changed = !work.files.iter().all(|(name, it)| is_as(name, &it.before));
            if on_clash == OnClash::Ask
                && (self.rebase_if_clashing(&mut work, &mut opened)? || has_changed)
            {
                for (name, versions) in &mut work.files {
                    versions.before = self.stored(current[name].as_ref())?;
                }
                self.add_rival(Cause::Undo, work);
                continue;
            }
            if !work.files.contains_key(REDIRECTS) {
                let added = work.files.iter().filter(|(name, _)| current[*name].is_none());
                let pages = Vec::from_iter(added.filter_map(|(name, _)| Page::of(name)));
                let rows = redirects.iter().filter(|row| pages.iter().any(|it| stands_in(row, it)));
                let removal = |row: &Value| Edit {
                    path: vec!["row".into()],
                    is_item: true,
                    before: Some(row.clone()),
                    ..Edit::default()
                };
                let removals = Vec::from_iter(rows.map(removal));
                work.extend(Work::of_edits(REDIRECTS, removals));
                work.edits.retain(|_, edits| !edits.is_empty());
            }
            let id = self.change_for(&work);
            for (name, Versions { after, .. }) in work.files {
                self.put_file(id, self.unmoved(&name), after, &current[&name])?;
            }
            for (name, own) in work.edits {
                let name = self.unmoved(&name);
                let own =
                    Vec::from_iter(own.into_iter().map(|it| (id, relinks.back_in_edit(&name, it))));
                edits.entry(name).or_default().extend(own);
            }
            moves.extend(work.moves);
        }
        drop(opened);
        edits.into_iter().try_for_each(|(name, edits)| self.put_edits(&name, edits, on_clash))?;
        moves.into_iter().try_for_each(|(from, to)| self.move_page(&self.moved(&from), &to))
    }

    /// Whether any of its edits clashes with the draft. If so, they are all made to start from the draft,
    /// to be put to the owner together. `opened` spares reading a document again for each piece of work.
    fn rebase_if_clashing(
        &self,
        work: &mut Work,
        opened: &mut HashMap<String, Patched>,
    ) -> Result<bool, Refusal> {
        let (mut rebased, mut has_clashed) = (work.edits.clone(), false);
        for (name, edits) in rebased.iter_mut().filter(|(name, _)| *name != IMPORTED) {
            let document = match opened.entry(name.clone()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(
                    self.open_document(&self.unmoved(name), &self.all_changes(), false)?.patched,
                ),
            };
            for edit in edits.iter_mut() {
                let (effect, clashes) = document.trial(edit);
                (*edit, has_clashed) = (effect, has_clashed || clashes);
            }
            edits.retain(|edit| !edit.changes_nothing());
        }
        if has_clashed {
            work.edits = rebased;
        }
        Ok(has_clashed)
    }

    /// The change that has the same subject, or else a new one.
    fn change_for(&mut self, &Work { ref subject, is_postponed, is_restore, .. }: &Work) -> u64 {
        let subject = subject.as_ref().map(|it| self.unmoved(it));
        let draft = self.draft_mut();
        let known = draft.changes.iter().find(|it| subject.is_some() && it.work.subject == subject);
        known.map(|change| change.id).unwrap_or_else(|| {
            let id = draft.next_id();
            draft.change(id).work = Work { subject, is_postponed, is_restore, ..Work::default() };
            id
        })
    }

    /// The file's version takes the place of all that the draft had done to it, which left it as `now`.
    fn put_file(
        &mut self,
        id: u64,
        name: String,
        after: Version,
        now: &Option<File>,
    ) -> Result<(), Refusal> {
        let before = self.on_disk(&name)?;
        let before = self.stored(before.as_ref())?;
        let mut was_changed = false;
        for work in self.draft_mut().changes.iter_mut().map(|change| &mut change.work) {
            let (file, edits) = (work.files.remove(&name), work.edits.remove(&name));
            was_changed |= file.is_some() || edits.is_some();
            if after.is_none() {
                work.moves.remove(&name);
            }
            // A page that comes back has no use for the redirects that took its place.
            if file.is_some() && now.is_none() && work.files.is_empty() {
                work.edits.clear();
            }
        }
        if was_changed && now.is_some() {
            // Unpublished work is in no other place.
            let lost = Versions { before: before.clone(), after: self.stored(now.as_ref())? };
            let subject = Page::of(&name).map(|_| name.clone());
            self.note_discarded(vec![Work {
                subject,
                files: [(name.clone(), lost)].into(),
                ..Work::default()
            }]);
        }
        if before != after {
            self.draft_mut().change(id).work.files.insert(name, Versions { before, after });
        }
        Ok(())
    }

    fn put_edits(
        &mut self,
        name: &str,
        edits: Vec<(u64, Edit)>,
        on_clash: OnClash,
    ) -> Result<(), Refusal> {
        let Opened { bytes, mut patched, .. } =
            self.open_document(name, &self.all_changes(), false)?;
        // Bringing something back twice brings it once.
        let is_wanted =
            |(_, edit): &(u64, Edit)| on_clash == OnClash::TakeAndAsk || !patched.repeats(edit);
        let mut replaced = Vec::new();
        // An edit of a file that a change brings whole is nothing without that change, so joins it.
        let bringer =
            self.draft.changes.iter().find(|it| it.work.files.contains_key(name)).map(|it| it.id);
        for (id, edit) in Vec::from_iter(edits.into_iter().filter(is_wanted)) {
            if on_clash == OnClash::TakeAndAsk
                && let Some(removal) = patched.removal_perhaps_meant(&edit)
            {
                self.add_rival(Cause::Device, Work::of_edits(name, vec![removal]));
                continue;
            }
            let Recorded { effect, rival, cut_short } =
                patched.record(bringer.unwrap_or(id), &edit);
            self.keep_rivals_current(name, &effect);
            // Taking an item down is no part of the wording that was kept for later.
            if let Some(change) = cut_short.filter(|_| Page::of(name).is_none()) {
                let work = &mut self.draft_mut().change(change).work;
                work.is_postponed &= work.edits.values().flatten().count() > 1;
            }
            let has_rival = rival.is_some() && on_clash != OnClash::Replace;
            if let Some(rival) = rival.filter(|_| has_rival && name != IMPORTED) {
                let removed = edit.before.filter(|_| edit.is_item && edit.after.is_none());
                self.add_rival(Cause::Device, Work::of_edits(name, vec![rival])).removed = removed;
            } else if on_clash == OnClash::Replace || cut_short.is_some() {
                replaced.push(effect.reversed());
            }
        }
        replaced.retain(|edit| !is_alike(edit.after.as_ref(), None) && !edit.keeps_value());
        self.note_discarded(vec![Work::of_edits(name, replaced)]);

        let (value, applied) = patched.finish();
        // Nothing is accepted that could not be published.
        files::write(name, &bytes, &value)?;
        let base = self.store.add(&bytes.into())?;
        let draft = self.draft_mut();
        draft.bases.insert(name.into(), base);
        draft.changes.iter_mut().for_each(|change| drop(change.work.edits.remove(name)));
        for applied in applied {
            draft
                .change(applied.change)
                .work
                .edits
                .entry(name.into())
                .or_default()
                .push(applied.edit);
        }
        Ok(())
    }

    pub(super) fn add_rival(&mut self, cause: Cause, work: Work) -> &mut Rival {
        let draft = self.draft_mut();
        let id = draft.next_id();
        let at = draft.rivals.len();
        draft.rivals.push(Rival { id, cause, work, removed: None });
        &mut draft.rivals[at]
    }

    /// A rival starts from what the draft has, so it follows each further edit of the same thing.
    pub(super) fn keep_rivals_current(&mut self, name: &str, effect: &Edit) {
        let rivals = self.draft.rivals.iter_mut().filter(|it| it.work.files.is_empty());
        let added = effect.after.as_ref().filter(|_| effect.is_item && effect.before.is_none());
        let added = added.map(key_of).filter(|key| !key.is_empty());
        for Rival { work, removed, .. } in rivals {
            let Some(edits) = work.edits.get_mut(name) else { continue };
            let is_back = added.is_some() && removed.as_ref().map(key_of) == added;
            for rival in edits.iter_mut() {
                if effect.follows(&rival.clone().reversed()) {
                    let Edit { before, after, .. } = rival;
                    *after = merge(before.as_ref(), after.as_ref(), effect.after.as_ref()).mine;
                    before.clone_from(&effect.after);
                } else if is_back && rival.before.is_none() && rival.path == effect.path {
                    rival.before.clone_from(&effect.after);
                }
            }
            edits.retain(|rival| !rival.keeps_value());
        }
        self.draft.rivals.retain(|rival| !rival.work.is_empty());
    }
}

/// Two documents that say the same are the same, however they are laid out.
fn is_same(name: &str, one: &Option<File>, other: &Option<File>) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return one.is_none() && other.is_none() };
    match edits_between(name, Some(one), Some(other)) {
        Some(edits) => edits.is_empty(),
        None => digest_of(one).is_ok_and(|one| digest_of(other).is_ok_and(|other| one == other)),
    }
}
