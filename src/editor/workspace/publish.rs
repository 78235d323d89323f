//! Saving the draft into the content folder, if the site that results is sound.

use super::records::Draft;
use super::state::Workspace;
use crate::content::folder::Folder;
use crate::content::kind;
use crate::content::problem::{Problems, Severity};
use crate::content::save::Locked;
use crate::editor::api::Postponement;
use crate::editor::findings::findings;
use crate::editor::linked::downloads_only_in;
use crate::editor::parsed::value_in;
use crate::editor::refusal::Refusal;
use crate::editor::words;
use crate::error::Error;
use axum::http::StatusCode;
use std::io;

impl Workspace {
    /// What the owner has postponed, and the new downloads that only that links to.
    pub fn postponed(&self) -> Vec<String> {
        let mut later = Vec::from_iter(self.draft.later.iter().cloned());
        if !later.is_empty()
            && let Ok(draft) = self.draft()
        {
            let downloads = downloads_only_in(&later, &draft);
            later.extend(downloads.into_iter().filter(|it| self.draft.files.contains_key(it)));
        }
        later
    }

    pub fn postpone(&mut self, request: Postponement) -> Result<(), Refusal> {
        let Postponement { file, is_postponed } = request;
        // A page that moves must not go without its redirect.
        if file == kind::REDIRECTS {
            return Err(Refusal::because("Old addresses cannot be kept for later."));
        }
        let mut draft = self.draft.clone();
        draft.later.retain(|name| *name != file);
        draft.later.extend(is_postponed.then_some(file));
        Ok(self.save_draft(draft)?)
    }

    /// `revision` is the one whose changes the owner was shown.
    pub fn publish(&mut self, revision: &str) -> Result<(), Refusal> {
        let locked = Locked::open(&self.root)?;
        self.catch_up()?;
        self.finish_publishing()?;
        if revision != self.revision() {
            let message = "Something has changed since you looked. Check the list, then publish.";
            return Err(Refusal::new(StatusCode::CONFLICT, message));
        }
        if !self.clashes.is_empty() {
            return Err(Refusal::because(
                "Something was also changed elsewhere. Choose which version to keep first.",
            ));
        }
        let (mut edits, mut changes) = (self.draft.files.clone(), self.drafted()?);
        let later = self.postponed();
        edits.retain(|name, _| !later.contains(name));
        changes.retain(|name, _| edits.contains_key(name));
        if edits.is_empty() {
            return Ok(());
        }
        let result = locked.folder.clone().overlaid(changes.clone());
        let goes_live = is_live(&result) && !is_live(&locked.folder);
        let problems = findings(result.clone(), &self.source, goes_live)?;
        if goes_live && problems.count_from(Severity::FailsCheck) > problems.count(Severity::Error)
        {
            return Err(Refusal::because("Finish the go-live checklist before you go live."));
        }
        if problems.block_publishing() {
            return Err(match self.draft.later.is_empty() {
                true => Error::Content(problems).into(),
                false => not_without_the_rest(&problems, &result),
            });
        }
        let publishing = Some(self.next_step(&edits));
        self.save_draft(Draft { publishing, ..self.draft.clone() })?;
        let saved = locked.save(&changes);
        // The same code ends a publication here as after a kill.
        self.catch_up()?;
        Ok(saved?)
    }

    /// A save changes every file or none, so one new file on disk shows that it happened.
    pub(super) fn finish_publishing(&mut self) -> io::Result<()> {
        let Some(step) = self.draft.publishing.clone() else { return Ok(()) };
        let mut files = self.draft.files.clone();
        let mut is_there = |name, after| self.version_on_disk(name).is_ok_and(|it| &it == after);
        if step.files.iter().any(|(name, file)| is_there(name, &file.after)) {
            for (name, file) in &step.files {
                files.entry(name.clone()).and_modify(|edit| edit.base = file.after.clone());
            }
            self.remember(step)?;
        }
        self.save_draft(Draft { files, publishing: None, ..self.draft.clone() })
    }
}

/// The draft does not have these mistakes, so no form shows them.
fn not_without_the_rest(problems: &Problems, result: &Folder) -> Refusal {
    let first = problems.iter().find(|(_, severity, _)| *severity <= Severity::BlocksPublishing);
    let title = first.map(|(place, ..)| words::title(&place.file, result)).unwrap_or_default();
    Refusal::because(format!(
        "“{title}” depends on something that you are keeping for later. Untick that, and finish it first."
    ))
}

fn is_live(folder: &Folder) -> bool {
    value_in(folder, kind::SETTINGS).is_some_and(|settings| settings["mode"] == "live")
}
