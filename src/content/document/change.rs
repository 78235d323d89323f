//! Breaks the difference between two values into the smallest edits that a file's syntax can make.

use super::align;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

pub fn child<'a>(path: &[Step<'a>], step: Step<'a>) -> Vec<Step<'a>> {
    [path, &[step]].concat()
}

/// Edits to a text. Each finds its place afresh, and gives `None` if it cannot.
pub trait Syntax {
    /// Whether the table or list at `path` can be made into `new` part by part.
    fn has_parts(&self, path: &[Step], new: &Value) -> bool;
    fn replace(&mut self, path: &[Step], value: &Value) -> Option<()>;
    fn add_key(&mut self, table: &[Step], key: &str, value: &Value) -> Option<()>;
    fn remove_key(&mut self, table: &[Step], key: &str) -> Option<()>;
    /// The text of a new item, for `paste`.
    fn item(&self, list: &[Step], value: &Value) -> Option<String>;
    /// Takes an item out, with its own comments. It is never the only one.
    fn cut(&mut self, list: &[Step], index: usize) -> Option<String>;
    fn paste(&mut self, list: &[Step], index: usize, item: &str) -> Option<()>;
}

pub fn apply(file: &mut impl Syntax, old: &Value, new: &Value) -> Result<(), String> {
    change(file, &[], old, new)
        .ok_or_else(|| "the file is laid out in a way that the editor cannot change".into())
}

fn change(file: &mut impl Syntax, path: &[Step], old: &Value, new: &Value) -> Option<()> {
    match (old, new) {
        _ if old == new => Some(()),
        (Value::Object(before), Value::Object(after)) if file.has_parts(path, new) => {
            for (key, value) in after {
                match before.get(key) {
                    Some(old) => change(file, &child(path, Step::Key(key)), old, value)?,
                    None => file.add_key(path, key, value)?,
                }
            }
            let mut gone = before.keys().filter(|key| !after.contains_key(*key));
            gone.try_for_each(|key| file.remove_key(path, key))
        }
        (Value::Array(before), Value::Array(after))
            if !before.is_empty() && !after.is_empty() && file.has_parts(path, new) =>
        {
            change_list(file, path, before, after)
        }
        _ => file.replace(path, new),
    }
}

fn change_list(file: &mut impl Syntax, path: &[Step], old: &[Value], new: &[Value]) -> Option<()> {
    let sources = align::by_content_or_place(old, new);
    // Old items are known by their old index, and new ones by numbers above those.
    let ids = Vec::from_iter((old.len()..).zip(&sources).map(|(id, source)| source.unwrap_or(id)));
    let mut order = Vec::from_iter(0..old.len());
    let place = |order: &[usize], id: usize| order.iter().position(|other| *other == id);
    for (at, _) in align::staying(&sources).iter().enumerate().filter(|(_, stays)| !**stays) {
        let item = match place(&order, ids[at]) {
            Some(from) => {
                order.remove(from);
                file.cut(path, from)?
            }
            None => file.item(path, &new[at])?,
        };
        let to = if at == 0 { 0 } else { place(&order, ids[at - 1])? + 1 };
        file.paste(path, to, &item)?;
        order.insert(to, ids[at]);
    }
    for (at, _) in order.iter().enumerate().rev().filter(|(_, id)| !ids.contains(id)) {
        file.cut(path, at)?;
    }
    let mut kept = sources.iter().enumerate().filter_map(|(at, source)| Some((at, (*source)?)));
    kept.try_for_each(|(at, from)| {
        change(file, &child(path, Step::Index(at)), &old[from], &new[at])
    })
}

/// Equal, but that a number may stand for the text of its digits.
pub fn is_alike(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(one), Value::Object(other)) => {
            let has =
                |(key, it): (&String, &Value)| other.get(key).is_some_and(|o| is_alike(it, o));
            one.len() == other.len() && one.iter().all(has)
        }
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(it, o)| is_alike(it, o))
        }
        (Value::Number(number), Value::String(text))
        | (Value::String(text), Value::Number(number)) => number.to_string() == *text,
        _ => one == other,
    }
}

/// No file can hold a null, so it stands for something left out.
pub fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(_, it)| !it.is_null());
            kept.map(|(key, it)| (key.clone(), without_nulls(it))).collect()
        }
        Value::Array(items) => items.iter().filter(|it| !it.is_null()).map(without_nulls).collect(),
        other => other.clone(),
    }
}
