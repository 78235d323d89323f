use super::*;

fn undo(editor: &Editor, steps_back: usize) {
    editor.post("undo", json!({ "id": editor.get("history")[steps_back]["id"] }));
}

#[test]
fn an_old_change_is_undone_after_a_restart_and_later_ones_stay() {
    let content = starter();
    let (before, editor) = (content.read(SETTINGS), Editor::of(&content));
    rename_firm(&editor, "Mistake");
    editor.publish();
    set(&editor, SETTINGS, "/prices/day", 71);
    editor.publish();
    drop(editor);

    let editor = Editor::of(&content);
    let id = editor.get("history")[1]["id"].as_str().unwrap().to_owned();
    assert_eq!(editor.get(&format!("step?id={id}"))[0]["after"]["firm"]["name"], "Mistake");
    undo(&editor, 1);
    editor.publish();
    assert_eq!(content.read(SETTINGS), before.replace("day = 70", "day = 71"));
}

#[test]
fn what_is_discarded_or_undone_over_can_be_had_back() {
    let content = starter();
    let editor = Editor::of(&content);
    rename_firm(&editor, "First");
    editor.post("discard", json!({}));
    assert_eq!(editor.get("history")[0]["wasDiscarded"], true);
    assert_eq!(firm(&editor), "Yellow Van Locks");
    rename_firm(&editor, "Second");
    undo(&editor, 0);
    assert_eq!(firm(&editor), "First");
    undo(&editor, 0);
    assert_eq!(firm(&editor), "Second");
}

#[test]
fn a_deleted_picture_comes_back_and_so_does_a_page_that_was_never_published() {
    let content = starter();
    let picture = content.read("images/hero.svg");
    content.write("images/spare.svg", &picture);
    let editor = Editor::of(&content);
    editor.post("delete", json!({ "file": "images/spare.svg" }));
    editor.publish();
    assert!(!content.path("images/spare.svg").exists());
    undo(&editor, 0);
    editor.publish();
    assert_eq!(content.read("images/spare.svg"), picture);

    let value = json!({ "title": "Notes", "body": "An hour's work." });
    editor.post("create", json!({ "kind": "page", "title": "Notes", "value": value }));
    editor.post("delete", json!({ "file": "pages/notes.md" }));
    assert_eq!(editor.get("changes"), json!([]));
    undo(&editor, 0);
    assert_eq!(editor.get("document?file=pages/notes.md")["value"], value);
}

#[test]
fn the_oldest_step_goes_after_a_thousand_with_the_versions_that_only_it_named() {
    let content = starter();
    let editor = Editor::of(&content);
    let discard = |editor: &Editor, name| {
        rename_firm(editor, name);
        editor.post("discard", json!({}));
    };
    discard(&editor, "Oldest");
    discard(&editor, "Later");
    drop(editor);
    let record = |id| format!(".locksmith/editor/history/{id}.json");
    let step = content.read(&record(2));
    for id in 3..=1000 {
        content.write(&record(id), step.replace("\"id\":2", &format!("\"id\":{id}")));
    }

    let editor = Editor::of(&content);
    assert_eq!(versions_kept(&content), 3);
    discard(&editor, "Later");
    let history = editor.get("history");
    assert_eq!((&history[0]["id"], &history[999]["id"]), (&json!("1001"), &json!("2")));
    assert_eq!((history.as_array().unwrap().len(), versions_kept(&content)), (1000, 2));
}
