//! Footnotes, numbered as they are first marked and gathered below the text.
//! Their ids hold `_`, which no heading's does.

use super::html;
use pulldown_cmark::{Event, TagEnd};
use std::collections::HashMap;

#[derive(Default)]
pub struct Footnotes<'a> {
    numbers: HashMap<String, usize>,
    notes: Vec<Note<'a>>,
}

pub struct Note<'a> {
    pub label: String,
    /// Where it starts in the file.
    pub at: usize,
    pub events: Vec<Event<'a>>,
}

impl<'a> Footnotes<'a> {
    pub fn mark(&mut self, label: &str) -> Event<'a> {
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(label.to_lowercase()).or_insert(next);
        let id = if number == next { format!(" id=\"mark_{number}\"") } else { String::new() };
        html(format!(
            "<sup><a href=\"#note_{number}\"{id} role=\"doc-noteref\" aria-label=\"Note {number}\">{number}</a></sup>"
        ))
    }

    pub fn add(&mut self, note: Note<'a>) {
        self.notes.push(note);
    }

    /// The list of notes. One that nothing marks comes last, and `unmarked` is told of it.
    pub fn list(mut self, mut unmarked: impl FnMut(&Note)) -> Vec<Event<'a>> {
        if self.notes.is_empty() {
            return Vec::new();
        }
        // Of two notes with one label, the first has the mark.
        let number = |note: Note<'a>| (self.numbers.remove(&note.label.to_lowercase()), note);
        let mut notes: Vec<_> = self.notes.into_iter().map(number).collect();
        notes.sort_by_key(|(number, _)| number.unwrap_or(usize::MAX));
        let mut list = vec![html(
            "<section class=\"footnotes\" role=\"doc-endnotes\" aria-label=\"Notes\"><ol>",
        )];
        for (number, mut note) in notes {
            if let Some(number) = number {
                let in_paragraph = note.events.last() == Some(&Event::End(TagEnd::Paragraph));
                let back = html(format!(
                    " <a href=\"#mark_{number}\" role=\"doc-backlink\" aria-label=\"Back from note {number}\">Back</a>"
                ));
                note.events.insert(note.events.len() - usize::from(in_paragraph), back);
                list.push(html(format!("<li id=\"note_{number}\">")));
            } else {
                unmarked(&note);
                list.push(html("<li>"));
            }
            list.extend(note.events);
            list.push(html("</li>"));
        }
        list.push(html("</ol></section>"));
        list
    }
}
