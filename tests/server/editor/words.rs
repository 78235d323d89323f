use super::{Editor, starter};
use crate::support::{Content, run};
use regex::Regex;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Every schema inside `schema`, itself included, with its field.
fn parts<'a>(field: &str, schema: &'a Value) -> Vec<(String, &'a Value)> {
    let mut all = vec![(field.to_owned(), schema)];
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        all.extend(parts(&child(field, key), inner));
    }
    all.extend(schema.get("items").into_iter().flat_map(|it| parts(&format!("{field}[0]"), it)));
    all
}

fn child(field: &str, key: &str) -> String {
    format!("{field}.{key}").trim_start_matches('.').to_owned()
}

#[track_caller]
fn assert_plain(words: &str) {
    let syntax =
        r#"[`"\[\]{}<>=]|\w_\w|\.(toml|csv|md|svg|jpg)\b|(^| )(images|files|services|locations)/"#;
    let jargon =
        r"(?i)\b(slug|placeholder|markdown|draft|field|syntax|row|id|init|the line|this line)\b";
    static PATTERN: std::sync::OnceLock<Regex> = std::sync::OnceLock::new();
    let pattern = PATTERN.get_or_init(|| Regex::new(&format!("{syntax}|{jargon}")).unwrap());
    assert!(!words.is_empty() && !pattern.is_match(words), "{words:?}");
}

#[test]
fn every_field_has_a_label_and_a_control() {
    let content = starter();
    let schemas = Editor::of(&content).get("schemas");
    assert_eq!(schemas.as_object().unwrap().len(), 10);
    for (kind, schema) in schemas.as_object().unwrap() {
        for (field, part) in parts(kind, schema) {
            let title = part["title"].as_str().unwrap_or_else(|| panic!("{field} has no label"));
            assert_plain(title);
            part["description"].as_str().map(assert_plain);
            let has_control = match part["type"].as_str() {
                Some("object" | "array" | "boolean") => true,
                Some(_) => part["x-widget"].is_string() || part["oneOf"].is_array(),
                None => false,
            };
            assert!(has_control, "{field} has no control: {part}");
            for choice in part["oneOf"].as_array().into_iter().flatten() {
                assert!(choice["const"].is_string() && choice["title"].is_string(), "{field}");
            }
        }
    }
}

/// TOML with one of everything that the schema has, but for the single values.
fn outline(schema: &Value, extra: &toml::Table) -> Option<toml::Value> {
    if let Some(items) = schema.get("items") {
        return Some(vec![outline(items, extra)?].into());
    }
    let fields = schema["properties"].as_object()?.iter();
    let inner = fields.filter_map(|(key, it)| Some((key.clone(), outline(it, extra)?)));
    Some(toml::Value::Table(inner.chain(extra.clone()).collect()))
}

