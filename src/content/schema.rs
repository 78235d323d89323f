//! Each kind of file's JSON Schema, from the types that loading reads it into.

use crate::content::kind::Kind;
use crate::content::reader::one_line;
use crate::content::{form, redirects, reviews};
use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub fn all() -> &'static BTreeMap<Kind, Value> {
    static ALL: LazyLock<BTreeMap<Kind, Value>> = LazyLock::new(|| {
        let kinds = [
            (Kind::Settings, form::of::<form::Settings>(), "Your firm"),
            (Kind::Wording, form::of::<form::WordingFile>(), "Home page and menus"),
            (Kind::Categories, form::of::<form::CategoriesFile>(), "Categories"),
            (Kind::Faqs, form::of::<form::FaqFile>(), "Questions and answers"),
            (Kind::Reviews, reviews::form(), "Reviews"),
            (Kind::Redirects, redirects::form(), "Old addresses"),
            (Kind::Service, form::of::<form::ServiceFile>(), "Service"),
            (Kind::City, form::of::<form::CityFile>(), "Town"),
            (Kind::Article, with_body(form::of::<form::ArticleFile>(), "Article"), "Article"),
            (Kind::Page, with_body(form::of::<form::PageFile>(), "Text"), "Page"),
        ];
        let finish = |(kind, mut schema, title): (Kind, Schema, &str)| {
            schema.insert("description".into(), title.into());
            RecursiveTransform(for_forms).transform(&mut schema);
            (kind, schema.into())
        };
        kinds.map(finish).into()
    });
    &ALL
}

/// The text of a Markdown file is shown after its title and summary.
fn with_body(mut schema: Schema, label: &str) -> Schema {
    if let Some(Value::Object(fields)) = schema.get_mut("properties") {
        let mut all: Vec<_> = std::mem::take(fields).into_iter().collect();
        all.insert(2, ("body".into(), form::labelled(form::of::<form::Markdown>(), label)));
        fields.extend(all);
    }
    schema
}

/// Doc comments become labels and hints, and each type takes the one shape that forms know.
fn for_forms(schema: &mut Schema) {
    if let Some(Value::String(words)) = schema.remove("description") {
        let words = one_line(&words);
        let (label, hint) = words.split_once(". ").unwrap_or((words.trim_end_matches('.'), ""));
        schema.insert("title".into(), label.into());
        if !hint.is_empty() {
            schema.insert("description".into(), hint.into());
        }
    }
    if let (Some(item), Some(items)) = (schema.remove("item"), schema.get_mut("items")) {
        items["description"] = item;
    }
    // An optional field is left out, and is never null.
    if let Some(Value::Array(types)) = schema.get("type") {
        let plain = types.iter().find(|name| *name != "null").cloned();
        schema.insert("type".into(), plain.into());
    }
    if let Some(choices) = schema.pointer("/anyOf/0/oneOf").cloned() {
        schema.remove("anyOf");
        schema.insert("oneOf".into(), choices);
    }
    if let Some(Value::Array(names)) = schema.remove("enum") {
        let choice = |name: &Value| {
            let words = name.as_str().unwrap_or_default().replace('-', " ");
            json!({ "const": name, "title": super::message::capitalised(&words) })
        };
        schema.insert("oneOf".into(), names.iter().map(choice).collect());
    }
    if schema.get("oneOf").is_some() {
        schema.insert("type".into(), "string".into());
    }
}
