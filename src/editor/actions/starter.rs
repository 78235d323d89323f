//! A new owner's first site.

use crate::content::folder::Starter;
use crate::content::save::Locked;
use crate::content::{go_live, kind, starter};
use crate::editor::api::{Empty, NewSite, StarterName};
use crate::editor::blocking::blocking;
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::workspace::Workspace;

pub async fn made_up_details(editor: Editor, _: Empty) -> Result<Vec<String>, Refusal> {
    let draft = editor.workspace.draft().await?;
    blocking(move || Ok(go_live::made_up_details(&draft).into_iter().map(Into::into).collect()))
        .await
}

pub fn starter(workspace: &mut Workspace, site: NewSite) -> Result<(), Refusal> {
    let new = starter::folder(match site.starter {
        StarterName::SoleTrader => Some(Starter::SoleTrader),
        StarterName::Branches => Some(Starter::Branches),
        StarterName::Auto => Some(Starter::Auto),
        StarterName::Shop => Some(Starter::Shop),
        StarterName::Sample => None,
        StarterName::Unknown => return Err(Refusal::because("There is no such starter.")),
    })?;
    let locked = Locked::open(&workspace.root)?;
    let own = locked.folder.files();
    if own.contains_key(kind::SETTINGS) {
        return Err(Refusal::because("You already have a site here."));
    }
    if new.files().keys().any(|name| own.contains_key(name)) {
        let message = "Part of a site is already here, and a starter would write over it.";
        return Err(Refusal::because(message));
    }
    let files = new.files().iter().map(|(name, file)| (name.clone(), Some(file.clone())));
    Ok(locked.save(&files.collect())?)
}
