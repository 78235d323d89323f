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
        editor.post("leftovers/clear", json!({ "examples": ["shopWords"] }));
        assert_eq!(editor.get("leftovers"), json!([]));
        editor.publish();
        assert!(!content.read("reviews.csv").contains("Sample customer"));
    }
}

#[test]
fn the_auto_and_shop_starters_clear_away_all_that_they_made_up() {
    let cases: [(&str, &[&str], &[&str]); 2] = [
        ("auto", &["claims", "stories"], &["Checkatrade", "S0000", "Sample job"]),
        (
            "shop",
            &["staff", "lines", "finding"],
            &["Sample Fitter", "9649 6199", "£48", "54.5973", "/trade"],
        ),
    ];
    for (name, expected, made_up) in cases {
        let content = Content::empty();
        let editor = Editor::of(&content);
        editor.post("starter", json!({ "starter": name }));
        let all_pages = || {
            let server = content.serve();
            let paths = ["/", "/about", "/contact", "/terms", "/locations/stirling", "/trade"];
            let pages = paths.map(|path| server.get(path));
            String::from_iter(pages.iter().filter(|it| it.status == 200).map(|it| it.text()))
        };
        let (before, found) = (all_pages(), examples(&editor));
        expected.iter().for_each(|it| assert!(found.contains(&json!(it)), "{it}: {found:?}"));
        editor.post("leftovers/clear", json!({ "examples": found }));
        assert_eq!(editor.get("leftovers"), json!([]));
        editor.publish();
        let after = all_pages();
        for words in made_up {
            assert!(before.contains(words) && !after.contains(words), "{name}: {words}");
        }
    }
}

#[test]
fn what_the_owner_has_made_their_own_stays() {
    let content = starter();
    let editor = Editor::of(&content);
    assert!(editor.get("details").as_array().unwrap().contains(&json!("base_url")));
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
    let made_up = [
        "firm.name",
        "address.street",
        "legal.owner",
        "phones.emergency",
        "phones.text",
        "phones.whatsapp",
        "firm.email",
    ];
    assert_eq!(editor.get("details"), json!(made_up));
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

/// The sole trader's site with a real firm's details, and no example but its towns.
fn moved_to(town: &str, postcode: &str) -> (Content, Editor) {
    let content = starter();
    let settings = content.read("site.toml").replace("07700 900", "01423 000");
    content.write("site.toml", settings.replace("example.com", "locks.internal"));
    let editor = Editor::of(&content);
    editor.edit("site.toml", |site| {
        site["firm"]["name"] = "Your Firm".into();
        site["legal"]["owner"] = "Your Name".into();
        site["address"] = json!({ "street": "Your street", "town": town, "postcode": postcode });
    });
    editor.post("leftovers/clear", json!({ "examples": ["reviews", "drawings", "logo"] }));
    assert_eq!(editor.get("details"), json!([]));
    (content, editor)
}

/// The file and field of all that stops the site from going live.
fn tasks(editor: &Editor) -> Vec<String> {
    let all = editor.get("checklist");
    let is_fault = |it: &&Value| it["weight"] == "error" || it["weight"] == "failsCheck";
    let open = all.as_array().unwrap().iter().filter(is_fault);
    open.map(|it| format!("{} {}", it["file"].as_str().unwrap(), it["field"].as_str().unwrap()))
        .collect()
}

#[test]
fn example_towns_stop_a_firm_elsewhere_from_going_live_but_not_from_starting() {
    let (content, editor) = moved_to("Truro", "TR1 1AA");
    editor.publish();
    let towns = ["green-hammerton", "harrogate", "otley", "wetherby"];
    assert_eq!(tasks(&editor), towns.map(|it| format!("locations/{it}.toml description")));
    editor.edit("site.toml", |site| site["mode"] = "live".into());
    let revision = json!({ "revision": editor.get("overview")["revision"] });
    assert_eq!(editor.call("POST", "publish", revision).0, 422);

    content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"");
    content.check().assert_failed();
    assert_eq!(content.serve().get("/locations/harrogate").status, 200);

    editor.edit("locations/otley.toml", |town| town["name"] = "Falmouth".into());
    editor.post("leftovers/clear", json!({ "examples": ["towns"] }));
    let fields = ["description", "about", "suburb[0].description", "suburb[0].about"];
    assert_eq!(tasks(&editor), fields.map(|it| format!("locations/otley.toml {it}")));
}

#[test]
fn a_firm_that_is_in_a_starters_town_can_go_live_with_it() {
    for (town, postcode) in [("Harrogate", "HG2 1AA"), ("Ripon", "hg41aa")] {
        let (content, editor) = moved_to(town, postcode);
        editor.edit("site.toml", |site| site["mode"] = "live".into());
        editor.publish();
        content.check().assert_passed();
    }
}

#[test]
fn a_starters_description_cannot_stay_on_the_owners_picture() {
    let (content, editor) = moved_to("Harrogate", "HG2 1AA");
    content.write("images/me.jpg", crate::images::phone_photo());
    editor.edit("wording.toml", |wording| wording["image"] = "me.jpg".into());
    assert_eq!(tasks(&editor), ["wording.toml image_alt"]);
    editor.edit("wording.toml", |wording| wording["image_alt"] = "Me at a door".into());
    assert_eq!(tasks(&editor), [""; 0]);
}

#[test]
fn talk_of_branches_is_left_over_once_there_are_none() {
    let content = Content::empty();
    run(&["init", content.dir(), "--starter", "branches"]).assert_passed();
    let editor = Editor::of(&content);
    let count = || editor.get("checklist").to_string().matches("you list no branches").count();
    assert_eq!(count(), 0);
    editor.post("leftovers/clear", json!({ "examples": ["shops"] }));
    assert_eq!(count(), 8);
    editor.post("leftovers/clear", json!({ "examples": ["shopWords"] }));
    assert_eq!(count(), 0);
}

#[test]
fn bank_holidays_follow_the_postcode_and_a_border_is_asked_about() {
    let (_content, editor) = moved_to("Your town", "TD15 1AA");
    let is_asked = || editor.get("checklist").to_string().contains("whose bank holidays");
    let keeps = |region: &str| {
        let page = editor.send("GET", "/", b"").text().replace('\\', "");
        assert!(page.contains(&format!(r#""region":"{region}""#)), "{region}");
    };
    assert!(is_asked());
    keeps("england-and-wales");
    for (postcode, region) in [
        ("iv11aa", "scotland"),
        ("BT1 1AA", "northern-ireland"),
        ("GL1 1AA", "england-and-wales"),
        ("G1 1AA", "scotland"),
    ] {
        editor.edit("site.toml", |site| site["address"]["postcode"] = postcode.into());
        keeps(region);
    }
    editor.edit("site.toml", |site| {
        site["address"]["postcode"] = "TD15 1AA".into();
        site["hours"] = json!({ "bank_holidays": "scotland" });
    });
    assert!(!is_asked());
    keeps("scotland");
}
