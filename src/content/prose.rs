//! The record of every piece of text that was read, for checks that run once all facts are known.

use super::problem::Place;
use super::read::Document;
use std::rc::Rc;

/// A text field, or one paragraph, heading, list item, cell, link target or alt text of Markdown.
pub struct Prose {
    document: Rc<Document>,
    /// The words without their Markdown. Placeholders stay as typed, so no fact's value is in it.
    text: String,
    runs: Vec<Run>,
}

/// A stretch that no Markdown interrupts.
struct Run {
    in_text: usize,
    in_document: usize,
}

impl Prose {
    pub fn new(document: &Rc<Document>) -> Self {
        Self { document: document.clone(), text: String::new(), runs: Vec::new() }
    }

    /// Adds `text`, which stands at or just after `offset` in the document.
    pub fn push(&mut self, text: &str, offset: usize) {
        self.runs.push(Run { in_text: self.text.len(), in_document: offset });
        self.text.push_str(text);
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Such as `services/boarding-up.toml`, which is also the `path` of that service's `Entry`.
    pub fn file(&self) -> &str {
        &self.document.path
    }

    /// Where the text starts.
    pub fn place(&self) -> Place {
        self.document.place(self.runs.first().map_or(0, |run| run.in_document))
    }

    /// The line and field of `phrase`, which must be a slice of this text and not a copy of one.
    pub fn place_of(&self, phrase: &str) -> Place {
        let at = phrase.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        assert!(at <= self.text.len(), "the phrase is not a slice of the text");
        let next = self.runs.partition_point(|run| run.in_text <= at);
        let (run, end) = (&self.runs[next - 1], self.runs.get(next).map(|run| run.in_text));
        let unbroken = end.and_then(|end| phrase.get(..end - at)).unwrap_or(phrase);
        self.document.find(run.in_document + at - run.in_text, unbroken)
    }
}
