//! A folder that changes under the editor, and a disk that lets it down.

use super::*;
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
    for (keep, kept, other) in [("mine", "Mine", "Theirs"), ("theirs", "Theirs", "Mine")] {
        let content = starter();
        let editor = Editor::of(&content);
        rename_firm(&editor, "Mine");
        set(&editor, SETTINGS, "/prices/day", 71);
        content.edit(SETTINGS, "Yellow Van Locks", "Theirs").edit(
            SETTINGS,
            "Your local",
            "A local",
        );
        assert_eq!(editor.get("overview")["conflicts"], json!([SETTINGS]));
        let conflict = &editor.get("conflicts")[0];
        assert_eq!(conflict["before"]["firm"]["name"], "Theirs");
        assert_eq!(conflict["after"]["firm"]["name"], "Mine");
        assert_refused(try_publish(&editor), 422, "which version");

        editor.post("resolve", json!({ "file": SETTINGS, "keep": keep }));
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
    assert_eq!(overview["conflicts"], overview["unpublished"]);
    editor.post("resolve", json!({ "file": "pages/about.md", "keep": "mine" }));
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
    content.write(DRAFT, &content.read(DRAFT)[..40]);

    let editor = Editor::of(&content);
    assert_has(&editor.get("overview")["problems"].to_string(), "set aside");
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
    let mut document = editor.get("document?file=site.toml");
    document["value"]["firm"]["name"] = "Saved later".into();
    std::os::unix::fs::symlink("/dev/full", content.path(".locksmith/editor/incoming")).unwrap();
    assert_refused(editor.call("PUT", "document", document.clone()), 507, "disk is full");
    assert_eq!(firm(&editor), "Saved");
    assert_eq!(editor.call("PUT", "document", document).0, 200);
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
        draft["publishing"] = serde_json::from_str(&content.read(STEP)).unwrap();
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
