//! Deletes a page, picture or download, with its place in menus. The owner's own words are left as they are.

use crate::content::folder::{Changes, Folder};
use crate::content::kind::{Kind, PICTURES, PUBLIC, Page, WORDING};
use crate::content::problem::Code;
use crate::editor::findings::findings;
use crate::editor::linked::{downloads_only_hidden_in, downloads_only_in};
use crate::editor::mentions::Target;
use crate::editor::pages::{self, add_redirect, rows};
use crate::editor::parsed::{Parsed, is_hidden, is_shown, value_in};
use crate::editor::refusal::Refusal;
use crate::editor::sections;
use crate::editor::service_pages::{self, ServicePage};
use crate::editor::workspace::Workspace;
use crate::site::Source;
use serde_json::{Value, json};

/// A page that visitors could see leaves a redirect to its list.
pub fn retire(workspace: &mut Workspace, file: String) -> Result<(), Refusal> {
    remove(workspace, workspace.located(&file), true)
}

/// For what was never the owner's, such as a starter's town, and so needs no redirect.
pub fn delete(workspace: &mut Workspace, file: String) -> Result<(), Refusal> {
    remove(workspace, file, false)
}

fn remove(workspace: &mut Workspace, file: String, redirects: bool) -> Result<(), Refusal> {
    if Page::of(&file).is_none() && !file.starts_with(PICTURES) && !file.starts_with(PUBLIC) {
        return Err(Refusal::because("That part of the site cannot be deleted."));
    }
    workspace.current(&file)?.ok_or_else(Refusal::gone)?;
    let file = workspace.discard_work_on(&file)?;
    let (draft, source, mut changes) = (workspace.draft()?, &workspace.source, Changes::new());
    let page = Page::of(&file);
    if let Some(service) = page.as_ref().filter(|page| page.kind == Kind::Service) {
        unrelate(&service.slug, &draft, &mut changes)?;
        take_from_sections(&service.slug, &draft, &mut changes)?;
        take_from_towns(&service.slug, &draft, &workspace.published, &mut changes)?;
    }
    let published =
        value_in(&workspace.published, &file).filter(|it| is_shown(it, workspace.today()));
    let mut settled = Vec::new();
    if let (Some(page), Some(value)) = (&page, published.as_ref().filter(|_| redirects)) {
        let mut all = pages::redirects(&draft)?;
        for ending in pages::endings(value) {
            add_redirect(rows(&mut all), format!("{}{ending}", page.address), page.list());
        }
        for own in ServicePage::seen_of(page, &workspace.published) {
            let to = if page.kind == Kind::City {
                service_or_list(&own, workspace)?
            } else {
                page.list()
            };
            // Any row that is there comes of renaming its other half, and goes when the page does.
            rows(&mut all).push(json!({ "from": own.address(), "to": to }));
            settled.push(own.address());
        }
        changes.extend(all.written()?);
    }
    let so_far = draft.clone().overlaid(changes.clone());
    unlist(&Target::of_file(&file, &draft), &so_far, &mut changes)?;
    // A download that nothing links to is public, so one that was waiting goes too.
    let downloads = match published {
        Some(_) => downloads_only_hidden_in(&file, &draft),
        None => downloads_only_in(std::slice::from_ref(&file), &draft),
    };
    for file in downloads.into_iter().chain([file]) {
        let list = Page::of(&file).map_or("/".into(), |page| page.list());
        let so_far = draft.clone().overlaid(changes.clone());
        changes.insert(file.clone(), None);
        repoint(&Target::of_file(&file, &draft), &list, &settled, &so_far, source, &mut changes)?;
    }
    workspace.change(changes)
}

/// A menu's link would otherwise stay, and follow the redirect to some other page.
fn unlist(target: &Target, draft: &Folder, changes: &mut Changes) -> Result<(), Refusal> {
    let Some(mut wording) = Parsed::of(WORDING, draft) else { return Ok(()) };
    let is_it = |item: &Value| item["link"].as_str().is_some_and(|it| target.is_reached_by(it));
    for menu in ["main_menu", "footer_menu"] {
        if let Some(Value::Array(items)) = wording.value.get_mut(menu)
            && items.extract_if(.., |item| is_it(item)).count() > 0
        {
            changes.extend(wording.written()?);
        }
    }
    Ok(())
}

