//! A folder that changes under the editor, and a disk that lets it down.

use super::*;
use sha2::{Digest, Sha256};
use std::path::Path;

const DRAFT: &str = ".locksmith/editor/draft.json";

#[test]
fn a_hand_edit_to_another_field_is_merged_with_its_comment() {
    let content = starter();
    let editor = Editor::of(&content);
    set(&editor, SETTINGS, "/prices/job/1/amount", 99);
    editor.edit("reviews.csv", |it| it["row"][0]["city"] = "Ripon".into());
    let job = "# By hand.\n[[prices.job]]\nid = \"safe\"\nlabel = \"Safe\"\namount = 200\n\n";
    content.edit(SETTINGS, "[[prices.job]]", &format!("{job}[[prices.job]]"));
    content.append("reviews.csv", "Sample customer Z,,,5,2025-01-02,\n");
    let (settings, reviews) = (content.read(SETTINGS), content.read("reviews.csv"));

    assert_eq!(editor.get("conflicts"), json!([]));
    editor.publish();
    assert_eq!(content.read(SETTINGS), settings.replace("amount = 95", "amount = 99"));
    assert_eq!(content.read("reviews.csv"), reviews.replacen("Harrogate", "Ripon", 1));
}

#[test]
fn a_clash_is_the_owners_to_settle_and_the_other_version_can_be_had_back() {
    for (takes_other, kept, other) in [(false, "Mine", "Theirs"), (true, "Theirs", "Mine")] {
        let content = starter();
        let editor = Editor::of(&content);
        rename_firm(&editor, "Mine");
        set(&editor, SETTINGS, "/prices/day", 71);
        content.edit(SETTINGS, "Yellow Van Locks", "Theirs").edit(
            SETTINGS,
            "Your local",
            "A local",
        );
        assert_eq!(editor.get("overview")["standing"]["conflicts"], 1);
        let name = |name| json!({ "firm": { "name": name } });
        let parts = &editor.get("conflicts")[0]["change"]["parts"];
        assert_eq!(parts.as_array().unwrap().len(), 1, "only the field that clashed");
        assert_eq!((&parts[0]["before"], &parts[0]["after"]), (&name("Mine"), &name("Theirs")));
        assert_refused(try_publish(&editor), 422, "which version");

        editor.resolve(takes_other);
        editor.publish();
        for text in [&format!("name = \"{kept}\""), "day = 71", "A local"] {
            assert_has(&content.read(SETTINGS), text);
        }
        editor.post("undo", json!({ "id": editor.get("history")[1]["id"] }));
        assert_eq!(firm(&editor), other);
    }
}

#[test]
fn a_file_removed_on_disk_is_a_conflict_and_one_made_the_same_is_not() {
    let content = starter();
    let editor = Editor::of(&content);
    rename_firm(&editor, "Same");
    set(&editor, "pages/about.md", "/title", "Who we are");
    content.edit(SETTINGS, "Yellow Van Locks", "Same").remove("pages/about.md");
    let overview = editor.get("overview");
    assert_eq!(overview["unpublished"], json!(["pages/about.md"]));
    assert_eq!(overview["standing"]["conflicts"], 1);
    editor.resolve(false);
    editor.publish();
    assert_has(&content.read("pages/about.md"), "Who we are");
}

#[test]
fn an_empty_folder_and_a_broken_one_still_have_an_overview() {
    let content = Content::empty();
    let editor = Editor::of(&content);
    let overview = editor.get("overview");
    assert_eq!((&overview["needsStarter"], &overview["problems"]), (&json!(true), &json!([])));

    content.write(SETTINGS, "[firm\n");
    let overview = editor.get("overview");
    assert_eq!(overview["needsStarter"], false);
    assert_has(&overview["problems"].to_string(), SETTINGS);
    let asked = editor.call("GET", "document?file=site.toml", Value::Null);
    assert_refused(asked, 422, "cannot be read");
    assert_has(
        &editor.send("GET", "/_editor/preview?file=site.toml", b"").text(),
        "Nothing to show",
    );
}

#[test]
fn a_damaged_record_is_set_aside_with_the_work_that_it_named() {
    let content = starter();
    let editor = Editor::of(&content);
    rename_firm(&editor, "Nearly Lost");
    drop(editor);
    let draft = content.read(DRAFT);
    content.write(DRAFT, &draft[..draft.len() - 1]);

    let editor = Editor::of(&content);
    assert_eq!(editor.get("overview")["standing"]["wasDamaged"], true);
    rename_firm(&editor, "Afresh");
    let aside: Vec<_> = content.files().into_iter().filter(|it| it.contains("/damaged-")).collect();
    assert!(aside.iter().any(|name| name.ends_with("draft.json")), "{aside:?}");
    assert!(aside.iter().any(|name| content.read(name).contains("Nearly Lost")), "{aside:?}");
}

