//! Job stories, and a service's page for a town, as their service or town is renamed or deleted.

use super::{Editor, starter, state};
use crate::support::{Content, assert_has, assert_lacks};
use serde_json::{Value, json};

const TOWN: &str = "locations/otley.toml";
const SERVICE: &str = "services/lock-changes.toml";
const PAGE: &str = "/services/lock-changes/otley";
const PROOF: &str = r#"
[[job]]
title = "A stiff mortice"
service = "lock-changes"
date = 2025-03-04
before = "hero.svg"

[[service_page]]
service = "lock-changes"
description = "New locks by the Wharfe."
about = "Damp from the river swells the doors. Ask on {{line.trade.phone}}."
price = "lock_change"
"#;

fn site() -> Content {
    let content = starter();
    let line = "\n[[phones.line]]\nid = 'trade'\nlabel = 'Trade'\nnumber = '01632 960111'\n";
    let page =
        format!("+++\ntitle = 'Links'\ndescription = 'Links.'\n+++\nSee [it]({PAGE}#main).\n");
    content.append(TOWN, PROOF).append("site.toml", line).write("pages/links.md", page);
    content
}

fn rename(editor: &Editor, file: &str, slug: &str) {
    editor.post("rename", json!({ "file": file, "slug": slug }));
}

#[track_caller]
fn assert_leads(content: &Content, from: &[&str], to: &str) {
    let server = content.serve();
    for from in from {
        assert_eq!(server.get(from).header("location"), Some(to), "{from}");
    }
    assert_eq!(server.get(to).status, 200);
}

#[test]
fn the_page_follows_its_service_its_town_and_both_at_once() {
    let content = site();
    let (editor, town) = (Editor::of(&content), content.read(TOWN));
    rename(&editor, SERVICE, "new-locks");
    editor.publish();
    assert_eq!(content.read(TOWN), town.replace("\"lock-changes\"", "\"new-locks\""));
    assert_leads(&content, &[PAGE], "/services/new-locks/otley");

    rename(&editor, TOWN, "wharfe");
    editor.publish();
    assert_leads(&content, &[PAGE, "/services/new-locks/otley"], "/services/new-locks/wharfe");
    assert_has(&content.read("pages/links.md"), "(/services/new-locks/wharfe#main)");

    rename(&editor, "locations/wharfe.toml", "otley");
    rename(&editor, "services/new-locks.toml", "lock-changes");
    editor.publish();
    assert_leads(&content, &["/services/new-locks/otley", "/services/new-locks/wharfe"], PAGE);
    assert_has(&content.read("pages/links.md"), &format!("({PAGE}#main)"));

    editor.undo(0);
    editor.publish();
    assert_leads(&content, &[PAGE], "/services/new-locks/wharfe");
}

#[test]
fn a_page_that_goes_in_the_same_draft_leads_to_its_service() {
    let content = site();
    content.remove("pages/links.md");
    let editor = Editor::of(&content);
    rename(&editor, SERVICE, "new-locks");
    editor.edit(TOWN, |town| town["service_page"] = json!([]));
    editor.publish();
    assert_leads(&content, &[PAGE], "/services/new-locks");
}

#[test]
fn deleting_a_service_keeps_its_jobs_and_undoing_brings_back_its_page() {
    let content = site();
    let editor = Editor::of(&content);
    editor.post("delete", json!({ "file": SERVICE }));
    editor.publish();
    assert_has(&content.serve().page("/locations/otley"), "A stiff mortice");
    assert_leads(&content, &[PAGE], "/services");

    editor.undo(0);
    editor.publish();
    let page = content.serve().page(PAGE);
    ["Damp from the river", "A stiff mortice"].iter().for_each(|words| assert_has(&page, words));
}

#[test]
fn deleting_a_service_leaves_unpublished_words_for_the_owner_to_settle() {
    let content = site();
    let editor = Editor::of(&content);
    editor.edit(TOWN, |town| town["service_page"][0]["about"] = "An evening's work.".into());
    editor.post("delete", json!({ "file": SERVICE }));
    assert_eq!(editor.value(TOWN)["service_page"][0]["about"], "An evening's work.");
    let mistakes = editor.get("overview")["standing"]["mistakes"].to_string();
    assert_has(&mistakes, "service_page[0].service");
}

#[test]
fn a_deleted_towns_page_leads_to_the_service() {
    let content = site();
    let (editor, before) = (Editor::of(&content), state(&content));
    rename(&editor, SERVICE, "new-locks");
    editor.post("delete", json!({ "file": TOWN }));
    editor.publish();
    assert_leads(&content, &[PAGE], "/services/new-locks");
    content.check().assert_passed();

    editor.undo(0);
    editor.publish();
    assert_eq!(state(&content)[TOWN], before[TOWN]);
    assert_eq!(content.serve().get(PAGE).status, 200);
}

#[test]
fn uses_and_links_know_the_new_fields() {
    let content = site();
    let editor = Editor::of(&content);
    for (thing, field) in [
        (SERVICE, "job[0].service"),
        (SERVICE, "service_page[0].service"),
        (TOWN, "pages/links.md"),
        ("locations/otley.toml&field=service_page[0]", "pages/links.md"),
        ("images/hero.svg", "job[0].before"),
        ("site.toml&field=prices.job[0]", "service_page[0].price"),
        ("site.toml&field=phones.line[0]", "service_page[0].about"),
    ] {
        assert_has(&editor.get(&format!("uses?file={thing}")).to_string(), field);
    }
    assert_lacks(&editor.get("uses?file=locations/wetherby.toml").to_string(), "links.md");
    let links = editor.get("overview")["choices"]["link"].take();
    let link = json!({ "value": PAGE, "label": "Lock Changes in Otley" });
    assert!(links.as_array().unwrap().contains(&link), "{links}");
}

#[test]
fn two_devices_work_on_the_new_lists_at_once() {
    let content = site();
    let editor = Editor::of(&content);
    let seen = editor.value(TOWN);
    let put_first =
        |town: &mut Value, list: &str, item| town[list].as_array_mut().unwrap().insert(0, item);
    editor.edit_from(TOWN, &seen, |town| {
        put_first(town, "job", json!({ "title": "One", "date": "2025-03-05" }));
        put_first(
            town,
            "service_page",
            json!({ "service": "lockouts", "description": "In.", "about": "Out." }),
        );
        town["service_page"][1]["description"] = "Reworded.".into();
    });
    editor.edit_from(TOWN, &seen, |town| {
        put_first(town, "job", json!({ "title": "Two", "date": "2025-03-05" }));
        town["service_page"][0]["about"] = "Rewritten.".into();
    });
    assert_eq!(editor.get("conflicts"), json!([]));
    let town = editor.value(TOWN);
    assert_eq!(town["job"].as_array().unwrap().len(), 3);
    let page = &town["service_page"][1];
    assert_eq!([&page["description"], &page["about"]], ["Reworded.", "Rewritten."]);
}
