//! Which pages have changed their address, so that undoing and discarding follow the page.

use super::state::Workspace;
use crate::content::folder::Changes;
use crate::editor::refusal::Refusal;

impl Workspace {
    /// `changes` move the page in `from` to `to`.
    pub fn change_moving(&mut self, changes: Changes, from: &str, to: &str) -> Result<(), Refusal> {
        let published = self.move_of(from).map_or(from.to_owned(), |(old, _)| old);
        let is_postponed = self.draft.later.contains(from);
        self.change(changes)?;
        let mut draft = self.draft.clone();
        draft.moves.insert(published, to.into());
        draft.later.extend(is_postponed.then(|| to.into()));
        Ok(self.save_draft(draft)?)
    }

    /// The old and new files of an unpublished move, given either.
    pub fn move_of(&self, file: &str) -> Option<(String, String)> {
        self.draft.moves.clone().into_iter().find(|(old, new)| old == file || new == file)
    }

    /// Where the page that was in `file` after that step is now.
    pub(super) fn file_now(&self, file: &str, step: u32) -> String {
        let since = self.history.iter().filter(|it| it.id > step && !it.was_discarded);
        let moves = since.map(|it| &it.moves).chain([&self.draft.moves]);
        moves.fold(file, |file, moves| moves.get(file).map_or(file, String::as_str)).into()
    }
}
