//! A new owner's first site.

use crate::content::folder::Starter;
use crate::content::save::Locked;
use crate::content::{kind, starter};
use crate::editor::api::{NewSite, StarterName};
use crate::editor::refusal::Refusal;
use crate::editor::workspace::Workspace;

pub fn starter(workspace: &mut Workspace, site: NewSite) -> Result<(), Refusal> {
    let new = starter::folder(match site.starter {
        StarterName::SoleTrader => Some(Starter::SoleTrader),
        StarterName::Branches => Some(Starter::Branches),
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
