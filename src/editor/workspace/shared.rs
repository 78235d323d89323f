//! The workspace as requests reach it: one at a time, and up to date with the disk.

use super::records::{Edit, Step};
use super::state::Workspace;
use crate::content::folder::Folder;
use crate::editor::blocking::blocking;
use crate::editor::refusal::Refusal;
use std::sync::{Arc, Mutex, PoisonError};

const FOLDER_REPLACED: &str = "Your site's folder has been replaced, and your draft and history \
    are in the old one. Ask whoever looks after your site to move .locksmith into the new one.";

#[derive(Clone)]
pub struct SharedWorkspace(Arc<Mutex<Workspace>>);

impl SharedWorkspace {
    pub fn new(workspace: Workspace) -> Self {
        Self(Arc::new(workspace.into()))
    }

    /// Catches up with the disk, does `work`, and drops the versions that nothing names any more.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let shared = self.0.clone();
        blocking(move || {
            let it = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            if it.store.has_gone() {
                return Err(Refusal::because(FOLDER_REPLACED));
            }
            let outcome = it.catch_up().and_then(|()| work(it));
            let steps = it.history.iter().chain(&it.draft.publishing).flat_map(Step::digests);
            let edits = it.draft.files.values().flat_map(Edit::digests);
            it.store.retain(&steps.chain(edits).collect());
            outcome
        })
        .await
    }

    pub async fn draft(&self) -> Result<Folder, Refusal> {
        self.with(|workspace| workspace.draft()).await
    }
}
