use super::{Editor, starter};
use crate::support::Content;
use serde_json::{Value, json};

const HOME: &str = "wording.toml";

/// The starter, with these sections on its home page in place of any of its own.
fn with_sections(sections: &str) -> Content {
    let content = starter();
    let wording = content.read(HOME);
    let parts = wording.split("\n[").filter(|part| !part.starts_with("[section"));
    content.write(HOME, format!("{}\n{sections}", Vec::from_iter(parts).join("\n[")));
    content
}

fn list(page: &mut Value) -> &mut Vec<Value> {
    page["section"].as_array_mut().unwrap()
}

/// A hidden one is in brackets.
fn kinds(editor: &Editor) -> String {
    let name = |it: &Value| match it["kind"].as_str().unwrap() {
        kind if it["hidden"] == true => format!("({kind})"),
        kind => kind.to_owned(),
    };
    Vec::from_iter(list(&mut editor.value(HOME)).iter().map(name)).join(" ")
}

fn page(editor: &Editor, address: &str) -> String {
    editor.bare("GET", address, &[&format!("cookie: {}", editor.cookie)], b"").text()
}

#[test]
fn two_devices_start_from_the_usual_sections_and_their_work_is_joined() {
    let content = with_sections("");
    let editor = Editor::of(&content);
    editor.edit(HOME, |page| page["headline"] = "Locked out?".into());
    editor.publish();
    assert!(!content.read(HOME).contains("[[section]]"));

    let seen = editor.value(HOME);
    editor.edit_from(HOME, &seen, |page| list(page).rotate_right(1));
    editor.edit_from(HOME, &seen, |page| page["section"][5]["title"] = "Our patch".into());
    editor.edit_from(HOME, &seen, |page| page["section"][5]["hidden"] = true.into());
    editor.edit_from(HOME, &seen, |page| drop(list(page).remove(1)));
    editor.edit_from(HOME, &seen, |page| list(page).push(json!({ "kind": "staff" })));
    assert_eq!(editor.get("conflicts"), json!([]));
    editor.publish();
    assert_eq!(kinds(&editor), "call emergency services shop reasons (areas) staff");
    assert_eq!(editor.value(HOME)["section"][5]["title"], "Our patch");
}

#[test]
fn removing_every_section_does_not_bring_back_the_usual_ones() {
    let content = with_sections("[[section]]\nkind = \"call\"\n[[section]]\nkind = \"areas\"\n");
    let editor = Editor::of(&content);
    let seen = editor.value(HOME);
    for at in 0..2 {
        editor.edit_from(HOME, &seen, |page| drop(list(page).remove(at)));
    }
    editor.publish();
    assert_eq!(kinds(&editor), "(emergency) (badges) (services) (shop) (reasons) (areas) (call)");
}

#[test]
fn sections_follow_a_service_that_is_renamed_and_then_deleted() {
    let content = with_sections(
        "[[section]]\nkind = \"services\"\nservices = [\"lockouts\"]\n\
         [[section]]\nkind = \"text\"\ntext = \"See [this](/services/lockouts).\"\n",
    );
    let editor = Editor::of(&content);
    let uses = editor.get("uses?file=services/lockouts.toml&field=").to_string();
    assert!(uses.contains("section[0].services[0]") && uses.contains("section[1].text"), "{uses}");
    editor.post("rename", json!({ "file": "services/lockouts.toml", "slug": "shut-out" }));
    let sections = &editor.value(HOME)["section"];
    assert_eq!(sections[0]["services"], json!(["shut-out"]));
    assert_eq!(sections[1]["text"], "See [this](/services/shut-out).");
    editor.publish();
    let uses = editor.get("uses?file=services/shut-out.toml&field=");
    let hiding = uses.as_array().unwrap().iter().filter(|it| it["hidesSection"] == true);
    assert_eq!(Vec::from_iter(hiding.map(|it| &it["field"])), ["section[0].services[0]"]);
    editor.post("delete", json!({ "file": "services/shut-out.toml" }));
    assert_eq!(kinds(&editor), "(services) text");
}

#[test]
fn a_price_and_a_line_name_the_sections_that_use_them() {
    let content = starter();
    let editor = Editor::of(&content);
    let price = editor.value("site.toml")["prices"]["job"][0]["id"].clone();
    let line = json!([{ "id": "trade", "label": "Trade", "number": "0113 496 0123" }]);
    editor.edit("site.toml", |site| site["phones"]["line"] = line);
    editor.edit("pages/about.md", |page| {
        list(page).insert(0, json!({ "kind": "prices", "prices": [price] }));
        list(page).insert(1, json!({ "kind": "call", "line": "trade" }));
    });
    for (item, field) in
        [("prices.job", "section[0].prices[0]"), ("phones.line", "section[1].line")]
    {
        let uses = editor.get(&format!("uses?file=site.toml&field={item}%5B0%5D")).to_string();
        assert!(uses.contains(field), "{uses}");
    }
}

