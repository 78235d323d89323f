//! YAML front matter, changed line by line. What is in brackets or braces is replaced whole.

use super::change::{self, Step, Syntax, child};
use super::lines;
use super::shape::Shape;
use super::toml::quoted;
use crate::content::read::yaml::parse;
use ::toml::Spanned;
use ::toml::de::DeValue;
use serde_json::Value;
use std::ops::Range;

pub fn read(text: &str) -> Result<Value, String> {
    // Loading leaves off the last line ending, which a `|` block would otherwise take in.
    let table = parse(text.strip_suffix('\n').unwrap_or(text))
        .map_err(|(_, fault)| fault.cause.to_string())?;
    Ok(json(&DeValue::Table(table.into_inner())))
}

pub fn write(text: &str, value: &Value, shape: Shape) -> Result<String, String> {
    let mut file = Yaml { text: text.to_owned(), shape };
    change::apply(&mut file, &read(text)?, value)?;
    Ok(file.text)
}

fn json(value: &DeValue) -> Value {
    match value {
        DeValue::Table(table) => {
            let mut fields = Vec::from_iter(table);
            fields.sort_by_key(|(key, _)| key.span().start);
            fields
                .into_iter()
                .map(|(key, it)| (key.get_ref().as_ref(), json(it.get_ref())))
                .collect()
        }
        DeValue::Array(items) => items.iter().map(|item| json(item.get_ref())).collect(),
        DeValue::Boolean(flag) => (*flag).into(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

struct Yaml {
    text: String,
    shape: Shape,
}

/// A key with its value, or an item of a list.
struct Entry {
    key: Option<String>,
    /// From the key or the dash to the end of its last line.
    span: Range<usize>,
    column: usize,
}

impl Yaml {
    /// The parts of the table or list at `path`, in order, unless it is in brackets or braces.
    fn entries(&self, path: &[Step]) -> Option<Vec<Entry>> {
        let root = Spanned::new(0..0, DeValue::Table(parse(&self.text).ok()?.into_inner()));
        let value = path.iter().try_fold(&root, |value, step| match step {
            Step::Key(key) => value.get_ref().get(*key),
            Step::Index(index) => value.get_ref().get(*index),
        })?;
        let mut entries = Vec::new();
        for (key, _) in value.get_ref().as_table().into_iter().flatten() {
            let start = key.span().start;
            let before = &self.text[lines::start(&self.text, start)..start];
            let is_in_braces = self.text[..start].trim_end().ends_with('{') && entries.is_empty();
            if !before.trim_matches([' ', '-']).is_empty() || is_in_braces {
                return None;
            }
            entries.push(self.entry(Some(key.get_ref().to_string()), start));
        }
        for item in value.get_ref().as_array().into_iter().flatten() {
            let start = item.span().start + usize::from(item.get_ref().is_table());
            let line = lines::start(&self.text, start);
            if self.text[line..start].trim() != "-" {
                return None;
            }
            entries.push(self.entry(None, line + lines::indent(&self.text, line).len()));
        }
        entries.sort_by_key(|entry| entry.span.start);
        Some(entries)
    }

    /// It runs on while lines are indented further, or are the dashes of a key's own list.
    fn entry(&self, key: Option<String>, start: usize) -> Entry {
        let column = start - lines::start(&self.text, start);
        let mut end = lines::end(&self.text, start);
        let is_block_text =
            self.text[start..end].trim_end().trim_end_matches(['-', '+']).ends_with(['|', '>']);
        let mut at = end;
        for line in self.text[end..].split_inclusive('\n') {
            at += line.len();
            let indent = lines::indent(line, 0).len();
            let is_own_dash = key.is_some() && indent == column && line[indent..].starts_with('-');
            let is_text = is_block_text && indent > column && !line.trim().is_empty();
            match lines::is_blank_or_comment(line) && !is_text {
                true => {}
                false if indent > column || is_own_dash => end = at,
                false => break,
            }
        }
        Entry { key, span: start..end, column }
    }

    fn find(&self, path: &[Step]) -> Option<Entry> {
        let (last, parent) = path.split_last()?;
        let mut entries = self.entries(parent)?.into_iter();
        match last {
            Step::Key(key) => entries.find(|entry| entry.key.as_deref() == Some(key)),
            Step::Index(index) => entries.nth(*index),
        }
    }

    /// The comment at the end of an entry's first line, with the spaces before it.
    fn comment(&self, entry: &Entry) -> &str {
        let (text, end) = (&self.text, lines::end(&self.text, entry.span.start) - 1);
        let marks = text[entry.span.start..end].match_indices(" #");
        let mut starts = marks.map(|(at, _)| text[..entry.span.start + at].trim_end().len());
        let is_comment = |at: &usize| read(&[&text[..*at], &text[end..]].concat()) == read(text);
        starts.find(is_comment).map_or("", |at| &text[at..end])
    }

    /// Each item's whole lines, with its comments.
    fn rows(&self, list: &[Step]) -> Option<Vec<Range<usize>>> {
        let whole = |entry: Entry| entry.span.start - entry.column..entry.span.end;
        let rows = Vec::from_iter(self.entries(list)?.into_iter().map(whole));
        let starts = lines::with_comments(&self.text, 0, &rows);
        Some(starts.into_iter().zip(rows).map(|(start, row)| start..row.end).collect())
    }
}

impl Syntax for Yaml {
    fn has_parts(&self, path: &[Step], new: &Value) -> bool {
        let is_emptied = new.as_object().is_some_and(|fields| fields.is_empty());
        self.entries(path).is_some_and(|it| path.is_empty() || !(it.is_empty() || is_emptied))
    }

    fn replace(&mut self, path: &[Step], value: &Value) -> Option<()> {
        if path.is_empty() {
            self.text = table(value, 0, self.shape);
            return Some(());
        }
        let entry = self.find(path)?;
        let (old, comment) = (&self.text[entry.span.clone()], self.comment(&entry));
        let after_key =
            old.split_once(':').filter(|_| entry.key.is_some()).map_or(&old[1..], |it| it.1);
        let is_in_brackets = after_key.trim_start().starts_with(['[', '{']);
        // Bare text cannot be followed by a comment such as `#1`.
        let wants_quotes = after_key.trim_start().starts_with(['"', '\'']) || !comment.is_empty();
        let new = match (&entry.key, value) {
            (key, _) if is_in_brackets || (wants_quotes && value.is_string()) => {
                format!("{} {}\n", lead(key.as_deref()), flow(value, wants_quotes))
            }
            (key, _) => block(key.as_deref(), value, entry.column, self.shape.at(path)),
        };
        let new = new.replacen('\n', &format!("{comment}\n"), 1);
        self.text.replace_range(entry.span, &new);
        Some(())
    }

    fn add_key(&mut self, path: &[Step], key: &str, value: &Value) -> Option<()> {
        let (entries, shape) = (self.entries(path)?, self.shape.at(&child(path, Step::Key(key))));
        let (column, mut end) =
            entries.last().map_or((0, self.text.len()), |it| (it.column, it.span.end));
        let (indent, mut start) = (" ".repeat(column), end);
        let mut new = [indent.as_str(), &block(Some(key), value, column, shape)].concat();
        // A key that was left blank is no entry, and must not come twice.
        let within = self.find(path).map_or(0..self.text.len(), |parent| parent.span);
        let mut at = within.start;
        for line in self.text[within].split_inclusive('\n') {
            if let Some(rest) = line.strip_prefix(&format!("{indent}{key}:")) {
                (start, end) = (at, at + line.len());
                let comment = rest.find("# ").map_or("\n".into(), |at| format!(" {}", &rest[at..]));
                new = new.replacen('\n', &comment, 1);
            }
            at += line.len();
        }
        self.text.replace_range(start..end, &new);
        Some(())
    }

    fn remove_key(&mut self, table: &[Step], key: &str) -> Option<()> {
        let Entry { span, column, .. } = self.find(&child(table, Step::Key(key)))?;
        let line = span.start - column;
        // The first key of an item hands its dash on to the second.
        let dash = self.text[line..span.start].to_owned();
        if dash.contains('-') {
            let next = self.entries(table)?.get(1)?.span.start;
            self.text.replace_range(next - column..next, &dash);
        }
        self.text.replace_range(line..span.end, "");
        Some(())
    }

    fn item(&self, list: &[Step], value: &Value) -> Option<String> {
        let (column, shape) = (self.entries(list)?.first()?.column, self.shape.at(list));
        Some(" ".repeat(column) + &block(None, value, column, shape.child(Step::Index(0))))
    }

    fn cut(&mut self, list: &[Step], index: usize) -> Option<String> {
        let row = self.rows(list)?.get(index)?.clone();
        Some(self.text.drain(row).collect())
    }

    fn paste(&mut self, list: &[Step], index: usize, item: &str) -> Option<()> {
        let rows = self.rows(list)?;
        let at = if index == 0 { rows.first()?.start } else { rows.get(index - 1)?.end };
        self.text.insert_str(at, item);
        Some(())
    }
}

fn lead(key: Option<&str>) -> String {
    key.map_or("-".into(), |key| format!("{}:", scalar(key)))
}

/// A key or a dash at `column`, and its value. The first line is not indented.
fn block(key: Option<&str>, value: &Value, column: usize, shape: Shape) -> String {
    let (lead, inner) = (lead(key), column + 2);
    match value {
        Value::Object(fields) if !fields.is_empty() => match table(value, inner, shape) {
            table if key.is_some() => format!("{lead}\n{table}"),
            table => format!("{lead} {}", table.trim_start()),
        },
        Value::Array(items) if !items.is_empty() && key.is_some() => {
            let row = |it| " ".repeat(inner) + &block(None, it, inner, shape.child(Step::Index(0)));
            format!("{lead}\n{}", String::from_iter(items.iter().map(row)))
        }
        _ => format!("{lead} {}\n", flow(value, false)),
    }
}

fn table(value: &Value, column: usize, shape: Shape) -> String {
    let fields = value.as_object().map(|it| shape.in_order(it)).unwrap_or_default();
    let row = |(key, it): (&String, &Value)| {
        " ".repeat(column) + &block(Some(key), it, column, shape.child(Step::Key(key)))
    };
    fields.into_iter().map(row).collect()
}

fn flow(value: &Value, wants_quotes: bool) -> String {
    let part = |it: &Value| flow(it, it.as_str().is_some_and(|text| text.contains(',')));
    match value {
        Value::String(text) if wants_quotes => quoted(text),
        Value::String(text) => scalar(text),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(part)).join(", ")),
        Value::Object(fields) => {
            let pairs = fields.iter().map(|(key, it)| format!("{}: {}", quoted(key), part(it)));
            format!("{{{}}}", Vec::from_iter(pairs).join(", "))
        }
        other => other.to_string(),
    }
}

/// Bare only if it is plainly words.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || " -_.,'/()?!".contains(c))
        && !["true", "false", "null"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if is_plain { text.to_owned() } else { quoted(text) }
}
