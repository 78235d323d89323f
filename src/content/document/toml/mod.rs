//! TOML, changed by splicing text at the places that `toml_edit` finds.
//! Printing its tree instead would reorder dotted keys, and tie each comment to the key below it.

mod keys;
mod lists;
mod render;
mod tree;

use super::change::{self, Step, Syntax, child};
use super::shape::Shape;
use crate::content::read::curly_quotes;
use serde_json::Value;
use toml_edit::{Document, Item};

pub use render::quoted;

/// With straight quotes, if it has curly ones where TOML needs those.
pub fn straightened(text: &str) -> String {
    let repaired = Document::parse(text).is_err().then(|| curly_quotes::repair(text));
    repaired.flatten().unwrap_or_else(|| text.to_owned())
}

pub fn read(text: &str) -> Result<Value, String> {
    Ok(tree::json(parse(text)?.as_item(), text))
}

pub fn write(text: &str, value: &Value, shape: Shape) -> Result<String, String> {
    if text.trim().is_empty() {
        return Ok(render::contents(&[], value, shape).trim_start().to_owned());
    }
    let mut file = Toml { document: parse(text)?, shape };
    let old = tree::json(file.document.as_item(), text);
    change::apply(&mut file, &old, value)?;
    Ok(file.text().to_owned())
}

fn parse(text: &str) -> Result<Document<String>, String> {
    Document::parse(text.to_owned()).map_err(|error| format!("syntax: {}", error.message().trim()))
}

struct Toml {
    document: Document<String>,
    shape: Shape,
}

impl Toml {
    fn text(&self) -> &str {
        self.document.raw()
    }

    fn at(&self, path: &[Step]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |item, step| match step {
            Step::Key(key) => item.get(key),
            Step::Index(index) => item.get(index),
        })
    }

    fn set_text(&mut self, text: &str) -> Option<()> {
        self.document = parse(text).ok()?;
        Some(())
    }

    fn splice(&mut self, range: std::ops::Range<usize>, new: &str) -> Option<()> {
        let text = self.text();
        self.set_text(&[&text[..range.start], new, &text[range.end..]].concat())
    }
}

impl Syntax for Toml {
    fn has_parts(&self, path: &[Step], new: &Value) -> bool {
        let is_emptied = new.as_object().is_some_and(|fields| fields.is_empty());
        match self.at(path) {
            // A table with no header of its own would vanish with its last key.
            Some(Item::Table(table)) => path.is_empty() || tree::has_header(table) || !is_emptied,
            Some(Item::ArrayOfTables(_)) => render::is_blocks(new),
            Some(Item::Value(toml_edit::Value::InlineTable(table))) => {
                let is_dotted = |it: &toml_edit::Value| {
                    it.as_inline_table().is_some_and(toml_edit::InlineTable::is_dotted)
                };
                !is_emptied && !table.is_empty() && !table.iter().any(|(_, it)| is_dotted(it))
            }
            _ => self.has_plain_commas(path),
        }
    }

    fn replace(&mut self, path: &[Step], value: &Value) -> Option<()> {
        let (old, (last, parent)) = (self.at(path)?, path.split_last()?);
        let becomes_blocks = old.as_array().is_some_and(toml_edit::Array::is_empty)
            && render::is_blocks(value)
            && self.at(parent)?.is_table();
        match (old, last) {
            (Item::Value(old), _) if !becomes_blocks => {
                let new = render::in_place_of(old, self.text(), value, self.shape.at(path));
                self.splice(old.span()?, &new)
            }
            (_, Step::Key(key)) => {
                self.remove_key(parent, key)?;
                self.add_key(parent, key, value)
            }
            (_, Step::Index(_)) => None,
        }
    }

    fn add_key(&mut self, table: &[Step], key: &str, value: &Value) -> Option<()> {
        match (self.at(table), table.split_last()) {
            (Some(Item::Table(_)), _) => self.add_to_table(table, key, value),
            (Some(_), _) => self.add_to_inline_table(table, key, value),
            // It had no header, and went with the key that is now being put back.
            (None, Some((Step::Key(name), parent))) => {
                self.add_key(parent, name, &Value::from_iter([(key, value.clone())]))
            }
            (None, _) => None,
        }
    }

    fn remove_key(&mut self, table: &[Step], key: &str) -> Option<()> {
        match self.at(table)? {
            Item::Table(_) => {
                let ranges = tree::lines(self.at(&child(table, Step::Key(key)))?, self.text());
                self.remove_lines(&ranges)
            }
            _ => self.remove_from_inline_table(table, key),
        }
    }

    fn item(&self, list: &[Step], value: &Value) -> Option<String> {
        self.new_item(list, value)
    }

    fn cut(&mut self, list: &[Step], index: usize) -> Option<String> {
        match self.at(list)? {
            Item::ArrayOfTables(_) => self.cut_block(list, index),
            _ => self.cut_value(list, index),
        }
    }

    fn paste(&mut self, list: &[Step], index: usize, item: &str) -> Option<()> {
        match self.at(list)? {
            Item::ArrayOfTables(_) => self.paste_block(list, index, item),
            _ => self.paste_value(list, index, item),
        }
    }
}
