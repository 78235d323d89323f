//! What a parsed item holds, and on which lines it stands.

use crate::content::document::lines;
use serde_json::Value;
use std::ops::Range;
use toml_edit::{Item, Table};

pub fn json(item: &Item, text: &str) -> Value {
    if let Some(table) = item.as_table_like() {
        return table.iter().map(|(key, item)| (key, json(item, text))).collect();
    }
    if item.is_array() || item.is_array_of_tables() {
        return items(item).map(|item| json(item, text)).collect();
    }
    let typed = item.span().map_or("", |span| &text[span]);
    match item.as_value() {
        Some(toml_edit::Value::String(it)) => it.value().as_str().into(),
        Some(toml_edit::Value::Integer(it)) => (*it.value()).into(),
        Some(toml_edit::Value::Boolean(it)) => (*it.value()).into(),
        Some(toml_edit::Value::Float(it)) => {
            // As a number, the time 21.30 would become 21.3, and the price 75.50 lose its nought.
            let (number, typed) = (Value::from(*it.value()), typed.replace('_', ""));
            let printed = number.to_string();
            let is_exact = printed == typed && !typed.ends_with(".0");
            if is_exact { number } else { typed.into() }
        }
        _ => typed.into(),
    }
}

pub fn items(list: &Item) -> impl Iterator<Item = &Item> {
    (0..).map_while(|index: usize| list.get(index))
}

pub fn has_header(table: &Table) -> bool {
    !table.is_implicit() && !table.is_dotted()
}

/// The end of the last `key = value` line that stands directly in the table.
pub fn end_of_keys(table: &Table, text: &str) -> Option<usize> {
    let ends = table.get_values().into_iter().filter_map(|(_, value)| Some(value.span()?.end));
    ends.max().map(|end| lines::end(text, end))
}

/// Its lines and the comments among them, in order. Other things may stand between two ranges.
pub fn lines(item: &Item, text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    gather(item, text, &mut found);
    found.sort_by_key(|range| range.start);
    found.dedup_by(|next, last| {
        let between = text.get(last.end..next.start).unwrap_or_default();
        let joins = between.lines().all(lines::is_blank_or_comment);
        last.end = if joins { last.end.max(next.end) } else { last.end };
        joins
    });
    found
}

pub fn extent(item: &Item, text: &str) -> Option<Range<usize>> {
    let ranges = lines(item, text);
    Some(ranges.first()?.start..ranges.last()?.end)
}

fn gather(item: &Item, text: &str, found: &mut Vec<Range<usize>>) {
    match item {
        Item::Table(table) => {
            let header = table.span().filter(|span| has_header(table) && !span.is_empty());
            found.extend(header.map(|span| lines::around(text, span.start..span.start)));
            table.iter().for_each(|(_, item)| gather(item, text, found));
        }
        Item::ArrayOfTables(_) => items(item).for_each(|item| gather(item, text, found)),
        _ => found.extend(item.span().map(|span| lines::around(text, span))),
    }
}

/// The end of the last line above `at` that holds TOML, where a string may look like a comment.
pub fn floor(root: &Item, text: &str, at: usize) -> usize {
    let mut found = Vec::new();
    gather(root, text, &mut found);
    found.iter().map(|range| range.end).filter(|end| *end <= at).max().unwrap_or_default()
}

/// A place on the first line of the table's last key before `end`.
pub fn start_of_key(table: &Table, end: usize) -> Option<usize> {
    let starts = table.get_values().into_iter().filter_map(|(_, value)| Some(value.span()?.start));
    starts.filter(|start| *start < end).max()
}
