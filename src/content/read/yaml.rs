//! YAML front matter, as the table that the same settings would give in TOML.
//! Every value but `true` and `false` is text, so that a title of `2025` or `No` stays as typed.

use crate::content::problem::{Fault, Owner};
use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

/// Settings nest three deep. The limit guards the stack.
const DEEPEST: usize = 16;
const FIX: &str = "write `name: \"text\"`, with quotes around any text that holds : # { or [";

/// An offset in the text, and what is wrong there.
type Failure = (usize, Fault);
type Located<'a> = (Event<'a>, Range<usize>);

struct Yaml<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    /// The parser counts characters, and a `Document` counts bytes.
    offsets: Vec<usize>,
}

pub fn parse(text: &str) -> Result<Spanned<DeTable<'static>>, Failure> {
    let offsets = text.char_indices().map(|(at, _)| at).collect();
    let mut yaml = Yaml { text, events: Parser::new_from_str(text), offsets };
    let mut table = None;
    loop {
        match yaml.next()? {
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (Event::MappingStart(..), _) if table.is_none() => table = Some(yaml.table(1)?),
            (Event::StreamEnd, _) => return Ok(Spanned::new(0..0, table.unwrap_or_default())),
            (_, span) => return Err(syntax(span.start, "expected a setting's name and a colon")),
        }
    }
}

/// The setting that a line starts, for when there is no table to find it in.
pub fn name_on(line: &str) -> &str {
    let name = line.split_once(':').map_or("", |(name, _)| name);
    if name.chars().all(|c| c.is_alphanumeric() || c == '_') { name } else { "" }
}

fn syntax(at: usize, cause: &str) -> Failure {
    (at, Fault::new(format!("syntax: {cause}"), FIX, Owner::MadeByHand))
}

impl<'a> Yaml<'a> {
    fn offset(&self, characters: usize) -> usize {
        self.offsets.get(characters).copied().unwrap_or(self.text.len())
    }

    fn next(&mut self) -> Result<Located<'a>, Failure> {
        match self.events.next() {
            Some(Ok((event, span))) => {
                Ok((event, self.offset(span.start.index())..self.offset(span.end.index())))
            }
            Some(Err(error)) => Err(syntax(self.offset(error.marker().index()), error.info())),
            None => Err(syntax(self.text.len(), "the settings end too soon")),
        }
    }

    fn table(&mut self, depth: usize) -> Result<DeTable<'static>, Failure> {
        let mut table = DeTable::new();
        loop {
            let (key, span) = match self.next()? {
                (Event::MappingEnd, _) => return Ok(table),
                (Event::Scalar(key, ..), span) => (key.into_owned(), span),
                (_, span) => return Err(syntax(span.start, "expected a setting's name")),
            };
            if table.contains_key(key.as_str()) {
                return Err((
                    span.start,
                    Fault::new("syntax: duplicate key", "keep one of the two", Owner::MadeByHand),
                ));
            }
            let first = self.next()?;
            if let Some(value) = self.value(first, depth)? {
                table.insert(Spanned::new(span, key.into()), value);
            }
        }
    }

    /// `None` for a value that is left blank.
    fn value(
        &mut self,
        (event, mut span): Located,
        depth: usize,
    ) -> Result<Option<Spanned<DeValue<'static>>>, Failure> {
        let value = match event {
            _ if depth > DEEPEST => return Err(syntax(span.start, "this is nested too deeply")),
            Event::Scalar(text, ScalarStyle::Plain, ..) => match &*text {
                // YAML would cut `The #1 locksmith` down to `The`.
                _ if is_cut_short(&self.text[span.end..]) => {
                    return Err(syntax(span.start, "a # cuts this text short"));
                }
                "" | "~" | "null" => return Ok(None),
                "true" | "True" | "TRUE" => DeValue::Boolean(true),
                "false" | "False" | "FALSE" => DeValue::Boolean(false),
                text => DeValue::String(text.to_owned().into()),
            },
            Event::Scalar(text, ..) => DeValue::String(text.into_owned().into()),
            Event::SequenceStart(..) => DeValue::Array(self.list(depth + 1)?),
            Event::MappingStart(..) => {
                // Just before its first key, so that an offset tells the two apart.
                span = span.start.saturating_sub(1)..span.start;
                DeValue::Table(self.table(depth + 1)?)
            }
            _ => return Err(syntax(span.start, "text cannot start with *")),
        };
        Ok(Some(Spanned::new(span, value)))
    }

    fn list(&mut self, depth: usize) -> Result<DeArray<'static>, Failure> {
        let mut list = DeArray::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(list),
                first => self.value(first, depth)?.into_iter().for_each(|item| list.push(item)),
            }
        }
    }
}

fn is_cut_short(rest: &str) -> bool {
    rest.strip_prefix(" #").is_some_and(|comment| comment.starts_with(char::is_alphanumeric))
}
