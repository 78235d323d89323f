//! Generates `docs/reference.md` from the schemas that loading and the editor's forms share.

use crate::content::kind::{Kind, SINGLE};
use crate::content::schema;
use serde_json::Value;

const OPENING: &str = "\
<!-- Generated from the Rust source by `npm run types`. Do not edit. -->

# Content reference

Every file and field of a content folder, with the label and hint that the editor shows for it.
[Content](content.md) has the rules and examples. A required field of an optional section is needed only if that
section is there. Some fields are also needed beside another, or in live mode, and `check` names those.

A `date` has a year, and a `day` may leave it out to mean every year. In a Markdown file, `body` stands for the text
below the settings, and is not typed as a field.
";

#[test]
fn the_content_reference_is_current() {
    let mut page = OPENING.to_owned();
    for (kind, schema) in schema::all() {
        page += &format!("\n## `{}`\n\n{}.\n", file_name(*kind), text(schema, "title"));
        match kind {
            Kind::Reviews | Kind::Redirects => {
                page += &table("Column", &schema["properties"]["row"]["items"]);
            }
            _ => page += &sections("", schema, &mut Vec::new()),
        }
    }
    let icon = &schema::all()[&Kind::Service]["properties"]["icon"];
    page += &format!("\n## Icons\n\nAn `icon` is {}.\n", type_of(icon));
    crate::typescript::assert_current("docs/reference.md", &page);
}

fn file_name(kind: Kind) -> String {
    let single = SINGLE.iter().find(|(own, _)| *own == kind).map(|(_, name)| (*name).to_owned());
    single.or_else(|| kind.file_for("<slug>")).unwrap()
}

/// The table of `object`'s fields, and then one for each section or list of sections in it.
/// `earlier` has the heading and text of each section so far, so that none is printed twice.
fn sections(path: &str, object: &Value, earlier: &mut Vec<(String, String)>) -> String {
    let mut all = table("Field", object);
    for (name, field) in fields(object) {
        let path = format!("{path}{name}");
        let (heading, inner) = match text(field, "type") {
            "array" => (format!("[[{path}]]"), &field["items"]),
            _ => (format!("[{path}]"), field),
        };
        if fields(inner).next().is_some() {
            let own = sections(&format!("{path}."), inner, earlier);
            let twin = earlier.iter().find(|(_, text)| *text == own);
            let same = twin.map(|(other, _)| format!("\nThe same fields as `{other}`.\n"));
            all += &format!("\n### `{heading}`\n{}", same.as_ref().unwrap_or(&own));
            earlier.push((heading, own));
        }
    }
    all
}

fn table(heading: &str, object: &Value) -> String {
    let row = |(name, field): (&String, &Value)| {
        let is_required =
            object["required"].as_array().is_some_and(|it| it.contains(&name[..].into()));
        let required = if is_required { "Yes" } else { "" };
        let (label, hint) = (text(field, "title"), text(field, "description"));
        let hint = field.get("x-phrase").map_or(hint.to_owned(), usual_words);
        let hint = hint.replace('|', "\\|").replace('<', "&lt;");
        let kind = if name == "icon" { "[icon](#icons)".into() } else { type_of(field) };
        format!("| `{name}` | {kind} | {required} | {label} | {hint} |\n")
    };
    let rows: String = fields(object).map(row).collect();
    format!("\n| {heading} | Type | Required | Label | Hint |\n|---|---|---|---|---|\n{rows}")
}

/// Each of a phrase's usual wordings, after what must be true for it.
fn usual_words(phrase: &Value) -> String {
    let names = |list: &Value| {
        let names = list.as_array().into_iter().flatten().filter_map(Value::as_str);
        Vec::from_iter(names).join(", ")
    };
    let labelled = |label: &str, list: &Value| match names(list) {
        names if names.is_empty() => names,
        names => format!("*{label} {names}:* "),
    };
    let says = phrase["says"].as_array().into_iter().flatten();
    let says = says.map(|it| format!("{}`{}`", labelled("with", &it["when"]), text(it, "text")));
    let given = phrase["given"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let given = String::from_iter(given.map(|name| format!(" It can use `{{{{{name}}}}}`.")));
    format!("{}{}.{given}", labelled("Needs", &phrase["needs"]), Vec::from_iter(says).join(", or "))
}

fn type_of(field: &Value) -> String {
    if let Some(choices) = field["oneOf"].as_array() {
        let names = choices.iter().map(|choice| format!("`{}`", text(choice, "const")));
        return format!("one of {}", Vec::from_iter(names).join(", "));
    }
    let name = match (text(field, "type"), text(field, "x-widget"), text(field, "x-choices")) {
        ("array", ..) => return format!("list ({})", type_of(&field["items"])),
        ("object", ..) => "section",
        ("boolean", ..) => "`true` or `false`",
        ("integer", ..) => "whole number",
        (_, _, "serviceCategory") => "a service category's `id`",
        (_, _, "blogCategory") => "a blog category's slug",
        (_, _, "price") => "a price's `id`",
        (_, _, "branch") => "a branch's `id`",
        (_, _, "shop") => "`main`, or a branch's `id`",
        (_, _, "line") => "a further line's `id`",
        (_, _, "service") => "a service's slug",
        ("string", "" | "line" | "paragraph" | "plain", _) => "text",
        (_, "markdown", _) => "Markdown",
        (_, "url", _) => "web address",
        (plain, "", _) => plain,
        (_, control, _) => control,
    };
    assert!(!name.is_empty(), "this field has no type: {field}");
    name.to_owned()
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object["properties"].as_object().into_iter().flatten()
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap_or_default()
}
