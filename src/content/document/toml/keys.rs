//! Adds and removes a table's keys. Comment lines above a key stay: they often cover its neighbours.

use super::{Toml, render, tree};
use crate::content::document::change::{Step, child};
use crate::content::document::lines;
use serde_json::Value;
use std::ops::Range;
use toml_edit::Item;

impl Toml {
    pub(super) fn add_to_table(&mut self, path: &[Step], key: &str, value: &Value) -> Option<()> {
        let (item, text, shape) = (self.at(path)?, self.text(), self.shape.at(path));
        let (table, own_path) = (item.as_table()?, child(path, Step::Key(key)));
        let own_shape = shape.child(Step::Key(key));
        // The end of the sibling that comes just before it on a form.
        let after_sibling = |is_like: fn(&Item) -> bool| {
            let earlier =
                |(other, it): &(&str, &Item)| is_like(it) && shape.rank(other) <= shape.rank(key);
            let (_, sibling) = table.iter().filter(earlier).max_by_key(|it| shape.rank(it.0))?;
            Some(tree::extent(sibling, text)?.end)
        };
        if render::is_section(value) && !table.is_dotted() {
            let is_section =
                |it: &Item| it.is_array_of_tables() || it.as_table().is_some_and(tree::has_header);
            let end = after_sibling(is_section).or(tree::extent(item, text).map(|it| it.end));
            let at = end.map_or(text.len(), |end| lines::comments_below(text, end));
            return self.insert_section(at, &render::section(&own_path, value, own_shape));
        }

        let is_dotted = |depth: &usize| {
            self.at(&path[..*depth]).and_then(Item::as_table).is_some_and(|it| it.is_dotted())
        };
        let under_header = (0..=path.len()).rev().find(|depth| !is_dotted(depth))?;
        let line = render::line(&own_path[under_header..], value, own_shape);
        if let Some(end) = after_sibling(Item::is_value).or(tree::end_of_keys(table, text)) {
            let line = [lines::indent(text, tree::start_of_key(table, end)?), &line].concat();
            return self.splice(end..end, &line);
        }
        let Some(Range { start, .. }) = tree::extent(item, text) else {
            return self.splice(text.len()..text.len(), &line);
        };
        if !path.is_empty() && tree::has_header(table) {
            let at = lines::end(text, table.span()?.start);
            return self.splice(at..at, &line);
        }
        // It has only tables so far, and a key below one of those would belong to it.
        let at = lines::comments_above(text, self.floor(start), start);
        let header =
            if path.is_empty() { String::new() } else { format!("[{}]\n", render::name(path)) };
        self.splice(at..at, &format!("{header}{line}\n"))
    }

    pub(super) fn floor(&self, at: usize) -> usize {
        tree::floor(self.document.as_item(), self.text(), at)
    }

    /// With a blank line between it and whatever is above and below.
    pub(super) fn insert_section(&mut self, at: usize, section: &str) -> Option<()> {
        let (above, below) = self.text().split_at(at);
        let gap = |line: Option<&str>| {
            if line.is_some_and(|it| !it.trim().is_empty()) { "\n" } else { "" }
        };
        let (before, after) = (gap(above.lines().next_back()), gap(below.lines().next()));
        self.splice(at..at, &[before, section, after].concat())
    }

    /// What stood between blank lines takes one of them with it.
    pub(super) fn remove_lines(&mut self, ranges: &[Range<usize>]) -> Option<()> {
        let mut text = self.text().to_owned();
        for Range { mut start, mut end } in ranges.iter().rev().cloned() {
            let (above, below) = (&text[..start], &text[end..]);
            if above.ends_with("\n\n") && (below.is_empty() || below.starts_with('\n')) {
                start -= 1;
            } else if above.is_empty() && below.starts_with('\n') {
                end += 1;
            }
            text.replace_range(start..end, "");
        }
        self.set_text(&text)
    }

    pub(super) fn add_to_inline_table(
        &mut self,
        path: &[Step],
        key: &str,
        value: &Value,
    ) -> Option<()> {
        let table = self.at(path)?.as_inline_table()?;
        let end = table.iter().filter_map(|(_, it)| Some(it.span()?.end)).max()?;
        let pair = render::pair(key, value, self.shape.at(path));
        self.splice(end..end, &format!(", {pair}"))
    }

    pub(super) fn remove_from_inline_table(&mut self, path: &[Step], key: &str) -> Option<()> {
        let table = self.at(path)?.as_inline_table()?;
        let span = |(key, it): (&str, &toml_edit::Value)| {
            Some(table.key(key)?.span()?.start..it.span()?.end)
        };
        let spans: Vec<_> = table.iter().map(span).collect::<Option<_>>()?;
        let index = table.iter().position(|(other, _)| other == key)?;
        self.remove_between_commas(&spans, index)
    }
}
