//! Undoing and discarding. A page goes back to its address as it left it, with its links and redirects.

use super::rename::move_page;
use crate::editor::refusal::Refusal;
use crate::editor::workspace::Workspace;

pub fn undo(workspace: &mut Workspace, id: &str) -> Result<(), Refusal> {
    let moved = workspace.undo(id)?;
    moved.iter().try_for_each(|(old, now)| move_page(workspace, now, old))
}

/// One file's changes, or with `None` all of them.
pub fn discard(workspace: &mut Workspace, file: Option<&str>) -> Result<(), Refusal> {
    let Some((old, new)) = file.and_then(|file| workspace.move_of(file)) else {
        return workspace.discard(file);
    };
    move_page(workspace, &new, &old)?;
    workspace.discard(Some(&old))
}
