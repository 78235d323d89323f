//! What an owner calls each file and field.

use super::facts::{fact, spaced};
use crate::content::folder::Folder;
use crate::content::kind::{CUSTOM_CSS, Kind, PICTURES, PUBLIC, SETTINGS};
use crate::content::message::capitalised;
use crate::content::placeholders::Placeholders;
use crate::content::reader::one_line;
use crate::content::schema;
use crate::editor::parsed::abridged_in;
use serde_json::Value;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::LazyLock;

/// The first of these that a page or an entry in a list has is its name.
const NAMING_FIELDS: [&str; 9] =
    ["title", "label", "name", "question", "caption", "reason", "source", "from", "id"];

/// It reads each file once at most.
pub struct Names<'a> {
    folder: &'a Folder,
    values: HashMap<String, Rc<Value>>,
}

/// One part of a field's path, as far as a form can follow it.
struct Step<'a> {
    /// The path up to and including this part.
    field: &'a str,
    index: Option<usize>,
    schema: &'static Value,
    value: &'a Value,
}

impl<'a> Names<'a> {
    pub fn of(folder: &'a Folder) -> Self {
        Self { folder, values: HashMap::new() }
    }

    pub fn title(&mut self, file: &str) -> String {
        let (folder, name) = file.split_once('/').unwrap_or(("", file));
        let stem = spaced(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        match Kind::of(file) {
            Some(kind) if !kind.is_page() => text(&schema_of(file)["title"]),
            Some(_) => {
                let value = self.value(file);
                self.name_of(&value).unwrap_or_else(|| capitalised(&stem))
            }
            None if file == CUSTOM_CSS => "Your developer's styles".into(),
            None if name.is_empty() => format!("Folder: {folder}"),
            None if file.starts_with(PICTURES) => format!("Picture: {stem}"),
            None if file.starts_with(PUBLIC) => format!("Download: {stem}"),
            None => format!("Stray file: {name}"),
        }
    }

    /// Such as "Prices, Lock change".
    pub fn place(&mut self, file: &str, field: &str) -> String {
        self.trail(file, field).join(", ")
    }

    pub fn trail(&mut self, file: &str, field: &str) -> Vec<String> {
        let value = self.value(file);
        let mut parts = vec![self.title(file)];
        for step in steps(schema_of(file), &value, field) {
            let label = text(&step.schema["title"]);
            match step.index {
                None => parts.push(label),
                Some(index) if step.schema["type"] == "object" => {
                    // An entry's own name says more than its list's, where the list is inside something else.
                    let name = self.name_of(step.value).or_else(|| self.words(&step.value["text"]));
                    let name = name.or_else(|| kind_of(step.schema, step.value));
                    if parts.len() > 2 {
                        parts.pop();
                    }
                    parts.push(name.unwrap_or_else(|| format!("{label} {}", index + 1)));
                }
                Some(_) => {}
            }
        }
        if Kind::of(file) == Some(Kind::Settings) && parts.len() > 1 {
            parts.remove(0);
        }
        parts.dedup();
        parts
    }

    /// The nearest field that a form shows. For a missing section, that is the first it must have.
    pub fn field(&mut self, file: &str, field: &str) -> String {
        let value = self.value(file);
        let is_shown =
            |step: &Step| step.schema["x-hidden"] != true && step.schema["x-widget"] != "id";
        let steps = steps(schema_of(file), &value, field);
        let Some(last) = steps.into_iter().take_while(is_shown).last() else {
            return String::new();
        };
        match last.schema["required"][0].as_str().filter(|_| last.value.is_null()) {
            Some(first) => format!("{}.{first}", last.field),
            None => last.field.to_owned(),
        }
    }

    /// Null for a picture, or a file that cannot be read.
    fn value(&mut self, file: &str) -> Rc<Value> {
        let read = || abridged_in(self.folder, file, only_name).unwrap_or_default().into();
        self.values.entry(file.to_owned()).or_insert_with(read).clone()
    }

    fn name_of(&mut self, value: &Value) -> Option<String> {
        NAMING_FIELDS.iter().find_map(|key| self.words(&value[key])).or_else(|| {
            let service = Kind::Service.file_for(value["service"].as_str()?.trim())?;
            let service = self.value(&service);
            self.words(&service["title"])
        })
    }

    /// Text short enough for a name, with words in place of its placeholders.
    pub(super) fn words(&mut self, value: &Value) -> Option<String> {
        const LONGEST: usize = 100;
        let mut words = one_line(value.as_str()?);
        let mut markers = Vec::new();
        Placeholders::default().fill(&words, |_, marker, _| markers.push(marker.to_owned()));
        for marker in markers {
            let settings = self.value(SETTINGS);
            let said = match marker.trim_matches(['{', '}', ' ']) {
                "name" => text(&settings["firm"]["name"]),
                "town" => text(&settings["address"]["town"]),
                name => fact(name).to_lowercase(),
            };
            words = words.replace(&marker, &said);
        }
        if let Some((end, _)) = words.char_indices().nth(LONGEST) {
            words.replace_range(end.., "…");
        }
        (!words.is_empty()).then_some(words)
    }
}

/// What a section with no heading is called.
pub(super) fn kind_of(schema: &Value, item: &Value) -> Option<String> {
    let kinds = schema["properties"]["kind"]["oneOf"].as_array()?;
    kinds.iter().find(|it| it["const"] == item["kind"]).map(|it| text(&it["title"]))
}

/// All that is needed of a table's row.
fn only_name(mut row: Value) -> Value {
    let mut keys = NAMING_FIELDS.into_iter().chain(["text"]);
    let key = keys.find(|key| row[key].as_str().is_some_and(|it| !it.is_empty()));
    Value::from_iter(key.map(|key| (key, row[key].take())))
}

/// The label of the outermost field that has this name, in any kind of file.
pub fn label(key: &str) -> Option<&'static str> {
    static LABELS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let (mut labels, mut left) = (HashMap::new(), VecDeque::from_iter(schema::all().values()));
        while let Some(schema) = left.pop_front() {
            for (key, field) in schema["properties"].as_object().into_iter().flatten() {
                labels.entry(key.as_str()).or_insert(field["title"].as_str().unwrap_or(key));
                left.push_back(field.get("items").unwrap_or(field));
            }
        }
        labels
    });
    LABELS.get(key).copied()
}

fn steps<'a>(mut schema: &'static Value, mut value: &'a Value, field: &'a str) -> Vec<Step<'a>> {
    let ends = field.match_indices(['.', '[']).map(|(at, _)| at).chain([field.len()]);
    let (mut steps, mut start) = (Vec::new(), 0);
    for end in ends {
        let key = field[start..end].trim_matches(['.', '[', ']']);
        let index = key.parse::<usize>().ok();
        (schema, value) = match index {
            Some(index) => (&schema["items"], &value[index]),
            None => (&schema["properties"][key], &value[key]),
        };
        if schema.is_null() {
            break;
        }
        steps.push(Step { field: &field[..end], index, schema, value });
        start = end;
    }
    steps
}

pub(super) fn schema_of(file: &str) -> &'static Value {
    Kind::of(file).and_then(|kind| schema::all().get(&kind)).unwrap_or(&Value::Null)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
