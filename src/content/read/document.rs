//! A file's text, and the one place where an offset in it becomes a line and a field.

use super::fields::Fields;
use super::lines::{Lines, line_around};
use super::{curly_quotes, decode, toml_syntax};
use crate::content::folder::File;
use crate::content::problem::{Fault, Place, Problems};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

const TEXT_LIMIT_MB: u64 = 1;

/// The text of a file, or of one part of it.
pub struct Document {
    pub path: String,
    pub text: String,
    first_line: usize,
    lines: Lines,
    fields: Fields,
}

impl Document {
    pub fn read(path: &str, file: &File, problems: &mut Problems) -> Option<Self> {
        let bytes = problems.accept(Place::new(path, 1), file.read(TEXT_LIMIT_MB))?;
        let text = decode::decode(&bytes)
            .map_err(|(line, fault)| problems.error(Place::new(path, line), fault))
            .ok()?;
        Some(Self::new(path, text, 1))
    }

    fn new(path: &str, text: String, first_line: usize) -> Self {
        let (path, lines) = (path.to_owned(), Lines::of(&text));
        Self { path, text, first_line, lines, fields: Fields::default() }
    }

    pub fn place(&self, offset: usize) -> Place {
        let above = self.lines.above(offset);
        // A syntax error often lies just past the field that it belongs to.
        let field = self.fields.at(offset).filter(|(span, _)| self.lines.above(span.end) >= above);
        let field = field.map(|(_, path)| path).unwrap_or_default();
        Place { field, ..Place::new(&self.path, self.first_line + above) }
    }

    /// Where `phrase` next stands in the field at `from`, however its words are wrapped.
    /// Quotes, escapes and indentation put it a little later in the file than in the field's value.
    pub fn find(&self, from: usize, phrase: &str) -> Place {
        /// Bounded, so that many phrases that are not found cannot each cost the whole file.
        const REACH: usize = 4096;
        let (text, first) = (self.text.as_bytes(), phrase.as_bytes().first());
        let field_end = self.fields.at(from).map_or(from, |(span, _)| span.end);
        let starts_at = |at: usize| {
            let mut words = phrase.split_whitespace().map(str::as_bytes);
            words.try_fold(&text[at..], |rest, word| rest.trim_ascii_start().strip_prefix(word))
        };
        let mut near = from..field_end.min(text.len()).min(from + REACH);
        let found = near.find(|at| text.get(*at) == first && starts_at(*at).is_some());
        self.place(found.unwrap_or(from))
    }

    pub fn parse<T: DeserializeOwned>(&mut self, problems: &mut Problems) -> Option<T> {
        let mut parsed = self.deserialize();
        if parsed.is_err()
            && let Some(repaired) = curly_quotes::repair(&self.text)
        {
            *self = Self::new(&self.path, repaired, self.first_line);
            parsed = self.deserialize();
        }
        parsed.map_err(|error| self.report(&error, problems)).ok()
    }

    fn deserialize<T: DeserializeOwned>(&mut self) -> Result<T, toml::de::Error> {
        let (table, errors) = DeTable::parse_recoverable(&self.text);
        self.fields = Fields::of(table.get_ref());
        match errors.into_iter().next() {
            Some(error) => Err(error),
            None => T::deserialize(Deserializer::from(table)),
        }
    }

    fn report(&self, error: &toml::de::Error, problems: &mut Problems) {
        let span = error.span().unwrap_or_default();
        let place = match toml_syntax::missing_field(error) {
            // The error's span is that of the table, and the top level has none.
            Some(key) if span.is_empty() => Place::new(&self.path, self.first_line).child(key),
            Some(key) => self.place(span.start).child(key),
            None => self.place(span.start),
        };
        let line = &self.text[line_around(&self.text, span.start)];
        problems.error(place, toml_syntax::explain(error, line));
    }

    /// Splits a Markdown file into its `+++` settings and its body.
    pub fn split_front_matter(self, problems: &mut Problems) -> Option<(Self, Self)> {
        let lines: Vec<&str> = self.text.lines().collect();
        let is_fence = |line: &&str| line.trim() == "+++";
        let open = lines.iter().position(|line| !line.trim().is_empty());
        let start = open.filter(|open| is_fence(&lines[*open])).map(|open| open + 1);
        let fenced =
            start.and_then(|start| Some(start..start + lines[start..].iter().position(is_fence)?));
        let Some(settings) = fenced else {
            let cause = "the settings at the top of the file are missing or not closed";
            let fix =
                "start with a line `+++`, then `title = \"...\"` and the rest, then `+++` again";
            problems.error(self.place(0), Fault::new(cause, fix));
            return None;
        };
        let part = |range: std::ops::Range<usize>| {
            Self::new(&self.path, lines[range.clone()].join("\n"), range.start + 1)
        };
        let body = Self { fields: Fields::single("body"), ..part(settings.end + 1..lines.len()) };
        Some((part(settings), body))
    }
}