#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
#[test]
fn a_full_disk_is_a_clear_refusal_and_the_draft_stays() {
    let content = starter();
    let editor = Editor::of(&content);
    rename_firm(&editor, "Saved");
    let edit = edited(SETTINGS, &editor.value(SETTINGS), |it| it["firm"]["name"] = "Later".into());
    std::os::unix::fs::symlink("/dev/full", content.path(".locksmith/editor/incoming")).unwrap();
    assert_refused(editor.call("POST", "edit", edit.clone()), 507, "disk is full");
    assert_eq!(firm(&editor), "Saved");
    assert_eq!(editor.call("POST", "edit", edit).0, 200);
}

/// The editor's files are put as a kill would leave them at each point of publishing.
#[test]
fn a_kill_while_publishing_loses_neither_the_draft_nor_the_history() {
    const STEP: &str = ".locksmith/editor/history/1.json";
    for (was_saved, was_recorded) in [(false, false), (true, false), (true, true)] {
        let content = starter();
        let (before, editor) = (content.read(SETTINGS), Editor::of(&content));
        rename_firm(&editor, "New Name");
        let mut draft: Value = serde_json::from_str(&content.read(DRAFT)).unwrap();
        editor.publish();
        drop(editor);
        let step: Value = serde_json::from_str(&content.read(STEP)).unwrap();
        let files = json!({ SETTINGS: format!("{:x}", Sha256::digest(content.read(SETTINGS))) });
        draft["bases"] = json!({});
        draft["publishing"] = json!({ "revision": "", "step": step, "files": files, "rest": [] });
        content.write(DRAFT, draft.to_string());
        if !was_recorded {
            content.remove(STEP);
        }
        if !was_saved {
            content.write(SETTINGS, before);
        }

        let editor = Editor::of(&content);
        let count = |target| editor.get(target).as_array().unwrap().len();
        assert_eq!((count("history"), count("changes")), if was_saved { (1, 0) } else { (0, 1) });
        assert_eq!(firm(&editor), "New Name");
    }
}

#[test]
fn a_folder_that_is_replaced_is_explained_and_the_draft_can_follow() {
    let (content, old) = (starter(), Content::empty());
    let editor = Editor::of(&content);
    rename_firm(&editor, "Drafted");
    let rename = |from: &Path, to: &Path| std::fs::rename(from, to).unwrap();
    rename(content.dir().as_ref(), &old.path("site"));
    rename(starter().dir().as_ref(), content.dir().as_ref());
    assert_refused(editor.call("GET", "overview", Value::Null), 422, "has been replaced");
    rename(&old.path("site/.locksmith"), &content.path(".locksmith"));
    editor.publish();
    assert_has(&content.read(SETTINGS), "Drafted");
}

#[test]
fn a_draft_and_history_that_are_put_back_are_not_saved_over() {
    let content = starter();
    let editor = Editor::of(&content);
    rename_firm(&editor, "First");
    editor.publish();
    rename_firm(&editor, "Drafted");
    let read = |name: String| (std::fs::read(content.path(&name)).unwrap(), name);
    let copy = Vec::from_iter(content.files().into_iter().map(read));
    for is_emptied_first in [false, true] {
        rename_firm(&editor, "Later");
        editor.publish();
        if is_emptied_first {
            std::fs::remove_dir_all(content.path(".locksmith/editor")).unwrap();
        }
        for (bytes, name) in &copy {
            content.write(name, bytes);
        }
        set(&editor, SETTINGS, "/prices/job/1/amount", 99);
        assert_eq!(firm(&editor), "Drafted");
        assert_has(&content.read(DRAFT), "Drafted");
    }
    assert_eq!(editor.get("history").as_array().unwrap().len(), 1);
}

#[test]
fn a_deletion_outlasts_a_file_that_is_briefly_empty() {
    let content = starter();
    let (reviews, editor) = (content.read("reviews.csv"), Editor::of(&content));
    let name = field(&editor, "reviews.csv", "/row/0/name");
    editor.edit("reviews.csv", |it| drop(it["row"].as_array_mut().unwrap().remove(0)));
    content.write("reviews.csv", "");
    assert_eq!(editor.titles(), [""; 0]);
    content.write("reviews.csv", reviews);
    editor.publish();
    assert_lacks(&content.read("reviews.csv"), name.as_str().unwrap());
}

#[test]
fn a_slip_by_hand_is_a_mistake_that_the_draft_waits_out() {
    let content = starter();
    let (sound, editor) = (content.read(SETTINGS), Editor::of(&content));
    set(&editor, SETTINGS, "/prices/day", 75);
    content.append(SETTINGS, "oops = ");
    let standing = editor.get("overview")["standing"].take();
    assert_eq!((&standing["conflicts"], &standing["obstacle"]), (&json!(0), &json!("mistakes")));
    assert_eq!(editor.titles(), ["Standard rate £70 to £75"]);
    content.write(SETTINGS, sound);
    editor.publish();
    assert_has(&content.read(SETTINGS), "day = 75");
}