#[test]
fn a_hidden_section_is_not_public() {
    let content = starter();
    content.write("files/rates.pdf", "%PDF-1.4").write(
        "pages/trade.md",
        "+++\ntitle = \"Trade\"\ndescription = \"For landlords.\"\n[[section]]\nkind = \"text\"\nhidden = true\n\
         text = \"We are police approved. Ring 0113 496 0999. [Rates](/files/rates.pdf)\"\n+++\nAsk us.\n",
    );
    let editor = Editor::of(&content);
    let is_checked = || editor.get("checklist").to_string().contains("section[0].text");
    assert!(!is_checked());
    editor.edit("pages/trade.md", |page| page["section"][0]["hidden"] = false.into());
    assert!(is_checked());
    editor.post("delete", json!({ "file": "pages/trade.md" }));
    // With no link left, it would be served.
    assert!(!editor.get("overview")["downloads"].to_string().contains("rates.pdf"));
}

#[test]
fn the_draft_is_shown_in_each_theme_without_being_changed() {
    let content = starter();
    let editor = Editor::of(&content);
    editor.edit(HOME, |page| page["headline"] = "Only in the draft".into());
    for theme in ["classic", "bold", "clean"] {
        let before = editor.get("overview")["revision"].clone();
        let shown = page(&editor, &format!("/_editor/look?theme={theme}"));
        assert_eq!(editor.get("overview")["revision"], before);
        assert!(shown.contains("Only in the draft"));
        editor.edit("site.toml", |site| site["firm"]["theme"] = theme.into());
        let look = |html: &str| html.split("application/ld+json").next().unwrap().to_owned();
        assert!(look(&shown) == look(&page(&editor, "/")), "{theme}");
    }
}

const TWO_TEXTS: &str = "[[section]]\nkind = \"text\"\ntext = \"Other\"\n\
                         [[section]]\nkind = \"text\"\ntext = \"Old\"\n";

/// As the form sends it. No `after` removes the section.
fn edit_second(editor: &Editor, before: &str, after: Option<&str>) {
    let [before, after] =
        [Some(before), after].map(|it| it.map(|text| json!({ "kind": "text", "text": text })));
    let edit = json!({ "path": ["section"], "isItem": true, "index": 1, "before": before, "after": after });
    editor.post("edit", json!({ "edits": { HOME: [edit] } }));
}

fn texts(editor: &Editor) -> Vec<Value> {
    list(&mut editor.value(HOME)).iter().map(|it| it["text"].clone()).collect()
}

#[test]
fn removing_a_section_that_has_other_words_by_now_asks_and_is_then_listed() {
    let content = with_sections(TWO_TEXTS);
    let editor = Editor::of(&content);
    edit_second(&editor, "Old", Some("New"));
    editor.post("discard", json!({}));
    // From a device that has not seen the discard.
    edit_second(&editor, "New", None);
    assert_eq!(texts(&editor), ["Other", "Old"]);
    assert_eq!(editor.get("overview")["standing"]["conflicts"], 1);
    editor.resolve(true);
    assert_eq!(editor.titles(), ["Section: Old"]);
    editor.publish();
    assert_eq!(texts(&editor), ["Other"]);
}

#[test]
fn a_clash_that_outlasts_a_discarded_removal_is_still_about_one_section() {
    for removes_again in [false, true] {
        let content = with_sections(TWO_TEXTS);
        let editor = Editor::of(&content);
        edit_second(&editor, "Old", Some("New"));
        edit_second(&editor, "Old", None);
        editor.post("discard", json!({}));
        assert_eq!(texts(&editor), ["Other", "Old"]);
        if removes_again {
            edit_second(&editor, "Old", None);
            assert_eq!(editor.titles(), ["Section: Old"]);
        }
        editor.resolve(true);
        assert_eq!(texts(&editor), ["Other", "New"]);
    }
}

#[test]
fn only_a_text_section_has_no_usual_heading_as_its_hint_says() {
    let content = with_sections("");
    let editor = Editor::of(&content);
    let fields = &editor.get("schemas")["wording"]["properties"]["section"]["items"]["properties"];
    assert!(fields["title"]["description"].as_str().unwrap().contains("a text section has none"));
    let kinds = fields["kind"]["oneOf"].as_array().unwrap().iter().map(|it| &it["const"]);
    let headings = |title: Value| {
        let section = |kind| json!({ "kind": kind, "title": title, "text": "Words." });
        let all = Vec::from_iter(kinds.clone().map(section));
        editor.edit(HOME, |page| page["section"] = all.into());
        page(&editor, "/").matches("<h2").count()
    };
    assert_eq!(headings("Mine".into()), headings(Value::Null) + 1);
}