fn unrelate(slug: &str, draft: &Folder, changes: &mut Changes) -> Result<(), Refusal> {
    let is_it = |item: &Value| item.as_str().is_some_and(|it| it.trim() == slug);
    for mut service in Parsed::all_of(Kind::Service, draft) {
        if let Some(Value::Array(related)) = service.value.get_mut("related")
            && related.iter().any(is_it)
        {
            related.retain(|item| !is_it(item));
            changes.extend(service.written()?);
        }
    }
    Ok(())
}

fn take_from_sections(slug: &str, draft: &Folder, changes: &mut Changes) -> Result<(), Refusal> {
    let is_it = |item: &Value| item.as_str().is_some_and(|it| it.trim() == slug);
    for mut page in Parsed::all_of(Kind::Wording, draft).chain(Parsed::all_of(Kind::Page, draft)) {
        let before = page.value.clone();
        for section in sections::listed(&mut page.value) {
            if sections::has_only(section, slug) {
                section["hidden"] = true.into();
            }
            if let Some(Value::Array(slugs)) = section.get_mut("services") {
                slugs.retain(|item| !is_it(item));
            }
        }
        if page.value != before {
            changes.extend(page.written()?);
        }
    }
    Ok(())
}

/// Where a deleted town's page for a service leads. The draft may have moved, hidden or deleted the service.
fn service_or_list(page: &ServicePage, workspace: &Workspace) -> Result<String, Refusal> {
    let file = service_pages::file_of(Kind::Service, &page.service, &workspace.published);
    let (file, draft) = (file.map(|file| workspace.located(file)), workspace.draft()?);
    let shown = file.filter(|file| value_in(&draft, file).is_some_and(|it| !is_hidden(&it)));
    Ok(shown.and_then(|file| Page::of(&file)).map_or("/services".into(), |it| it.address))
}

/// Its jobs stay on their towns' pages. A page of its own there goes only if undoing can bring it back:
/// one with unpublished words stays, as a mistake for the owner to settle.
fn take_from_towns(
    slug: &str,
    draft: &Folder,
    published: &Folder,
    changes: &mut Changes,
) -> Result<(), Refusal> {
    let is_its = |item: &Value| item["service"].as_str().is_some_and(|it| it.trim() == slug);
    let towns = Vec::from_iter(Parsed::all_of(Kind::City, published));
    let is_published = |page: &Value| {
        let mut all = towns.iter().filter_map(|it| it.value["service_page"].as_array()).flatten();
        all.any(|it| it == page)
    };
    for mut town in Parsed::all_of(Kind::City, draft) {
        let before = town.value.clone();
        if let Some(Value::Array(slugs)) = town.value.get_mut("not_offered") {
            slugs.retain(|it| it.as_str().is_none_or(|it| it.trim() != slug));
        }
        let jobs = town.value.get_mut("job").and_then(Value::as_array_mut).into_iter().flatten();
        for job in jobs.filter(|job| is_its(job)).filter_map(Value::as_object_mut) {
            job.retain(|key, _| key != "service");
        }
        if let Some(Value::Array(pages)) = town.value.get_mut("service_page") {
            pages.retain(|page| !(is_its(page) && is_published(page)));
        }
        if town.value != before {
            changes.extend(town.written()?);
        }
    }
    Ok(())
}

/// Redirects that led to the thing lead to its `list` instead, but for those from a `settled` address.
fn repoint(
    target: &Target,
    list: &str,
    settled: &[String],
    draft: &Folder,
    source: &Source,
    changes: &mut Changes,
) -> Result<(), Refusal> {
    let Ok(mut redirects) = pages::redirects(draft) else { return Ok(()) };
    let mut point =
        |to: &str, is_chosen: &mut dyn FnMut(usize, &str) -> bool, changes: &mut Changes| {
            let mut has_changed = false;
            for (index, row) in rows(&mut redirects).iter_mut().enumerate() {
                let is_settled = settled.iter().any(|from| row["from"] == *from);
                if !is_settled && is_chosen(index, row["to"].as_str().unwrap_or_default()) {
                    (row["to"], has_changed) = (to.into(), true);
                }
            }
            if has_changed { redirects.written().map(|it| changes.extend(it)) } else { Ok(()) }
        };
    point(list, &mut |_, to| target.is_reached_by(to), changes)?;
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
    let problems = findings(folder.clone(), source, false).unwrap_or_default();
    let dead = problems.iter().filter(|(.., fault)| fault.code == Some(Code::DeadEnd));
    dead.map(|(place, ..)| place.field.clone()).collect()
}
