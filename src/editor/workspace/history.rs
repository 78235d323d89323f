//! What was published or thrown away, and bringing it back.

use super::records::{Draft, Edit, Edits, Moves, Step, Versions};
use super::state::Workspace;
use crate::content::folder::{File, Folder};
use crate::content::kind::Kind;
use crate::editor::api::{self, Action, Change, Side};
use crate::editor::parsed::Parsed;
use crate::editor::refusal::Refusal;
use crate::editor::words;
use axum::http::StatusCode;
use std::io;

/// Over two years of publishing every day.
const MOST_STEPS: usize = 1000;

impl Workspace {
    pub fn history(&self) -> Vec<api::Step> {
        let listed = |step: &Step| api::Step {
            id: step.id.to_string(),
            time: step.time.clone(),
            was_discarded: step.was_discarded,
            titles: step.shown().map(|(_, file)| file.title.clone()).collect(),
        };
        self.history.iter().rev().map(listed).collect()
    }

    pub fn changes_in(&self, id: &str) -> Result<Vec<Change>, Refusal> {
        let changed = |(name, file): (&String, &Versions)| {
            change(name, self.file(&file.before), self.file(&file.after))
        };
        Ok(self.step(id)?.shown().map(changed).collect())
    }

    /// What is published, against the draft.
    pub fn changes(&self) -> Result<Vec<Change>, Refusal> {
        let changed = |name: &String| Ok(change(name, self.on_disk(name)?, self.current(name)?));
        self.unpublished().iter().map(changed).collect()
    }

    /// One file's changes, or with `None` all of them.
    pub fn discard(&mut self, file: Option<&str>) -> Result<(), Refusal> {
        let is_meant = |name: &String| file.is_none_or(|file| file == name);
        // With nothing of an import left, its record would only stop it from being made again.
        let is_all = self.unpublished().iter().all(is_meant);
        let (gone, left) =
            self.draft.files.clone().into_iter().partition(|(name, _)| is_all || is_meant(name));
        self.remember_discarded(gone)?;
        Ok(self.commit(left)?)
    }

    /// Puts the reverse of a step into the draft. Later edits to other fields stay.
    /// Pages that it moved stay where they are, and are returned for moving back.
    pub fn undo(&mut self, id: &str) -> Result<Moves, Refusal> {
        let mut step = self.step(id)?.clone();
        if !step.digests().all(|digest| self.store.is_whole(digest)) {
            return Err(Refusal::because("The copy of that change is damaged, so cannot be used."));
        }
        let (mut moves, mut moved) = (self.draft.moves.clone(), Moves::new());
        for (old, new) in std::mem::take(&mut step.moves) {
            if step.was_discarded {
                moves.insert(old, new);
            } else if let (Some(was), Some(page)) =
                (step.files.remove(&old), step.files.get_mut(&new))
            {
                page.before = was.before;
                moved.insert(old, self.file_now(&new, step.id));
            }
        }
        let (mut files, mut overwritten) = (self.draft.files.clone(), Edits::new());
        for (name, Versions { before, after, .. }) in step.files {
            let (from, to) = if step.was_discarded { (before, after) } else { (after, before) };
            let name = if from.is_some() { self.file_now(&name, step.id) } else { name };
            let (base, drafted) = (self.base(&name)?, self.draft.files.get(&name).cloned());
            let now = drafted.as_ref().map_or(&base, |edit| &edit.new).clone();
            let (new, has_clashed) = self.merged(&name, [&from, &to, &now], Side::Mine)?;
            if has_clashed && drafted.is_some() && now.is_some() {
                overwritten.insert(name.clone(), Edit::new(new.clone(), now));
            }
            files.insert(name, Edit::new(base, new));
        }
        self.remember_discarded(overwritten)?;
        self.save_draft(Draft { files, moves, ..self.draft.clone() })?;
        moved.retain(|old, now| old != now);
        Ok(moved)
    }

    /// Comes before the draft lets go of them, so that a kill in between loses nothing.
    pub(super) fn remember_discarded(&mut self, edits: Edits) -> io::Result<()> {
        self.finish_publishing()?;
        self.remember(Step { was_discarded: true, ..self.next_step(&edits) })
    }

    pub(super) fn next_step(&self, edits: &Edits) -> Step {
        let versions = |(name, Edit { base, new, .. }): (&String, &Edit)| {
            let title = title(name, self.file(new).or(self.file(base)));
            (name.clone(), Versions { title, before: base.clone(), after: new.clone() })
        };
        let mut moves = self.draft.moves.clone();
        moves.retain(|old, new| edits.contains_key(old) && edits.contains_key(new));
        Step {
            id: self.history.last().map_or(1, |last| last.id.saturating_add(1)),
            time: self.source.clock.now().strftime("%FT%T").to_string(),
            was_discarded: false,
            files: edits.iter().map(versions).collect(),
            moves,
        }
    }

    pub(super) fn remember(&mut self, step: Step) -> io::Result<()> {
        if step.shown().next().is_none() || self.history.iter().any(|known| known.id == step.id) {
            return Ok(());
        }
        self.store.save(&step.record(), &step)?;
        self.history.push(step);
        while self.history.len() > MOST_STEPS {
            self.store.remove(&self.history.remove(0).record())?;
        }
        Ok(())
    }

    fn step(&self, id: &str) -> Result<&Step, Refusal> {
        let step = self.history.iter().find(|step| step.id.to_string() == id);
        step.ok_or(Refusal::new(StatusCode::NOT_FOUND, "That change is not in the history."))
    }
}

pub fn change(name: &str, before: Option<File>, after: Option<File>) -> Change {
    let value = |file: &Option<File>| Some(Parsed::read(name, file.as_ref()?)?.value);
    Change {
        file: name.into(),
        kind: Kind::of(name),
        action: match (&before, &after) {
            (None, _) => Action::Added,
            (_, None) => Action::Deleted,
            _ => Action::Changed,
        },
        before: value(&before),
        after: value(&after),
        title: title(name, after.or(before)),
    }
}

fn title(name: &str, file: Option<File>) -> String {
    words::title(name, &Folder::of(file.map(|file| (name.into(), file)).into_iter().collect()))
}
