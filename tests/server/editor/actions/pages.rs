use super::{Editor, assert_refused, starter, state};
use crate::support::{Content, assert_has, assert_lacks};
use serde_json::json;

const LINKS: &str = r#"+++
title = "Links" # a comment
description = "Links of every sort."
+++

See [the town](/locations/harrogate#main "Harrogate"), [Pannal][p] and [![a van](hero.svg)](/locations/harrogate?from=van).
Not `[code](/locations/harrogate)`, nor [theirs](https://other.example/locations/harrogate).
A change is {{ price.lock_change }}, as [our list](/files/Price%20List.pdf) says.

[p]: /locations/harrogate/pannal
"#;

fn linked_site() -> Content {
    let content = starter();
    content.write("pages/links.md", LINKS).write("files/Price List.pdf", "%PDF-1.4");
    content.write("redirects.csv", "from,to\n/pannal.html,/locations/harrogate/pannal\n");
    let related = "related = [\"lock-changes\"] # kept\ncategory =";
    content.edit("services/car-keys.toml", "\ncategory =", &format!("\n{related}"));
    content
}

fn rename(editor: &Editor, file: &str, slug: &str) -> String {
    editor.post("rename", json!({ "file": file, "slug": slug }))["file"].as_str().unwrap().into()
}

fn uses(editor: &Editor, query: &str) -> Vec<String> {
    let uses = editor.get(&format!("uses?file={query}"));
    let line = |it: &serde_json::Value| format!("{} {}", it["file"], it["field"]).replace('"', "");
    uses.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn renaming_redirects_the_old_address_and_mends_links() {
    let content = linked_site();
    let editor = Editor::of(&content);
    assert_eq!(rename(&editor, "locations/harrogate.toml", "Spa Town"), "locations/spa-town.toml");
    rename(&editor, "services/lock-changes.toml", "never-published");
    rename(&editor, "services/never-published.toml", "new-locks");
    rename(&editor, "pages/about.md", "who-we-are");
    editor.publish();

    let mended = LINKS
        .replace("/harrogate#", "/spa-town#")
        .replace("/harrogate?", "/spa-town?")
        .replace("/harrogate/", "/spa-town/");
    assert_eq!(content.read("pages/links.md"), mended);
    assert_has(&content.read("services/car-keys.toml"), "related = [\"new-locks\"] # kept\n");
    assert_has(&content.read("wording.toml"), "link = \"/who-we-are\"");
    assert_lacks(&content.read("redirects.csv"), "never-published");
    let server = content.serve();
    for (from, to) in [
        ("/locations/harrogate", "/locations/spa-town"),
        ("/locations/harrogate/killinghall", "/locations/spa-town/killinghall"),
        ("/pannal.html", "/locations/spa-town/pannal"),
        ("/services/lock-changes", "/services/new-locks"),
        ("/about", "/who-we-are"),
    ] {
        assert_eq!(server.get(from).header("location"), Some(to));
        assert_eq!(server.get(to).status, 200);
    }

    rename(&editor, "locations/spa-town.toml", "harrogate");
    editor.publish();
    let server = content.serve();
    assert_eq!(server.get("/locations/harrogate/pannal").status, 200);
    let back = server.get("/locations/spa-town/pannal");
    assert_eq!(back.header("location"), Some("/locations/harrogate/pannal"));
    assert_eq!(content.read("pages/links.md"), LINKS);
}

#[test]
fn renaming_there_and_back_leaves_nothing_to_publish() {
    let content = linked_site();
    for has_redirects in [true, false] {
        if !has_redirects {
            content.remove("redirects.csv");
        }
        let editor = Editor::of(&content);
        let moved = rename(&editor, "locations/harrogate.toml", "spa");
        assert_has(&editor.get("overview")["unpublished"].to_string(), "redirects.csv");
        rename(&editor, &moved, "harrogate");
        assert_eq!(editor.get("overview")["unpublished"], json!([]));
    }
}

#[test]
fn discarding_a_rename_takes_its_links_and_redirects_and_leaves_new_words() {
    let content = linked_site();
    let editor = Editor::of(&content);
    let moved = rename(&editor, "locations/harrogate.toml", "first-thought");
    let moved = rename(&editor, &moved, "spa");
    editor.edit(&moved, |town| town["description"] = "Reworded.".into());
    editor.discard("new address");
    assert_eq!(editor.get("overview")["unpublished"], json!(["locations/harrogate.toml"]));
    assert_eq!(editor.value(&moved)["description"], "Reworded.");
}

#[test]
fn undoing_follows_a_page_through_a_rename() {
    let content = linked_site();
    let (town, editor) = ("locations/harrogate.toml", Editor::of(&content));
    let fields = |file: &str| content.read(file).parse::<toml::Table>().unwrap();
    let mut expected = fields(town);
    let publish_edit = |file: &str, key: &str, text: &str| {
        editor.edit(file, |town| town[key] = text.into());
        editor.publish();
    };
    let undo = |id: &str| {
        editor.post("undo", json!({ "id": id }));
        editor.publish();
    };
    publish_edit(town, "description", "A mistake.");
    let moved = rename(&editor, town, "spa");
    editor.publish();
    publish_edit(&moved, "name", "Spa Town");

    expected["name"] = "Spa Town".into();
    undo("1");
    assert_eq!(fields(&moved), expected);
    undo("2");
    assert_eq!((fields(town), content.read("pages/links.md")), (expected, LINKS.into()));
    let server = content.serve();
    assert_eq!(server.get("/locations/spa").header("location"), Some("/locations/harrogate"));
}

#[test]
fn a_suburb_changes_its_address_alone() {
    let (content, town) = (linked_site(), "locations/harrogate.toml");
    let (before, editor) = (state(&content), Editor::of(&content));
    let rename = |index: usize, slug: &str| {
        let suburb = json!({ "index": index, "name": "Pannal" });
        editor.call("POST", "rename", json!({ "file": town, "suburb": suburb, "slug": slug }))
    };
    assert_refused(rename(0, "Killinghall"), "already has /locations/harrogate/killinghall");
    assert_refused(rename(1, "not-that-one"), "changed somewhere else");
    rename(0, "never-published");
    rename(0, "Pannal Ash");
    editor.publish();

    let (old, new) = ("/locations/harrogate/pannal", "/locations/harrogate/pannal-ash");
    assert_eq!(content.read("pages/links.md"), LINKS.replace(old, new));
    let redirects = format!("from,to\n/pannal.html,{new}\n{old},{new}\n");
    assert_eq!(content.read("redirects.csv"), redirects);
    assert_eq!(content.read(town).replace("slug = \"pannal-ash\"\n", "").as_bytes(), before[town]);
    assert_eq!(content.serve().get(new).status, 200);

    rename(0, "pannal");
    editor.publish();
    assert_eq!(content.serve().get(new).header("location"), Some(old));
}

#[test]
fn a_hidden_page_needs_no_redirect() {
    let content = starter();
    content.write(
        "pages/soon.md",
        "+++\ntitle = \"Soon\"\ndescription = \"Not yet.\"\ndraft = true\n+++\nSoon.\n",
    );
    let editor = Editor::of(&content);
    rename(&editor, "pages/soon.md", "later");
    assert_eq!(editor.get("overview")["unpublished"], json!(["pages/later.md", "pages/soon.md"]));
}

#[test]
fn an_address_that_cannot_be_had_is_refused() {
    let content = starter();
    let editor = Editor::of(&content);
    for (file, slug, words) in [
        ("locations/otley.toml", "Wetherby", "“Wetherby” already has /locations/wetherby"),
        ("pages/about.md", "contact", "itself uses /contact"),
        ("pages/about.md", "healthz", "itself uses /healthz"),
        ("services/lockouts.toml", "category", "itself uses /services/category"),
        ("pages/about.md", "../..", "letters or digits"),
        ("pages/none.md", "some", "no longer"),
        ("site.toml", "firm", "Only a service"),
    ] {
        assert_refused(editor.call("POST", "rename", json!({ "file": file, "slug": slug })), words);
    }
    assert_refused(editor.call("POST", "delete", json!({ "file": "site.toml" })), "cannot be");
    assert_refused(editor.call("POST", "delete", json!({ "file": "images/../x" })), "no longer");
    assert_eq!(editor.get("overview")["unpublished"], json!([]));
}

#[test]
fn every_use_is_found() {
    let content = linked_site();
    let editor = Editor::of(&content);
    let uses = |query| uses(&editor, query);
    assert_eq!(
        uses("locations/harrogate.toml"),
        ["pages/links.md body", "redirects.csv row[0].to"]
    );
    assert_eq!(uses("locations/harrogate.toml&field=suburb[0]"), uses("locations/harrogate.toml"));
    assert_eq!(
        uses("services/lock-changes.toml"),
        ["services/car-keys.toml related[0]", "wording.toml common_services[1]"]
    );
    assert_eq!(uses("images/hero.svg"), ["pages/links.md body", "wording.toml image"]);
    assert_eq!(uses("images/logo.svg"), ["site.toml firm.logo"]);
    assert_eq!(uses("files/Price%20List.pdf"), ["pages/links.md body"]);
    assert_eq!(uses("pages/links.md"), [""; 0]);
    assert_has(&uses("pages/gallery.md").join("\n"), "menu[3].link");
    let price = uses("site.toml&field=prices.job[0]").join("\n");
    assert_has(&price, "pages/links.md body");
    assert_has(&price, "services/lock-changes.toml price");
    assert_lacks(&price, "upvc-door-repairs.toml price");
    assert_eq!(
        uses("categories.toml&field=service_category[0]"),
        ["services/burglary-repairs.toml category", "services/lockouts.toml category"]
    );
}

#[test]
fn deleting_leaves_no_redirect_to_nowhere() {
    let content = linked_site();
    content.append(
        "categories.toml",
        "\n[[blog_category]]\nslug = \"own\"\nname = \"Own\"\ndescription = \"Ours.\"\n",
    );
    for name in ["a", "b"] {
        let front = format!("title = \"{name}\"\nexcerpt = \"Read {name}.\"\ntags = [\"{name}\"]");
        let text = format!("+++\n{front}\ndate = 2021-03-04\ncategory = \"own\"\n+++\nWords.\n");
        content.write(&format!("blog/{name}.md"), text);
    }
    content.append(
        "redirects.csv",
        "/a,/blog/a\n/tag-a,/blog/tag/a\n/b,/blog/b\n/list,/files/Price%20List.pdf\n",
    );
    let editor = Editor::of(&content);
    let delete = |file: &str| editor.post("delete", json!({ "file": file }));
    for file in ["pages/links.md", "locations/harrogate.toml", "blog/a.md", "files/Price List.pdf"]
    {
        delete(file);
    }
    delete("services/lock-changes.toml");
    editor.publish();
    let old = "from,to\n/pannal.html,/locations\n/a,/blog\n/tag-a,/blog\n/b,/blog/b\n/list,/\n";
    assert!(content.read("redirects.csv").starts_with(old));
    assert!(!state(&content).contains_key("blog/a.md"));

    delete("blog/b.md");
    editor.publish();
    assert_has(&content.read("redirects.csv"), "/a,/\n/tag-a,/\n/b,/\n");
    content.check().assert_passed();
}
