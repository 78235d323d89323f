//! The workspace as requests reach it: one at a time, up to date with the disk, and all or nothing.

use super::records::Receipt;
use super::state::Workspace;
use crate::content::folder::Folder;
use crate::editor::blocking::blocking;
use crate::editor::refusal::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::{Arc, Mutex};

const FOLDER_REPLACED: &str = "Your site's folder has been replaced, and your draft and history \
    are in the old one. Ask whoever looks after your site to move .locksmith into the new one.";
/// A tab has one however much is typed in it, and each press of a button has its own.
const MOST_RECEIPTS: usize = 300;

/// A sender numbers its requests, and sends each only when the last has been answered.
#[derive(Clone)]
pub struct RequestId {
    pub sender: String,
    pub number: u64,
}

#[derive(Clone)]
pub struct SharedWorkspace {
    workspace: Arc<Mutex<Workspace>>,
    /// Of the request that this copy serves.
    pub request: Option<RequestId>,
}

impl SharedWorkspace {
    pub fn new(workspace: Workspace) -> Self {
        Self { workspace: Arc::new(workspace.into()), request: None }
    }

    /// Catches up with the disk, does `work`, and stores the draft if that succeeded.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let shared = self.workspace.clone();
        blocking(move || {
            let mut it = shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            if it.store.has_gone() {
                return Err(Refusal::because(FOLDER_REPLACED));
            }
            it.reopen_if_changed()?;
            // Work that panicked, or could not be rolled back, may have stopped half way.
            it.roll_back()?;
            it.catch_up()?;
            let is_behind = it.is_unstored.then_some(it.draft.serial);
            let outcome =
                work(&mut it).and_then(|answer| match is_behind == Some(it.draft.serial) {
                    true => Ok(answer),
                    false => Ok(it.commit().map(|()| answer)?),
                });
            it.roll_back()?;
            let Workspace { store, history, draft, .. } = &mut *it;
            store.retain(
                &history.iter().flat_map(|step| &step.digests).chain(draft.digests()).collect(),
            );
            store.note_own_changes();
            outcome
        })
        .await
    }

    /// The same, but a request that has been carried out before only gets its answer again.
    pub async fn once<T: Serialize + DeserializeOwned + Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Some(RequestId { sender, number }) = self.request.clone() else {
            return self.with(work).await;
        };
        self.with(move |it| {
            if let Some(last) =
                it.draft.receipts.iter().find(|it| it.sender == sender && it.number >= number)
            {
                let answer = T::deserialize(&last.answer);
                return answer.map_err(|_| Refusal::because("That has been done already."));
            }
            let answer = work(it)?;
            let receipts = &mut it.draft.receipts;
            receipts.retain(|it| it.sender != sender);
            receipts.drain(..receipts.len().saturating_sub(MOST_RECEIPTS));
            receipts.push(Receipt { sender, number, answer: serde_json::json!(answer) });
            it.is_unstored = true;
            Ok(answer)
        })
        .await
    }

    pub async fn draft(&self) -> Result<Folder, Refusal> {
        self.with(|workspace| workspace.draft()).await
    }
}
