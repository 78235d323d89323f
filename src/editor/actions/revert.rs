//! Undoing and discarding. A page goes back to its address as it left it, with its links and redirects.

use super::rename::move_page;
use crate::editor::api::{OfFileOrAll, OfStep};
use crate::editor::refusal::Refusal;
use crate::editor::workspace::Workspace;

pub fn undo(workspace: &mut Workspace, OfStep { id }: OfStep) -> Result<(), Refusal> {
    let moved = workspace.undo(&id)?;
    moved.iter().try_for_each(|(old, now)| move_page(workspace, now, old))
}

/// One file's changes, or with `None` all of them.
pub fn discard(
    workspace: &mut Workspace,
    OfFileOrAll { file }: OfFileOrAll,
) -> Result<(), Refusal> {
    let Some((old, new)) = file.as_ref().and_then(|file| workspace.move_of(file)) else {
        return workspace.discard(file.as_deref());
    };
    move_page(workspace, &new, &old)?;
    workspace.discard(Some(&old))
}
