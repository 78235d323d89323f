//! A document of a folder as a value, which can be changed and written back in its own layout.

use super::refusal::Refusal;
use super::room;
use crate::content::document;
use crate::content::folder::{Changes, File, Folder};
use crate::content::kind::Kind;
use crate::content::read::limit_mb;
use crate::content::values::date;
use bytes::Bytes;
use jiff::civil::Date;
use serde_json::Value;

pub struct Parsed {
    pub file: String,
    pub kind: Kind,
    pub value: Value,
    bytes: Bytes,
}

impl Parsed {
    /// `None` if it is no document, or cannot be read.
    pub fn read(name: &str, file: &File) -> Option<Self> {
        let kind = Kind::of(name)?;
        room::claim_for(file);
        let bytes = file.read(limit_mb(name)).ok()?;
        Some(Self { file: name.into(), kind, value: document::read(kind, &bytes).ok()?, bytes })
    }

    pub fn of(name: &str, folder: &Folder) -> Option<Self> {
        Self::read(name, folder.files().get(name)?)
    }

    /// All but the reviews, which are many, and are plain words that lead nowhere.
    pub fn all_that_link(folder: &Folder) -> impl Iterator<Item = Self> {
        let files = folder.files().iter().filter(|(name, _)| Kind::of(name) != Some(Kind::Reviews));
        files.filter_map(|(name, file)| Self::read(name, file))
    }

    pub fn all_of(kind: Kind, folder: &Folder) -> impl Iterator<Item = Self> {
        let files = folder.files().iter().filter(move |(name, _)| Kind::of(name) == Some(kind));
        files.filter_map(|(name, file)| Self::read(name, file))
    }

    /// The change that saves it.
    pub fn written(&self) -> Result<Changes, Refusal> {
        let bytes =
            document::write(self.kind, &self.bytes, &self.value).map_err(Refusal::because)?;
        Ok([(self.file.clone(), Some(bytes.into()))].into())
    }
}

pub fn value_in(folder: &Folder, name: &str) -> Option<Value> {
    Some(Parsed::of(name, folder)?.value)
}

/// A field such as `faq[0].answer`, as a JSON pointer.
pub fn pointer(field: &str) -> String {
    format!("/{}", field.replace(['.', '['], "/").replace(']', ""))
}

/// For a look at a table, which as a whole value takes four times the room of its file.
pub fn abridged_in(folder: &Folder, name: &str, row: impl Fn(Value) -> Value) -> Option<Value> {
    let bytes = folder.files().get(name)?.read(limit_mb(name)).ok()?;
    document::read_abridged(Kind::of(name)?, &bytes, row).ok()
}

/// Whether an optional field holds anything.
pub fn is_given(field: &Value) -> bool {
    match field {
        Value::Null => false,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

pub fn is_hidden(page: &Value) -> bool {
    page["draft"] == true
}

pub fn is_dated_ahead(page: &Value, today: Date) -> bool {
    page["date"].as_str().and_then(|typed| date::parse(typed).ok()).is_some_and(|day| day > today)
}

pub fn is_shown(page: &Value, today: Date) -> bool {
    !is_hidden(page) && !is_dated_ahead(page, today)
}

/// Visits each string with its field, such as `faq[0].answer`, and its key, such as `answer`.
pub fn each_text(value: &mut Value, visit: &mut impl FnMut(&str, &str, &mut String)) {
    fn walk(
        value: &mut Value,
        field: &str,
        key: &str,
        visit: &mut impl FnMut(&str, &str, &mut String),
    ) {
        match value {
            Value::String(text) => visit(field.trim_start_matches('.'), key, text),
            Value::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    walk(item, &format!("{field}[{index}]"), key, visit);
                }
            }
            Value::Object(fields) => {
                for (key, item) in fields {
                    walk(item, &format!("{field}.{key}"), key, visit);
                }
            }
            _ => {}
        }
    }
    walk(value, "", "", visit);
}
