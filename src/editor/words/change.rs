//! What an owner would call one of their changes, such as "Weekend rate £90 to £100".

use super::facts::spaced;
use super::names::{Names, schema_of};
use crate::content::message::capitalised;
use crate::content::values::date;
use crate::editor::api::{Action, Change, Part};
use crate::editor::edits::{Edit, is_alike};
use serde_json::Value;

pub const RESTORE: &str = "A restored backup";
const LONGEST: usize = 60;

/// `first` is the chief of `count` pages or files.
pub fn of_files(first: &Part, count: usize) -> String {
    match (first.action, count) {
        (Action::Readdressed, _) => format!("{}: new address", first.title),
        (_, 0 | 1) => first.title.clone(),
        _ => format!("{} and {} more", first.title, count - 1),
    }
}

/// The history's list has only titles.
pub fn in_history(Change { title, action, .. }: Change) -> String {
    if action == Action::Deleted { format!("{title} (deleted)") } else { title }
}

/// Of documents that are not pages, each with its file. `is_choice` names a price without its
/// figures, as neither version follows the other.
pub fn of_edits(edits: &[(&str, &Edit)], is_choice: bool, names: &mut Names) -> String {
    let Some((file, first)) = edits.first() else { return String::new() };
    let own =
        Vec::from_iter(edits.iter().filter(|(other, _)| other == file).map(|(_, edit)| *edit));
    let shared = (0..first.path.len())
        .take_while(|at| own.iter().all(|it| it.path.get(*at) == first.path.get(*at)));
    let schemas = first.path[..shared.count()].iter().scan(schema_of(file), |schema, key| {
        *schema = &schema["properties"][key];
        Some(*schema)
    });
    let schemas = Vec::from_iter(schemas);
    let mut labels = Vec::from_iter(schemas.iter().filter_map(|schema| schema["title"].as_str()));
    labels.dedup();
    let place = if labels.is_empty() { names.title(file) } else { labels.join(", ") };
    match (&own[..], schemas.last()) {
        ([edit], Some(list)) if edit.is_item => of_item(edit, &list["items"], is_choice, names),
        ([edit], Some(field)) if field["x-widget"] == "money" && !is_choice => {
            repriced(labels.last().unwrap_or(&""), edit.before.as_ref(), edit.after.as_ref())
        }
        ([_, _, ..], Some(list)) if list["type"] == "array" => format!("{place} ({})", own.len()),
        _ => place,
    }
}

fn of_item(edit: &Edit, schema: &Value, is_choice: bool, names: &mut Names) -> String {
    let sort = schema["title"].as_str().unwrap_or("Item");
    let item = edit.after.as_ref().or(edit.before.as_ref()).unwrap_or(&Value::Null);
    let day = ["from", "date"].iter().find_map(|key| date::parse(item[key].as_str()?).ok());
    let day = day.map(|day| day.strftime("%-d %B %Y").to_string());
    let words = ["label", "name", "title", "question", "text", "caption", "source"]
        .iter()
        .find_map(|key| names.words(&item[key]));
    let id = item["id"]
        .as_str()
        .map(|id| format!("{} {}", capitalised(&spaced(id)), sort.to_lowercase()));
    let words = words.or_else(|| super::names::kind_of(schema, item));
    let name = words.or(id).or(day).or_else(|| names.words(&item["from"])).map(cut);
    if let (Some(name), Some(Value::Object(old)), Some(Value::Object(new))) =
        (&name, &edit.before, &edit.after)
    {
        let mut changed =
            old.keys().chain(new.keys()).filter(|key| !is_alike(old.get(*key), new.get(*key)));
        let first = changed.next().filter(|key| schema["properties"][key]["x-widget"] == "money");
        if let Some(key) = first.filter(|key| !is_choice && changed.all(|other| other == *key)) {
            return repriced(name, old.get(key), new.get(key));
        }
    }
    name.map_or(sort.into(), |name| format!("{sort}: {name}"))
}

fn repriced(name: &str, before: Option<&Value>, after: Option<&Value>) -> String {
    let [before, after] = [before, after].map(|amount| {
        let typed =
            amount.map(|it| it.as_str().map_or(it.to_string(), str::to_owned)).unwrap_or_default();
        match typed.trim().trim_start_matches('£').parse::<f64>() {
            Ok(pounds) if pounds.fract() == 0.0 => format!("£{pounds}"),
            Ok(pounds) => format!("£{pounds:.2}"),
            Err(_) if typed.trim().is_empty() => "blank".into(),
            Err(_) => format!("“{}”", cut(typed)),
        }
    });
    format!("{name} {before} to {after}")
}

fn cut(mut words: String) -> String {
    if let Some((end, _)) = words.char_indices().nth(LONGEST) {
        words.replace_range(end.., "…");
    }
    words
}
