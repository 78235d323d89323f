//! From an offset in a file to the path of the field that stands there.

use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Default)]
pub struct Fields {
    /// Paths are joined only on demand: a long key above a long list would otherwise fill memory.
    steps: Vec<Step>,
    /// Every key and value with its step, in order of start, and outermost first.
    spans: Vec<(Range<usize>, usize)>,
}

struct Step {
    parent: Option<usize>,
    /// `.key` or `[index]`.
    text: String,
}

impl Fields {
    pub fn of(table: &DeTable) -> Self {
        let mut fields = Self::default();
        fields.add_table(table, None);
        // The parser gives an empty span to a value that it had to make up.
        fields.spans.retain(|(span, _)| !span.is_empty());
        fields.spans.sort_by_key(|(span, _)| span.start);
        fields
    }

    /// For a text that is all one field.
    pub fn single(name: &str) -> Self {
        let steps = vec![Step { parent: None, text: format!(".{name}") }];
        Self { steps, spans: vec![(0..usize::MAX, 0)] }
    }

    /// The span and path of the last key or value to start at or before `offset`.
    pub fn at(&self, offset: usize) -> Option<(Range<usize>, String)> {
        let started = self.spans.partition_point(|(span, _)| span.start <= offset);
        let (span, step) = self.spans[..started].last()?;
        let upwards = std::iter::successors(Some(*step), |step| self.steps[*step].parent);
        let mut steps: Vec<&str> = upwards.map(|step| self.steps[step].text.as_str()).collect();
        steps.reverse();
        Some((span.clone(), steps.concat().split_off(1)))
    }

    fn add_table(&mut self, table: &DeTable, parent: Option<usize>) {
        for (key, value) in table {
            self.spans.push((key.span(), self.steps.len()));
            self.add_value(value, Step { parent, text: format!(".{}", key.get_ref()) });
        }
    }

    fn add_value(&mut self, value: &Spanned<DeValue>, step: Step) {
        let parent = Some(self.steps.len());
        self.spans.push((value.span(), self.steps.len()));
        self.steps.push(step);
        match value.get_ref() {
            DeValue::Table(table) => self.add_table(table, parent),
            DeValue::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.add_value(item, Step { parent, text: format!("[{index}]") });
                }
            }
            _ => {}
        }
    }
}
