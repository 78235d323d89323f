//! A new owner's first site.

use crate::content::folder::{Changes, Starter};
use crate::content::save::Locked;
use crate::content::{go_live, kind, starter};
use crate::editor::api::{Empty, NewSite, StarterName};
use crate::editor::blocking::blocking;
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::workspace::Workspace;
use toml_edit::DocumentMut;

pub async fn made_up_details(editor: Editor, _: Empty) -> Result<Vec<String>, Refusal> {
    let draft = editor.workspace.draft().await?;
    blocking(move || Ok(go_live::made_up_details(&draft).into_iter().map(Into::into).collect()))
        .await
}

pub async fn starter(editor: Editor, site: NewSite) -> Result<(), Refusal> {
    let base_url = editor.source.base_url;
    editor.workspace.once(move |workspace| write(workspace, site, base_url)).await
}

fn write(
    workspace: &mut Workspace,
    site: NewSite,
    base_url: Option<String>,
) -> Result<(), Refusal> {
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
    let mut files = Changes::from_iter(files);
    // The host has already said where the site is, so the owner is not asked.
    if let (Some(address), Some(settings)) = (base_url, new.files().get(kind::SETTINGS)) {
        let text = String::from_utf8_lossy(&settings.bytes()?).into_owned();
        let mut settings: DocumentMut = text.parse().map_err(std::io::Error::other)?;
        settings["base_url"] = toml_edit::value(address);
        files.insert(kind::SETTINGS.into(), Some(settings.to_string().into_bytes().into()));
    }
    Ok(locked.save(&files)?)
}
