use crate::content::kind::SETTINGS;
use crate::editor::api::{Edited, Question};
use crate::editor::edits::Edit;
use crate::editor::parsed::value_in;
use crate::editor::refusal::Refusal;
use crate::editor::workspace::Workspace;
use serde_json::json;

/// A question that has since changed is not answered by this, so none can be stale.
pub fn confirm(workspace: &mut Workspace, question: Question) -> Result<(), Refusal> {
    let unreadable = || Refusal::because("Put right the mistakes in your firm's details first.");
    let before = value_in(&workspace.draft()?, SETTINGS).ok_or_else(unreadable)?;
    let mut after = before.clone();
    let all = after.as_object_mut().ok_or_else(unreadable)?.entry("confirmed").or_insert(json!([]));
    let all = all.as_array_mut().ok_or_else(unreadable)?;
    let answer = json!({ "says": question.says, "despite": question.despite });
    if all.contains(&answer) {
        return Ok(());
    }
    all.push(answer);
    let edit = Edit { before: Some(before), after: Some(after), ..Edit::default() };
    workspace.edit(Edited { edits: [(SETTINGS.into(), vec![edit])].into() }).map(drop)
}
