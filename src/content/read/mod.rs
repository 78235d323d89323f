//! From bytes, as people really save them, to parsed values that remember their lines.

mod curly_quotes;
mod decode;
pub mod table;
mod toml_syntax;

use super::folder::File;
use super::problem::{Fault, Place, Problems};
use serde::de::DeserializeOwned;

const TEXT_LIMIT_MB: u64 = 1;

pub type Text = toml::Spanned<String>;
/// A value that owners write in more than one way: `75` or `"£75"`, `2025-04-03` or `"03/04/2025"`.
pub type Scalar = toml::Spanned<toml::Value>;

/// The text of a file, or of one part of it.
pub struct Document {
    pub path: String,
    pub text: String,
    first_line: usize,
}

impl Document {
    pub fn read(path: &str, file: &File, problems: &mut Problems) -> Option<Self> {
        let bytes = problems.accept(Place::new(path, 1), file.read(TEXT_LIMIT_MB))?;
        let text = decode::decode(&bytes)
            .map_err(|(line, fault)| problems.error(Place::new(path, line), fault))
            .ok()?;
        let path = path.to_owned();
        Some(Self { path, text, first_line: 1 })
    }

    pub fn place(&self, offset: usize) -> Place {
        let before = self.text.bytes().take(offset);
        let lines = before.filter(|byte| *byte == b'\n').count();
        Place::new(&self.path, self.first_line + lines)
    }

    /// Where `needle` next stands, which may be far into a string of many lines.
    pub fn find(&self, from: usize, needle: &str) -> Place {
        let rest = self.text.get(from..).unwrap_or_default();
        self.place(from + rest.find(needle).unwrap_or(0))
    }

    pub fn parse<T: DeserializeOwned>(&mut self, problems: &mut Problems) -> Option<T> {
        let mut parsed = toml::from_str(&self.text);
        if parsed.is_err()
            && let Some(repaired) = curly_quotes::repair(&self.text)
        {
            self.text = repaired;
            parsed = toml::from_str(&self.text);
        }
        let report = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            let fault = toml_syntax::explain(&error, &self.text[line_around(&self.text, offset)]);
            problems.error(self.place(offset), fault);
        };
        parsed.map_err(report).ok()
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
        let part = |range: std::ops::Range<usize>| Self {
            path: self.path.clone(),
            first_line: range.start + 1,
            text: lines[range].join("\n"),
        };
        Some((part(settings.clone()), part(settings.end + 1..lines.len())))
    }
}

fn line_around(text: &str, offset: usize) -> std::ops::Range<usize> {
    let (before, after) = text.as_bytes().split_at(offset.min(text.len()));
    let is_break = |byte: &u8| *byte == b'\n';
    let start = before.iter().rposition(is_break).map_or(0, |at| at + 1);
    start..before.len() + after.iter().position(is_break).unwrap_or(after.len())
}