/// `check` lists the fields that a section takes when it meets a strange one, and names each that is missing.
#[test]
fn forms_have_the_fields_that_loading_takes_and_require_the_same() {
    let content = starter();
    let schemas = Editor::of(&content).get("schemas");
    let finding = Regex::new(r"(?m)^\S+ error: (.*)\n  fix: (.*)\n  field: (.*)").unwrap();
    for (kind, file) in [
        ("settings", "site.toml"),
        ("wording", "wording.toml"),
        ("categories", "categories.toml"),
        ("faqs", "faqs.toml"),
        ("service", "services/new.toml"),
        ("city", "locations/new.toml"),
        ("article", "blog/new.md"),
        ("page", "pages/new.md"),
    ] {
        let content = starter();
        let fence = if file.ends_with(".md") { "+++\n" } else { "" };
        let findings = |extra: toml::Table| {
            let text = toml::to_string(&outline(&schemas[kind], &extra).unwrap()).unwrap();
            let output = content.write(file, format!("{fence}{text}{fence}")).check();
            let output = output.stdout + &output.stderr;
            let own = finding.captures_iter(&output).filter(|it| it[0].starts_with(file));
            Vec::from_iter(own.map(|it| it.extract::<3>().1.map(String::from)))
        };
        let strange = findings(toml::toml! { zzzz = 1 });
        let missing = findings(toml::Table::new()).into_iter();
        let missing = missing.filter(|[cause, ..]| cause.starts_with("missing field"));
        let mut required = BTreeSet::new();
        for (field, part) in parts("", &schemas[kind]) {
            let Some(properties) = part["properties"].as_object() else { continue };
            let keys = part["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let single = keys.filter(|key| properties[*key]["type"] != "object");
            required.extend(single.map(|key| child(&field, key)));
            // Its keys are names of pages or phrases, which are checked later.
            if field == "page" || field.starts_with("words") {
                continue;
            }
            let [_, fix, _] =
                strange.iter().find(|it| it[2] == child(&field, "zzzz")).expect(&field);
            let taken = BTreeSet::from_iter(fix.split_once(": ").unwrap().1.split(", "));
            let shown = properties.keys().map(String::as_str).filter(|key| *key != "body");
            assert_eq!(shown.collect::<BTreeSet<_>>(), taken, "{file} {field}");
        }
        assert_eq!(required, missing.map(|[.., field]| field).collect(), "{file}");
    }
}

/// Each as `place: message`, once it is seen to be plain and to lead to a field.
fn said(problems: &Value) -> Vec<String> {
    let say = |problem: &Value| {
        let [file, field, place, message] =
            ["file", "field", "place", "message"].map(|key| problem[key].as_str().unwrap());
        println!("{file} {field} | {place}: {message}");
        assert_plain(place);
        assert_plain(message);
        assert!(!field.is_empty() || file.starts_with("files/"), "{problem}");
        format!("{place}: {message}")
    };
    problems.as_array().unwrap().iter().map(say).collect()
}

#[test]
fn the_go_live_list_of_each_starter_is_in_the_owners_words() {
    let branches = Content::empty();
    run(&["init", branches.dir(), "--starter", "branches"]).assert_passed();
    for content in [starter(), branches, Content::sample()] {
        let list = said(&Editor::of(&content).get("checklist"));
        let email = "Name and look, Email address: “hello@example.com” is a made-up address. \
                     Put your own address here.";
        assert!(list.len() > 10 && list.iter().any(|item| item == email), "{list:#?}");
    }
}

/// A file, a JSON pointer into it, the value to put there (null removes it), and part of what is said.
fn mistakes() -> Vec<Vec<(&'static str, &'static str, Value, &'static str)>> {
    let (site, wording, town, service) =
        ("site.toml", "wording.toml", "locations/new.toml", "services/new.toml");
    let text = |words: &str| json!(words);
    let prose = "We are open 24/7 across the UK. We cover Truro. We cover TR1. A lock change is £5. \
        We charge no call-out fee. Ring us on 0161 555 0100. We give a two-year guarantee. \
        We will be with you in 2 minutes. Our prices include VAT. [A](/nowhere) [B](/#none) \
        [C](www.x.uk) [D](/new) {{whatsap}} ![E](gone.jpg) <b>F</b> {{";
    let photo = json!({ "image": "logo.svg", "caption": "A door" });
    let review = json!({ "name": "A. Sample", "rating": "5", "date": "2099-01-01" });
    let copy = "we are out and about all over the place, mending doors and windows";
    let suburbs = ["One", "Two", "Two"].map(|name| json!({ "name": name, "description": copy }));
    vec![
        vec![
            (
                site,
                "/prices/job/0/amount",
                text("4,50"),
                "Prices, Lock change, Price: “4,50” is not",
            ),
            (site, "/prices/night", text("95"), "“Night rate starts”"),
            (site, "/prices/call_out_fee", text("0"), "turn on “No call-out fee”"),
            (
                site,
                "/prices/rate/0",
                json!({ "id": "day", "amount": 9 }),
                "Give it days, times or both.",
            ),
            (site, "/prices/vat", text("excluded"), "must include VAT"),
            (site, "/firm/tagline", text(""), "Tagline: Fill this in."),
            (site, "/firm/email", text(""), "Email address: Fill this in."),
            (site, "/phones/office", text("0845 123 4567"), "“Cost of calling the office”"),
            (
                site,
                "/hours",
                json!({ "emergency": "24/7", "office_days": "Monday" }),
                "“Office times”",
            ),
            (site, "/opening_hours", json!({ "monday": "9-5ish" }), "No hours are given"),
            (
                site,
                "/closure",
                json!([{ "from": "2027-03-04", "to": "2027-03-01" }]),
                "before the first",
            ),
            (site, "/notice", json!([{ "text": "Shut", "to": "25 December" }]), "Notices, Shut"),
            (site, "/search_console", text("?"), "Paste the whole tag"),
            (site, "/analytics", json!({ "server": "https://x.uk" }), "either Plausible or"),
            (
                site,
                "/legal",
                json!({ "structure": "partnership" }),
                "Partners: A partnership needs",
            ),
            (
                wording,
                "/main_menu",
                json!([{ "name": "A", "link": "/abuot" }]),
                "Did you mean “/about”?",
            ),
            (wording, "/common_services", json!(["Plumbing"]), "not one of your services"),
            (wording, "/reviews_policy", Value::Null, "no reviews policy"),
            ("reviews.csv", "/row/0/rating", text(""), "Stars: Fill this in."),
            ("reviews.csv", "/row/1", review, "Reviews, A. Sample, Date: This review is dated in"),
            (
                "redirects.csv",
                "/row",
                json!([{ "from": "/a", "to": "/b" }, { "from": "/b", "to": "/a" }, { "from": "/about", "to": "/" }]),
                "in a circle",
            ),
        ],
        vec![
            (
                "pages/new.md",
                "",
                json!({ "title": "Jobs", "description": "Ours", "draft": true, "body": "" }),
                "Jobs, Text: There is no text yet.",
            ),
            (
                "pages/work.md",
                "",
                json!({ "title": "Work", "description": "Ours", "photo": [photo] }),
                "came with the starter",
            ),
            (
                town,
                "",
                json!({ "name": "Otley", "description": "Here", "about": prose, "branch": "north_end", "suburb": suburbs }),
                "near copy of “Otley, Suburbs, One”",
            ),
            (
                service,
                "",
                json!({ "title": "Safes", "description": "Safes", "category": "gone" }),
                "Safes, Category: You have no category called “gone”.",
            ),
            (
                "blog/new.md",
                "",
                json!({ "title": "Keys", "body": "Text" }),
                "Keys, Summary: Fill this in.",
            ),
        ],
        vec![
            (site, "/address", Value::Null, "Address, Street: Fill this in."),
            (
                site,
                "/rating",
                json!({ "score": 4, "count": 1.5, "source": "Yell" }),
                "Number of reviews: ",
            ),
        ],
    ]
}

#[test]
fn a_mistake_is_explained_at_its_field() {
    for round in mistakes() {
        let content = starter();
        let editor = Editor::of(&content);
        editor.edit("site.toml", |site| site["mode"] = json!("live"));
        for (file, pointer, new, _) in &round {
            if file.contains('/') && !content.path(file).exists() {
                content.write(file, "");
            }
            editor.edit(file, |value| match pointer.rsplit_once('/') {
                None => *value = new.clone(),
                Some((parent, key)) => match (value.pointer_mut(parent).unwrap(), new) {
                    (Value::Object(fields), Value::Null) => drop(fields.remove(key)),
                    (Value::Array(items), _) => items[key.parse::<usize>().unwrap()] = new.clone(),
                    (fields, _) => fields[key] = new.clone(),
                },
            });
        }
        let list = said(&editor.get("overview")["problems"]);
        for (.., words) in round {
            assert!(list.iter().any(|item| item.contains(words)), "{words:?} in {list:#?}");
        }
    }
}
