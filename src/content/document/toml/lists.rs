//! Takes items out of lists and puts them in, as `[[blocks]]`, one to a line, or run together.

use super::{Toml, render, tree};
use crate::content::document::change::Step;
use crate::content::document::lines;
use serde_json::Value;
use std::ops::Range;

type Spans = Vec<Range<usize>>;

impl Toml {
    pub(super) fn new_item(&self, list: &[Step], value: &Value) -> Option<String> {
        let shape = self.shape.at(list).child(Step::Index(0));
        if self.at(list)?.is_array_of_tables() {
            return Some(render::block(list, value, shape));
        }
        let (spans, item) = (self.spans(list)?, render::inline(value, shape));
        let indent = lines::indent(self.text(), spans.first()?.start);
        Some(if self.is_one_to_a_line(&spans) { format!("{indent}{item},\n") } else { item })
    }

    /// Each block's lines, and where it starts with its comments.
    fn blocks(&self, list: &[Step]) -> Option<(Spans, Vec<usize>)> {
        let extents = tree::items(self.at(list)?).map(|block| tree::extent(block, self.text()));
        let extents: Spans = extents.collect::<Option<_>>()?;
        let mut starts = lines::with_comments(self.text(), 0, &extents);
        for (start, extent) in starts.iter_mut().zip(&extents).filter(|(at, it)| **at < it.start) {
            *start = self.floor(extent.start).max(*start);
        }
        Some((extents, starts))
    }

    pub(super) fn cut_block(&mut self, list: &[Step], index: usize) -> Option<String> {
        let mut ranges = tree::lines(self.at(list)?.get(index)?, self.text());
        ranges.first_mut()?.start = self.blocks(list)?.1[index];
        let block = ranges.iter().map(|range| &self.text()[range.clone()]).collect();
        // The next block moves up under any comment about the whole list.
        let (first, text) = (ranges.first_mut()?, self.text());
        let is_under_comment =
            text[..first.start].lines().next_back().is_some_and(lines::is_comment);
        let is_next_below = self.blocks(list)?.0.get(1).is_some_and(|it| it.start == first.end + 1);
        if is_under_comment && is_next_below {
            first.end += 1;
        }
        self.remove_lines(&ranges)?;
        Some(block)
    }

    pub(super) fn paste_block(&mut self, list: &[Step], index: usize, block: &str) -> Option<()> {
        let (extents, starts) = self.blocks(list)?;
        match index.checked_sub(1) {
            Some(above) => {
                self.insert_section(lines::comments_below(self.text(), extents[above].end), block)
            }
            None => self.splice(starts[0]..starts[0], &format!("{block}\n")),
        }
    }

    fn spans(&self, list: &[Step]) -> Option<Spans> {
        self.at(list)?.as_array()?.iter().map(toml_edit::Value::span).collect()
    }

    /// Just past the comma that follows `end` on its line.
    fn comma_after(&self, end: usize) -> Option<usize> {
        let rest = self.text()[end..].trim_start_matches([' ', '\t']).strip_prefix(',')?;
        Some(self.text().len() - rest.len())
    }

    pub(super) fn has_plain_commas(&self, list: &[Step]) -> bool {
        let follow =
            |spans: Spans| spans.iter().rev().skip(1).all(|it| self.comma_after(it.end).is_some());
        self.spans(list).is_some_and(follow)
    }

    fn is_alone(&self, span: &Range<usize>) -> bool {
        let (text, after) = (self.text(), self.comma_after(span.end).unwrap_or(span.end));
        text[lines::start(text, span.start)..span.start].trim().is_empty()
            && lines::is_blank_or_comment(&text[after..lines::end(text, after)])
    }

    fn is_one_to_a_line(&self, spans: &[Range<usize>]) -> bool {
        spans.iter().all(|span| self.is_alone(span))
    }

    /// Each item's whole lines, with its comments.
    fn rows(&self, spans: &[Range<usize>]) -> Spans {
        let rows = Vec::from_iter(spans.iter().map(|it| lines::around(self.text(), it.clone())));
        let starts = lines::with_comments(self.text(), 0, &rows);
        starts.into_iter().zip(rows).map(|(start, row)| start..row.end).collect()
    }

    pub(super) fn cut_value(&mut self, list: &[Step], index: usize) -> Option<String> {
        let (spans, text) = (self.spans(list)?, self.text());
        let span = spans.get(index)?.clone();
        if !self.is_one_to_a_line(&spans) {
            let item = text[span].to_owned();
            return self.remove_between_commas(&spans, index).map(|()| item);
        }
        let row = self.rows(&spans).swap_remove(index);
        let comma = if self.comma_after(span.end).is_some() { "" } else { "," };
        let item = [&text[row.start..span.end], comma, &text[span.end..row.end]].concat();
        self.splice(row, "").map(|()| item)
    }

    pub(super) fn paste_value(&mut self, list: &[Step], index: usize, item: &str) -> Option<()> {
        let spans = self.spans(list)?;
        let above = index.checked_sub(1).map(|above| (above, spans[above].end));
        match above {
            _ if item.ends_with('\n') => {
                let rows = self.rows(&spans);
                let Some((above, end)) = above else {
                    return self.splice(rows[0].start..rows[0].start, item);
                };
                let comma = if self.comma_after(end).is_some() { "" } else { "," };
                let rest = &self.text()[end..rows[above].end];
                self.splice(end..rows[above].end, &[comma, rest, item].concat())
            }
            Some((_, end)) => self.splice(end..end, &format!(", {item}")),
            None => self.splice(spans[0].start..spans[0].start, &format!("{item}, ")),
        }
    }

    /// One of several things between brackets or braces, with one comma and nobody else's comment.
    pub(super) fn remove_between_commas(
        &mut self,
        spans: &[Range<usize>],
        index: usize,
    ) -> Option<()> {
        let (span, text) = (spans.get(index)?.clone(), self.text());
        let is_on_one_line = |gap: &Range<usize>| !text[gap.clone()].contains('\n');
        let after = spans.get(index + 1).map(|next| span.end..next.start).filter(is_on_one_line);
        let before = spans[..index].last().map(|last| last.end..span.start).filter(is_on_one_line);
        let range = match (after, before) {
            (Some(gap), _) => span.start..gap.end,
            (_, Some(gap)) => gap.start..span.end,
            _ if self.is_alone(&span) => lines::around(text, span),
            _ => span.start..self.comma_after(span.end).unwrap_or(span.end),
        };
        self.splice(range, "")
    }
}
