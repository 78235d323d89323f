use super::moving::{unzipped, uploaded};
use super::{Editor, assert_refused, starter, state};
use crate::support::Content;
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn download(editor: &Editor, what: &str) -> Vec<u8> {
    let packed = editor.post(&format!("pack/{what}"), json!({}));
    editor
        .send("GET", &format!("download?id={}", packed["id"].as_str().unwrap()), b"")
        .bytes()
        .to_vec()
}

/// What restoring would do, with the upload's id, which together are what accepts it.
fn offer(editor: &Editor, zip: &[u8]) -> Value {
    let (status, upload) = editor.upload("restore/upload", zip);
    assert_eq!(status, 200, "{upload}");
    let mut offer = editor.post("restore/plan", upload.clone());
    offer["id"] = upload["id"].clone();
    offer
}

fn zip_of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_developers_styles_are_in_both_zips_and_come_back_with_a_backup() {
    const CSS: &str = ".made-by-hand{color:teal}";
    let content = starter();
    let editor = Editor::of(content.write("custom.css", CSS));
    let backup = download(&editor, "backup");
    assert!(unzipped(&editor, "site").read("index.html").contains(CSS));
    content.remove("custom.css");
    let offered = offer(&editor, &backup);
    assert_eq!(offered["added"], json!(["Your developer's styles"]));
    editor.post("restore/accept", offered);
    editor.publish();
    assert_eq!(content.read("custom.css"), CSS);
}

#[test]
fn a_restore_names_the_work_that_waits_on_a_broken_file() {
    let content = starter();
    let editor = Editor::of(&content);
    let backup = download(&editor, "backup");
    editor.edit("site.toml", |it| it["firm"]["name"] = "Drafted".into());
    content.append("site.toml", "oops = [");
    assert_eq!(editor.get("overview")["unpublished"], json!(["site.toml"]));
    assert_eq!(offer(&editor, &backup)["unpublished"], json!(["Your firm"]));
}

#[test]
fn a_backup_is_restored_as_a_draft_after_saying_what_it_will_do() {
    let content = starter();
    let editor = Editor::of(&content);
    let (backup, original) = (download(&editor, "backup"), state(&content));
    content.remove("locations/otley.toml").write("files/new.txt", "New").write("notes.txt", "Mine");
    editor.edit("pages/about.md", |page| page["title"] = "Who we are".into());
    let before = state(&content);

    let stale = offer(&editor, &backup);
    assert_eq!(
        (&stale["added"], &stale["changed"]),
        (&json!(["Otley at /locations/otley"]), &json!(["Who we are"]))
    );
    assert_eq!(stale["removed"].as_array().unwrap().len(), 1);
    assert_eq!(stale["unpublished"], json!(["Who we are"]));
    editor.edit("pages/about.md", |page| page["description"] = "Typed since.".into());
    assert_refused(editor.call("POST", "restore/accept", stale), "has changed");

    editor.post("restore/accept", offer(&editor, &backup));
    assert!(state(&content) == before);
    editor.publish();
    assert_eq!(content.read("notes.txt"), "Mine");
    assert!(state(content.remove("notes.txt")) == original);
}

#[test]
fn a_backup_that_was_zipped_again_is_restored_into_an_empty_folder() {
    let original = state(&starter());
    let strays = [
        "../outside.txt",
        "images/../../outside.txt",
        "images\\..\\..\\outside.txt",
        "notes.txt",
        ".locksmith/editor/access.json",
    ];
    let files =
        original.clone().into_iter().chain(strays.map(|name| (name.into(), b"Stray".into())));
    let zip = zip_of(files.map(|(name, bytes)| (format!("My backup/{name}"), bytes)));
    let content = Content::empty();
    let editor = Editor::of(&content);
    let offer = offer(&editor, &zip);
    assert_eq!(uploaded(&content).len(), original.len());
    editor.post("restore/accept", offer);
    assert_eq!(editor.get("overview")["needsStarter"], false);
    editor.publish();
    assert!(state(&content) == original);
}

#[test]
fn what_is_no_backup_is_refused_and_does_not_stay() {
    let content = starter();
    let editor = Editor::of(&content);
    let good = zip_of(state(&content));
    // The last file's unpacked size, as the zip's list of files gives it.
    let size_at = good.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + 24;
    let claiming = |size: u32| {
        let mut zip = good.clone();
        zip[size_at..size_at + 4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    for (zip, words) in [
        (b"Buy milk".to_vec(), "not a backup"),
        (good[..good.len() / 2].to_vec(), "not a backup"),
        (zip_of([("index.html".into(), b"<p>".into())]), "not a backup"),
        (claiming(4_100_000_000), "too large"),
        (claiming(5), "damaged"),
    ] {
        assert_refused(editor.upload("restore/upload", zip), words);
        assert_eq!(uploaded(&content), [""; 0]);
    }
}

#[test]
fn saves_go_on_during_a_backup_which_never_holds_half_a_change() {
    let content = starter();
    content.write("files/a.txt", "Old").write("files/z.txt", "Old");
    for name in ["files/m.txt", "files/n.txt"] {
        std::fs::File::create(content.path(name)).unwrap().set_len(100_000_000).unwrap();
    }
    let editor = Editor::of(&content);
    let is_packing = || {
        uploaded(&content)
            .iter()
            .any(|it| content.path(it).metadata().is_ok_and(|it| it.len() > 100))
    };
    let backup = std::thread::scope(|threads| {
        let packing = threads.spawn(|| unzipped(&editor, "backup"));
        while !is_packing() && !packing.is_finished() {
            std::thread::yield_now();
        }
        editor.edit("pages/about.md", |page| page["title"] = "Saved meanwhile".into());
        content.write("files/a.txt", "New").write("files/z.txt", "New");
        content.remove("files/m.txt").remove("files/n.txt");
        packing.join().unwrap()
    });
    // Had the save waited for the backup, that would be of the old files.
    assert!(state(&backup) == state(&content));
}

#[test]
fn a_restore_is_one_named_change_that_takes_later_edits_of_its_files_with_it() {
    let content = starter();
    let editor = Editor::of(&content);
    let backup = download(&editor, "backup");
    content.remove("locations/otley.toml").edit("site.toml", "day = 70", "day = 700");
    editor.post("restore/accept", offer(&editor, &backup));
    editor.edit("site.toml", |site| site["prices"]["day"] = 75.into());
    editor.edit("locations/otley.toml", |town| town["description"] = "New words.".into());
    assert_eq!(editor.titles(), ["A restored backup"]);
    assert_eq!(editor.get("changes")[0]["action"], "changed");
    editor.discard("backup");
    assert_eq!((editor.get("changes"), editor.get("conflicts")), (json!([]), json!([])));
    editor.undo(0);
    assert_eq!(editor.value("site.toml")["prices"]["day"], 75);
}
