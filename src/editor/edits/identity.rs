//! When two values say the same, and when two items are versions of one.

use crate::content::document::stored_text;
use crate::content::look::sections::REPEATABLE;
use crate::editor::sections;
use serde_json::Value;

/// An item is known by the first of these that it has, and by its date.
const NAMING: [&str; 11] = [
    "id", "name", "question", "title", "label", "heading", "service", "source", "image", "text",
    "from",
];

/// Equal once saved: a typed "80" is stored as 80, text is tidied, and a blank is left out.
pub fn is_alike(one: Option<&Value>, other: Option<&Value>) -> bool {
    use Value::{Array, Number, Object, String};
    match (one, other) {
        _ if one == other => true,
        (Some(Object(one)), Some(Object(other))) => {
            one.keys().chain(other.keys()).all(|key| is_alike(one.get(key), other.get(key)))
        }
        (Some(Array(one)), Some(Array(other))) => {
            one.len() == other.len()
                && one.iter().zip(other).all(|(one, other)| is_alike(Some(one), Some(other)))
        }
        (Some(String(one)), Some(String(other))) => tidy(one) == tidy(other),
        (Some(Number(one)), Some(Number(other))) => one.as_f64() == other.as_f64(),
        (Some(Number(number)), Some(String(text))) | (Some(String(text)), Some(Number(number))) => {
            text.trim().parse().ok() == number.as_f64()
        }
        (Some(value), None) | (None, Some(value)) => is_blank(value),
        _ => false,
    }
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(is_blank),
        _ => false,
    }
}

/// What an item is known by. It is empty for one that has no name yet.
pub fn key_of(item: &Value) -> String {
    let text = |value: &Value| match value {
        Value::String(text) => tidy(text),
        Value::Null => String::new(),
        other => other.to_string(),
    };
    if !item.is_object() {
        return text(item);
    }
    let name = NAMING.iter().map(|key| text(&item[key])).find(|name| !name.is_empty());
    match sections::kind_of(item) {
        Some(kind) if REPEATABLE.contains(&kind) => text(&item["kind"]) + &name.unwrap_or_default(),
        // A page has only one, whatever its heading.
        Some(_) => text(&item["kind"]),
        None => name.unwrap_or_default() + &text(&item["date"]),
    }
}

fn tidy(text: &str) -> String {
    stored_text(text).trim().to_owned()
}
