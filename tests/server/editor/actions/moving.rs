use super::{Editor, assert_refused, starter, state};
use crate::images::phone_photo;
use crate::import::{export, item};
use crate::support::{Content, assert_has, assert_lacks};
use serde_json::{Value, json};
use std::io::{Cursor, Write};

fn plan(editor: &Editor, name: &str, text: &str) -> (u16, Value) {
    assert_eq!(editor.upload(&format!("import/upload?part=export&name={name}"), text).0, 200);
    editor.call("POST", "import/plan", json!({}))
}

fn uploaded(content: &Content) -> Vec<String> {
    content.files().into_iter().filter(|name| name.contains("editor/import/")).collect()
}

fn unzipped(editor: &Editor, what: &str) -> Content {
    let response = editor.send("GET", &format!("download/{what}.zip"), b"");
    let today = editor.get("overview")["today"].as_str().unwrap().to_owned();
    assert_has(response.header("content-disposition").unwrap(), &format!("{what}-{today}.zip"));
    let folder = Content::empty();
    zip::ZipArchive::new(Cursor::new(response.bytes())).unwrap().extract(folder.dir()).unwrap();
    folder
}

#[test]
fn two_imports_before_one_publication_both_count() {
    let content = starter();
    let editor = Editor::of(&content);
    let body = r#"<p>Oil it.</p><img src="https://old.example/wp-content/uploads/2021/03/van.jpg" alt="A van">"#;
    let first = export(&item("post", 1, "sticky-locks", "Sticky locks", body));
    let second = export(&item("post", 2, "lost-keys", "Lost keys", "<p>Ring us.</p>"));

    let report = plan(&editor, "../../old.xml", &first).1;
    assert_eq!(report["items"][0]["outcome"]["result"], "imported");
    let words = report.to_string();
    assert_has(&words, "Add a zip of the old site's pictures");
    for unwanted in ["--uploads", ".md", ".toml", ".csv", "`", content.dir()] {
        assert_lacks(&words, unwanted);
    }
    assert_eq!(editor.get("overview")["unpublished"], json!([]));

    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("uploads/2021/03/van.jpg", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&phone_photo()).unwrap();
    editor.upload("import/upload?part=uploads&name=a.zip", zip.finish().unwrap().into_inner());
    assert_eq!(uploaded(&content).len(), 2);
    editor.post("import/accept", json!({}));
    assert_eq!(uploaded(&content), [""; 0]);
    assert!(!content.path("blog").exists());

    plan(&editor, "old.xml", &second);
    editor.post("import/accept", json!({}));
    editor.publish();
    content.check().assert_passed();
    assert_has(&content.read("blog/sticky-locks.md"), "![A van](van.jpg)");

    // Only the record can tell that these were brought, once their files have gone.
    content.remove("blog").write("redirects.csv", "from,to\n");
    for old in [first, second] {
        let report = plan(&editor, "old.xml", &old).1;
        assert_eq!(report["items"][0]["outcome"]["result"], "alreadyHere");
    }
    assert!(unzipped(&editor, "backup").path(".locksmith/imported.json").is_file());
}

#[test]
fn an_export_that_is_refused_or_abandoned_does_not_stay() {
    let content = starter();
    let editor = Editor::of(&content);
    assert_refused(editor.call("POST", "import/accept", json!({})), "Choose the file");
    let refusal = plan(&editor, "notes.txt", "Buy milk");
    assert_lacks(&refusal.1.to_string(), content.dir());
    assert_refused(refusal, "Cannot import “notes.txt”: it is none of the kinds");
    assert_eq!(uploaded(&content), [""; 0]);

    assert_eq!(plan(&editor, ".htaccess", "Redirect 301 /old /about\n").0, 200);
    drop(editor);
    assert_eq!(uploaded(&content).len(), 1);
    let _restarted = Editor::of(&content);
    assert_eq!(uploaded(&content), [""; 0]);
}

#[test]
fn both_zips_hold_what_is_published_and_nothing_of_the_editors() {
    let content = starter();
    content.write("files/prices.pdf", "%PDF-1.4");
    let editor = Editor::of(&content);
    editor.edit("pages/about.md", |page| page["title"] = "Not published".into());

    let exported = Content::empty();
    content.export_to(&exported).assert_passed();
    assert!(state(&unzipped(&editor, "site")) == state(&exported));

    let backup = unzipped(&editor, "backup");
    assert!(state(&backup) == state(&content));
    assert!(!backup.path(".locksmith").exists());
    backup.check().assert_passed();
}
