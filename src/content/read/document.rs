//! A file's text, and the one place where an offset in it becomes a line and a field.

use super::fields::Fields;
use super::lines::{Lines, line_around};
use super::toml_syntax::Complaint;
use super::{curly_quotes, decode, every_fault, front_matter, merge_conflict, toml_syntax, yaml};
use crate::content::folder::File;
use crate::content::problem::{Fault, Owner, Place, Problems};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, Error};

const TEXT_LIMIT_MB: u64 = 1;
/// Room for about 50,000 reviews.
const TABLE_LIMIT_MB: u64 = 20;

pub fn limit_mb(path: &str) -> u64 {
    if path.ends_with(".csv") { TABLE_LIMIT_MB } else { TEXT_LIMIT_MB }
}

/// The text of a file, or of one part of it.
pub struct Document {
    pub path: String,
    pub text: String,
    first_line: usize,
    lines: Lines,
    fields: Fields,
    /// Set for front matter that is YAML, where any other document is parsed as TOML.
    yaml: Option<Spanned<DeTable<'static>>>,
}

impl Document {
    pub fn read(path: &str, file: &File, problems: &mut Problems) -> Option<Self> {
        let bytes = problems.accept(Place::new(path, 1), file.read(limit_mb(path)))?;
        let text = decode::decode(&bytes)
            .map_err(|(line, fault)| problems.error(Place::new(path, line), fault))
            .ok()?;
        let document = Self::new(path, text, 1);
        if let Some((at, fault)) = merge_conflict::find(&document.text) {
            problems.block(document.place(at), fault);
        }
        Some(document)
    }

    fn new(path: &str, text: String, first_line: usize) -> Self {
        let (path, lines) = (path.to_owned(), Lines::of(&text));
        Self { path, text, first_line, lines, fields: Fields::default(), yaml: None }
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

    /// The fields, or `None` once every missing, unknown and mistyped one is reported.
    pub fn parse<T: DeserializeOwned>(&mut self, problems: &mut Problems) -> Option<T> {
        let mut parsed = self.deserialize();
        if parsed.is_err()
            && self.yaml.is_none()
            && let Some(repaired) = curly_quotes::repair(&self.text)
        {
            *self = Self::new(&self.path, repaired, self.first_line);
            parsed = self.deserialize();
        }
        let report = |errors: Vec<Error>| errors.iter().for_each(|e| self.report(e, problems));
        parsed.map_err(report).ok()
    }

    fn deserialize<T: DeserializeOwned>(&mut self) -> Result<T, Vec<Error>> {
        let (table, errors) = match &self.yaml {
            Some(table) => (table.clone(), Vec::new()),
            None => DeTable::parse_recoverable(&self.text),
        };
        self.fields = Fields::of(table.get_ref());
        match errors.into_iter().next() {
            // What follows a syntax error is guesswork.
            Some(error) => Err(vec![error]),
            None => T::deserialize(Deserializer::from(table))
                .map_err(|first| every_fault::find::<T>(self.table(), self.text.len(), first)),
        }
    }

    fn table(&self) -> Spanned<DeTable<'_>> {
        self.yaml.clone().unwrap_or_else(|| DeTable::parse_recoverable(&self.text).0)
    }

    /// Each single value of a parsed file, without its quotes, in no particular order.
    pub fn values(&self) -> Vec<(Place, String)> {
        let table = self.table();
        let (mut left, mut values) = (Vec::from_iter(table.get_ref().values()), Vec::new());
        while let Some(value) = left.pop() {
            let mut add = |text: &str| values.push((self.place(value.span().start), text.into()));
            match value.get_ref() {
                DeValue::Table(table) => left.extend(table.values()),
                DeValue::Array(items) => left.extend(items.iter()),
                DeValue::String(text) => add(text.trim()),
                _ => add(self.text.get(value.span()).unwrap_or_default()),
            }
        }
        values
    }

    fn report(&self, error: &Error, problems: &mut Problems) {
        let span = error.span().unwrap_or_default();
        let place = match Complaint::of(error) {
            // The error's span is that of the table, and the top level has none.
            Complaint::MissingField(key) if span.is_empty() => {
                Place::new(&self.path, self.first_line).child(key)
            }
            Complaint::MissingField(key) => self.place(span.start).child(key),
            _ => self.place(span.start),
        };
        let line = &self.text[line_around(&self.text, span.start)];
        let value = self.text.get(span).unwrap_or_default();
        problems.error(place, toml_syntax::explain(error, line, value, self.yaml.is_some()));
    }

    /// Splits a Markdown file into its settings, between `+++` (TOML) or `---` (YAML), and its body.
    pub fn split_front_matter(self, problems: &mut Problems) -> Option<(Self, Self)> {
        let lines: Vec<&str> = self.text.lines().collect();
        let (is_yaml, fenced) = front_matter::find(&lines);
        let Some(settings) = fenced else {
            let cause = "the settings at the top of the file are missing or not closed";
            let fix = match is_yaml {
                true => {
                    "put settings like `title: ...` between two `---` lines, or `title = \"...\"` between two `+++` lines"
                }
                false => {
                    "start with a line `+++`, then `title = \"...\"` and the rest, then `+++` again"
                }
            };
            problems.error(self.place(0), Fault::new(cause, fix, Owner::MadeByHand));
            return None;
        };
        let part = |range: std::ops::Range<usize>| {
            Self::new(&self.path, lines[range.clone()].join("\n"), range.start + 1)
        };
        let body = Self { fields: Fields::single("body"), ..part(settings.end + 1..lines.len()) };
        let mut front = part(settings);
        if is_yaml {
            let report = |(at, fault): (usize, Fault)| {
                let field = yaml::name_on(&front.text[line_around(&front.text, at)]).to_owned();
                problems.error(Place { field, ..front.place(at) }, fault);
            };
            front.yaml = Some(yaml::parse(&front.text).map_err(report).ok()?);
        }
        Some((front, body))
    }
}
