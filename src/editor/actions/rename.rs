//! Gives a page, or one of a town's suburbs, a new address.

use super::mentions::Target;
use super::pages::{endings, file_of};
use super::relink::{self, Address};
use crate::content::folder::{Changes, Folder, Starter};
use crate::content::kind::{Page, address_of};
use crate::content::values::slug::slugify;
use crate::editor::api::{NewAddress, OfFile, Suburb};
use crate::editor::blocking::throttled;
use crate::editor::parsed::{Parsed, is_shown, value_in};
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::words;
use crate::editor::workspace::Workspace;
use crate::render::ONE_WORKER;
use crate::site::cross_check::is_servers_own;
use crate::site::{Site, Source};
use serde_json::Value;

const LONGEST_SLUG: usize = 200;

pub async fn rename(editor: Editor, request: NewAddress) -> Result<OfFile, Refusal> {
    let (Editor { workspace, source, .. }, NewAddress { file, suburb, slug }) = (editor, request);
    let slug = slugify(&slug);
    if slug.is_empty() || slug.len() > LONGEST_SLUG {
        let message = format!("An address needs letters or digits, and at most {LONGEST_SLUG}.");
        return Err(Refusal::because(message));
    }
    let old = Page::of(&file).ok_or_else(fixed)?;
    let file = match suburb {
        Some(suburb) => {
            workspace
                .with(move |it| move_suburb(it, &file, &old, suburb, slug).map(|()| file))
                .await?
        }
        None if old.slug == slug => file,
        None => {
            refuse_reserved(source, &old, &slug).await?;
            let new_file = old.kind.file_for(&slug).ok_or_else(fixed)?;
            workspace.with(move |it| move_page(it, &file, &new_file).map(|()| new_file)).await?
        }
    };
    Ok(OfFile { file })
}

/// The routes decide what is reserved. They are asked about a starter, as the draft may not load.
async fn refuse_reserved(source: Source, page: &Page, slug: &str) -> Result<(), Refusal> {
    let starter = Folder::starter(Starter::SoleTrader);
    let reserved =
        throttled(move || Ok(Site::outline(starter, &source, ONE_WORKER)?.0.reserved)).await?;
    let is_reserved = reserved.get(page.folder).is_some_and(|all| all.iter().any(|it| it == slug));
    if is_reserved || is_servers_own(page.folder, slug) {
        let address = address_of(page.folder, slug);
        let message = format!("The site itself uses {address}. Choose another address.");
        return Err(Refusal::because(message));
    }
    Ok(())
}

pub fn move_page(workspace: &mut Workspace, file: &str, new_file: &str) -> Result<(), Refusal> {
    let draft = workspace.draft()?;
    let (old, new) = Page::of(file).zip(Page::of(new_file)).ok_or_else(fixed)?;
    if let Some(other) = file_of(&new, &draft) {
        return Err(taken(&format!("“{}”", words::title(other, &draft)), &new.address));
    }
    let bytes = draft.files().get(file).ok_or_else(Refusal::gone)?.bytes()?;
    let now = value_in(&draft, file).unwrap_or_default();
    let seen = seen_by_visitors(workspace, &old, &now);
    let from = Address { path: old.address, target: Target::of_file(file, &draft), endings: seen };
    let target = Target::of_file(new_file, &draft);
    let to = Address { path: new.address, target, endings: endings(&now) };
    let moved = Changes::from([(file.into(), None), (new_file.into(), Some(bytes.into()))]);
    let changes = relinked(workspace, moved, &from, &to)?;
    workspace.change_moving(changes, file, new_file)
}

fn move_suburb(
    workspace: &mut Workspace,
    file: &str,
    town: &Page,
    Suburb { index, name }: Suburb,
    slug: String,
) -> Result<(), Refusal> {
    let draft = workspace.draft()?;
    let mut document = Parsed::of(file, &draft).ok_or_else(Refusal::gone)?;
    if document.value["suburb"][index]["name"].as_str().map(str::trim) != Some(name.trim()) {
        return Err(Refusal::because(
            "The suburbs were changed somewhere else. Close this, and try again.",
        ));
    }
    let mut others = endings(&document.value).split_off(1);
    let (old, new) = (others.remove(index), format!("/{slug}"));
    if others.contains(&new) {
        return Err(taken("Another suburb", &format!("{}{new}", town.address)));
    }
    if old == new {
        return Ok(());
    }
    let address = |document: &Parsed, ending: &str, has_page: bool| Address {
        path: format!("{}{ending}", town.address),
        target: Target::of_item(document, &format!("suburb[{index}]"), &draft),
        endings: Vec::from_iter(has_page.then(String::new)),
    };
    let was_seen = seen_by_visitors(workspace, town, &document.value).contains(&old);
    let from = address(&document, &old, was_seen);
    document.value["suburb"][index]["slug"] = slug.into();
    let moved = document.written()?;
    // Where two shared an address, its links stay with the one that keeps it.
    if others.contains(&old) {
        return workspace.change(moved);
    }
    let changes = relinked(workspace, moved, &from, &address(&document, &new, true))?;
    workspace.change(changes)
}

/// The published page's endings, unless it is hidden, then or `now`.
fn seen_by_visitors(workspace: &Workspace, page: &Page, now: &Value) -> Vec<String> {
    let (published, today) = (&workspace.published, workspace.today());
    let was = file_of(page, published).and_then(|file| value_in(published, file));
    let was = was.filter(|was| is_shown(was, today) && is_shown(now, today));
    was.map(|was| endings(&was)).unwrap_or_default()
}

fn relinked(
    workspace: &Workspace,
    mut moved: Changes,
    from: &Address,
    to: &Address,
) -> Result<Changes, Refusal> {
    let draft = workspace.draft()?.overlaid(moved.clone());
    moved.extend(relink::changes(from, to, &draft, &workspace.published)?);
    Ok(moved)
}

fn fixed() -> Refusal {
    Refusal::because("Only a service, town, suburb, article or page can change its address.")
}

fn taken(other: &str, address: &str) -> Refusal {
    Refusal::because(format!("{other} already has {address}. Choose another address."))
}
