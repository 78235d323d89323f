//! What a release stored opens whole: content, the editor's draft and history, and the state folder.

use crate::editor::Editor;
use crate::support::{Content, Server, assert_has, html, run};
use serde_json::{Value, json};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released-8b27c9b");
const NOW: [&str; 2] = ["--now", "2026-12-20 12:00"];

fn copy(folder: &str) -> Content {
    Content::copy_of(&format!("{FIXTURE}/{folder}"))
}

fn seen() -> Value {
    serde_json::from_slice(&std::fs::read(format!("{FIXTURE}/seen.json")).unwrap()).unwrap()
}

/// Without the owner's own columns and a page's usual sections, which the release did not show.
fn shown(mut value: Value, seen: &Value) -> Value {
    value.as_object_mut().unwrap().remove("section");
    for row in value.get_mut("row").and_then(Value::as_array_mut).into_iter().flatten() {
        row.as_object_mut().unwrap().retain(|key, _| seen["row"][0].get(key).is_some());
    }
    value
}

#[track_caller]
fn assert_whole(server: &Server) {
    for (path, parts) in [
        ("/", "Shut out on the fell?|Locks above the tree line.|7p a minute|£72|£96|£83|£31"),
        ("/", "The pass is shut|Closed for Christmas|Frost tested|Upland Lock Circle|Our gates"),
        ("/", "A. Sample and B. Sample|GB 000 0000 02|fell-token_1|Home in search|A stone hut"),
        ("/contact", "2 Market Row|3p a minute|6:10AM-11PM|Monday to Thursday|wa.me/447700900003"),
        ("/services/gate-locks", "from £44 per gate|55 minutes|Keep the sheep in.|Barn Locks|Thaw"),
        ("/locations/keswick", "High above Keswick|Portinscale|Cockermouth|20 minutes|879 0005"),
        ("/locations/keswick/brigham", "Mill houses.|Brigham in search"),
        ("/reviews", "Sample Zoë|£10 under the quote|Is a café far?|We publish every review."),
        ("/blog/frost", "Not with a flame.|A frozen hasp|/blog/tag/winter|Frost in search"),
        ("/blog/oil", "Oil gathers grit."),
        ("/work", "A hasp at the top hut|A few jobs."),
        ("/files/Price%20List.pdf", "a price list"),
    ] {
        let page = server.page(path).replace("<!-- -->", "");
        parts.split('|').for_each(|part| assert_has(&page, part));
    }
    assert_eq!(server.get("/winter").status, 404);
    assert_eq!(server.get("/tag/old").header("location"), Some("/blog"));
    assert_eq!(server.get("/services/barn-locks").header("location"), Some("/services/barn-bolts"));
}

#[test]
fn the_content_opens_whole_and_without_a_warning() {
    let content = copy("content");
    assert_eq!(content.check().assert_passed().stderr, "");
    assert_whole(&Server::with(&[&["--data", content.dir()], &NOW[..]].concat()));
}

#[test]
fn the_state_folder_stands_in_for_broken_content() {
    let (content, state) = (copy("content"), copy("state"));
    content.write("site.toml", "broken");
    let flags = [&["--data", content.dir(), "--state-dir", state.dir()], &NOW[..]].concat();
    assert_whole(&Server::with(&flags));

    state.write("content-1/last-good.json", "{").write("content-1/last-good.spare.json", "{");
    assert_has(&Server::with(&flags).page("/"), "£71");
}

#[test]
fn a_damaged_file_in_the_state_folder_gives_way_to_the_previous_version() {
    let (content, state) = (copy("content"), copy("state"));
    let record: Value = serde_json::from_str(&state.read("content-1/last-good.json")).unwrap();
    let digest = record["files"]["site.toml"]["sha256"].as_str().unwrap();
    state.write(&format!("content-1/files/{digest}"), "damaged");
    content.write("site.toml", "broken");
    let flags = [&["--data", content.dir(), "--state-dir", state.dir()], &NOW[..]].concat();
    assert_has(&Server::with(&flags).page("/"), "£71");
}

#[test]
fn the_state_folders_spare_copies_go_at_the_first_save() {
    let (content, state) = (copy("content"), copy("state"));
    let spares = || state.files().iter().filter(|name| name.contains("spare")).count();
    assert!(spares() > 1);
    let flags = [&["--data", content.dir(), "--state-dir", state.dir()], &NOW[..]].concat();
    drop(Server::with(&flags));
    assert_eq!((spares(), state.path("content-1/spare").exists()), (0, false));
    content.write("site.toml", "broken");
    assert_whole(&Server::with(&flags));
}

#[test]
fn the_draft_and_the_history_are_as_the_release_showed_them() {
    let (content, seen) = (copy("content"), seen());
    let editor = Editor::of(&content);
    assert_eq!(editor.link, seen["link"]);
    let overview = editor.get("overview");
    assert_eq!(overview["problems"], json!([]));
    for list in ["unpublished", "later"] {
        assert_eq!(overview[list], seen[list]);
    }
    for (file, value) in seen["documents"].as_object().unwrap() {
        assert_eq!(shown(editor.value(file), value), *value, "{file}");
    }
    let history = editor.get("history");
    assert_eq!(history.as_array().unwrap().len(), seen["history"].as_array().unwrap().len());
    for (step, seen) in history.as_array().unwrap().iter().zip(seen["history"].as_array().unwrap())
    {
        ["id", "time", "wasDiscarded"].iter().for_each(|key| assert_eq!(step[key], seen[key]));
    }
}

/// Undoing each publication in turn goes back through every version that the release showed.
#[test]
fn every_step_of_the_history_still_gives_what_it_held() {
    let (content, seen) = (copy("content"), seen());
    let editor = Editor::of(&content);
    editor.post("discard", json!({}));
    for step in seen["history"].as_array().unwrap() {
        assert_eq!(editor.post("undo", json!({ "id": step["id"] }))["asks"], false);
        editor.publish();
        let side = if step["wasDiscarded"] == true { "after" } else { "before" };
        for change in step["changes"].as_array().unwrap() {
            let file = change["file"].as_str().unwrap();
            if change[side].is_null() {
                assert!(!content.path(file).exists(), "{file}");
            } else if file != "redirects.csv" {
                assert_eq!(shown(editor.value(file), &change[side]), change[side], "{file}");
            }
        }
    }
}

#[test]
fn the_draft_publishes_and_an_old_step_is_undone() {
    let content = copy("content");
    let editor = Editor::of(&content);
    editor.post("undo", json!({ "id": "2" }));
    editor.publish();
    let server = content.serve();
    for (path, words) in [
        ("/", "Locks above the clouds."),
        ("/reviews", "Do you ski in?"),
        ("/reviews", "Tea is £2"),
        ("/reviews", "A sample review of a barn."),
        ("/services/bothy-locks", "For huts."),
        ("/blog/chains", "closed shackle"),
    ] {
        assert_has(&html::words(&server.page(path)), words);
    }
    assert_eq!(server.get("/blog/padlocks-by-a-tarn").status, 404);

    // Only the record can tell that these were brought, once their files have gone.
    content.remove("blog/oil.md").remove("blog/chains.md").write("redirects.csv", "from,to\n");
    for name in ["first", "second"] {
        let export = format!("{FIXTURE}/imported/{name}.xml");
        let outcome = run(&["import", &export, "--data", content.dir()]);
        assert_has(&outcome.assert_passed().stdout, "1 already here");
    }
}
