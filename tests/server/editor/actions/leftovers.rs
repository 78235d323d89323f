//! What is left of a starter, and clearing it away.

use crate::editor::{Editor, starter};
use crate::support::{Content, run};
use serde_json::{Value, json};

fn examples(editor: &Editor) -> Vec<Value> {
    editor.get("leftovers").as_array().unwrap().iter().map(|it| it["example"].clone()).collect()
}

fn leftover(editor: &Editor, example: &str) -> Value {
    let all = editor.get("leftovers");
    all.as_array().unwrap().iter().find(|it| it["example"] == example).unwrap().clone()
}

#[test]
fn each_starter_can_be_cleared_and_then_published() {
    let expected: [(&[&str], Value); 3] = [
        (
            &["--starter", "sole-trader"],
            json!(["reviews", "drawings", "logo", "reviewLink", "towns"]),
        ),
        (&["--starter", "branches"], json!(["reviews", "priceList", "towns", "shops"])),
        (&[], json!(["reviews", "claims", "towns"])),
    ];
    for (flags, expected) in expected {
        let content = Content::empty();
        run(&[&["init", content.dir()], flags].concat()).assert_passed();
        let editor = Editor::of(&content);
        assert_eq!(json!(examples(&editor)), expected);
        editor.post("leftovers/clear", json!({ "examples": expected }));
        assert_eq!(editor.get("leftovers"), json!([]));
        editor.publish();
        assert!(!content.read("reviews.csv").contains("Sample customer"));
    }
}

#[test]
fn what_the_owner_has_made_their_own_stays() {
    let content = starter();
    let editor = Editor::of(&content);
    assert_eq!(editor.get("overview")["needsDetails"], true);
    editor.edit("site.toml", |site| {
        site["base_url"] = "https://www.your-firm.co.uk".into();
        site["address"]["town"] = "Perth".into();
        site["address"]["postcode"] = "PH1 1AA".into();
        site["firm"]["review_url"] = "https://www.your-firm.co.uk/review".into();
    });
    editor.edit("locations/otley.toml", |town| town["description"] = "My own words.".into());
    editor.edit("reviews.csv", |reviews| {
        let own = json!({ "name": "Sample customer of mine", "rating": "4", "date": "2025-01-02" });
        reviews["row"].as_array_mut().unwrap().push(own);
    });
    assert_eq!(editor.get("overview")["needsDetails"], false);
    assert_eq!(examples(&editor), ["reviews", "drawings", "logo", "towns"]);
    assert_eq!(leftover(&editor, "reviews")["hasOwn"], true);
    let towns = leftover(&editor, "towns");
    assert_eq!(towns["names"], json!(["Green Hammerton", "Harrogate", "Wetherby"]));
    assert_eq!(towns["replacement"], json!(["Perth", "PH1"]));

    editor.post("leftovers/clear", json!({ "examples": ["reviews", "towns"] }));
    assert_eq!(examples(&editor), ["drawings", "logo"]);
    editor.publish();
    let mut files = content.files();
    files.retain(|file| file.starts_with("locations/"));
    files.sort();
    assert_eq!(files, ["locations/otley.toml", "locations/perth.toml"]);
    let rows = &editor.get("document?file=reviews.csv")["value"]["row"];
    assert_eq!(rows.as_array().unwrap().len(), 1);
    assert_eq!(rows[0]["name"], "Sample customer of mine");
}
