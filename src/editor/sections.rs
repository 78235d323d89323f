//! A page that lists no sections is edited as if it listed its usual ones.
//!
//! So hiding one is an edit of that one alone, which merges, waits and is undone like any other.

use crate::content::kind::{Kind, Page, WORDING};
use crate::content::look::sections::{ON_ABOUT_PAGE, ON_HOME_PAGE, SectionKind};
use serde::Deserialize;
use serde_json::{Value, json};

const FIELD: &str = "section";

fn usual(file: &str) -> Vec<Value> {
    let kinds: &[_] = match Page::of(file) {
        Some(page) if page.kind == Kind::Page && page.slug == "about" => &ON_ABOUT_PAGE,
        _ if file == WORDING => &ON_HOME_PAGE,
        _ => &[],
    };
    kinds.iter().map(|kind| json!({ "kind": kind })).collect()
}

fn lists_none(document: &Value) -> bool {
    document[FIELD].is_null() || document[FIELD].as_array().is_some_and(Vec::is_empty)
}

/// `None` for an item of any other list.
pub fn kind_of(item: &Value) -> Option<SectionKind> {
    SectionKind::deserialize(item.get("kind")?).ok()
}

pub fn fill_in(file: &str, document: &mut Value) {
    let usual = usual(file);
    if !usual.is_empty() && document.is_object() && lists_none(document) {
        document[FIELD] = usual.into();
    }
}

/// What to save in place of `document`, if that differs. `old` gives the file as it is written now.
pub fn to_save(file: &str, document: &Value, old: impl FnOnce() -> Option<Value>) -> Option<Value> {
    let mut usual = usual(file);
    if usual.is_empty() {
        return None;
    }
    let (old, mut fields) = (old(), document.as_object()?.clone());
    if lists_none(document) && old.is_some() {
        // An empty list would bring them all back.
        usual.iter_mut().for_each(|section| section["hidden"] = true.into());
        fields.insert(FIELD.into(), usual.into());
    } else if document[FIELD].as_array() == Some(&usual) && old.as_ref().is_none_or(lists_none) {
        fields.retain(|key, _| key != FIELD);
    }
    Some(fields.into())
}

pub fn listed(document: &mut Value) -> impl Iterator<Item = &mut Value> {
    document.get_mut(FIELD).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Whether it lists this service and no other. With none listed it would show others, so it is
/// hidden when the service is deleted.
pub fn has_only(section: &Value, service: &str) -> bool {
    let is_it = |slug: &Value| slug.as_str().is_some_and(|it| it.trim() == service);
    section["services"].as_array().is_some_and(|all| !all.is_empty() && all.iter().all(is_it))
}
