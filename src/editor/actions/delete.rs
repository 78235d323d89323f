//! Deletes a page, picture or download. Links in the owner's own words are left for them to mend.

use super::mentions::Names;
use super::pages::{self, Page, rows};
use super::{Open, downloads_only_in, gone};
use crate::content::folder::{Changes, Folder, PUBLIC};
use crate::content::kind::Kind;
use crate::content::problem::Code;
use crate::content::values::date;
use crate::editor::Editor;
use crate::editor::refusal::Refusal;
use crate::error::Error;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source};
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Asked {
    file: String,
}

pub async fn delete(
    State(editor): State<Editor>,
    Json(Asked { file }): Json<Asked>,
) -> Result<Json<Value>, Refusal> {
    let page = Page::of(&file);
    if page.is_none() && !file.starts_with("images/") && !file.starts_with(PUBLIC) {
        return Err(Refusal::because("That part of the site cannot be deleted."));
    }
    editor
        .with(move |workspace| {
            let draft = workspace.draft()?;
            draft.files().get(&file).ok_or_else(gone)?;
            let (names, mut changes) = (Names::of_file(&file, &draft), Changes::new());
            if let Some(service) = page.as_ref().filter(|page| page.kind == Kind::Service) {
                unrelate(&service.slug, &draft, &mut changes)?;
            }
            // A download that nothing links to is public, so one that was waiting goes too.
            if !was_public(&file, &workspace.published()?, &workspace.source) {
                for download in downloads_only_in(std::slice::from_ref(&file), &draft) {
                    let (names, so_far) = (
                        Names::of_file(&download, &draft),
                        draft.clone().overlaid(changes.clone()),
                    );
                    changes.insert(download, None);
                    repoint(&names, "/", &so_far, &workspace.source, &mut changes)?;
                }
            }
            let draft = draft.overlaid(changes.clone());
            changes.insert(file, None);
            let list = page.as_ref().map_or("/", |page| &page.list);
            repoint(&names, list, &draft, &workspace.source, &mut changes)?;
            workspace.change(changes)?;
            Ok(Json(json!({})))
        })
        .await
}

fn was_public(file: &str, published: &Folder, source: &Source) -> bool {
    Open::of(file, published).is_some_and(|Open { value, .. }| {
        let day = value["date"].as_str().and_then(|typed| date::parse(typed).ok());
        value["draft"] != true && day.is_none_or(|day| day <= source.clock.now().date())
    })
}

fn unrelate(slug: &str, draft: &Folder, changes: &mut Changes) -> Result<(), Refusal> {
    let is_it = |item: &Value| item.as_str().is_some_and(|it| it.trim() == slug);
    for mut service in Open::all(draft).filter(|it| it.kind == Kind::Service) {
        if let Some(Value::Array(related)) = service.value.get_mut("related")
            && related.iter().any(is_it)
        {
            related.retain(|item| !is_it(item));
            service.add_to(changes)?;
        }
    }
    Ok(())
}

/// Redirects that led to the thing lead to its `list` instead.
fn repoint(
    names: &Names,
    list: &str,
    draft: &Folder,
    source: &Source,
    changes: &mut Changes,
) -> Result<(), Refusal> {
    let Ok(mut redirects) = pages::redirects(draft) else { return Ok(()) };
    let mut point = |to: &str, is_chosen: &mut dyn FnMut(usize, &str) -> bool, changes: &mut _| {
        let mut has_changed = false;
        for (index, row) in rows(&mut redirects).iter_mut().enumerate() {
            if is_chosen(index, row["to"].as_str().unwrap_or_default()) {
                (row["to"], has_changed) = (to.into(), true);
            }
        }
        if has_changed { redirects.add_to(changes) } else { Ok(()) }
    };
    point(list, &mut |_, to| names.address_in(to).is_some(), changes)?;
    if list == "/" {
        return Ok(());
    }
    // A tag's page goes with its last article, and so may the list itself.
    for fallback in [list, "/"] {
        let (after, mut dead) = (draft.clone().overlaid(changes.clone()), None);
        let mut is_dead = |index: usize, to: &str| {
            to.starts_with(list)
                && dead
                    .get_or_insert_with(|| dead_ends(&after, source))
                    .contains(&format!("row[{index}].to"))
        };
        point(fallback, &mut is_dead, changes)?;
        if dead.is_none_or(|dead| dead.is_empty()) {
            break;
        }
    }
    Ok(())
}

/// The field of each redirect that leads to no page.
fn dead_ends(folder: &Folder, source: &Source) -> Vec<String> {
    let Err(Error::Content(problems)) = Site::outline(folder.clone(), source, ONE_WORKER) else {
        return Vec::new();
    };
    let dead = problems.iter().filter(|(.., fault)| fault.code == Some(Code::DeadEnd));
    dead.map(|(place, ..)| place.field.clone()).collect()
}
