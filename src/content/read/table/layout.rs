//! How an owner's CSV file is laid out, so that a change to it matches the rest.

use super::{Record, from_header, header_fault, is_like_formula, is_named, position};
use crate::content::problem::Fault;
use crate::content::read::decode::{decode, guess_encoding};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Without it, Excel takes UTF-8 for Windows-1252.
const MARK: &str = "\u{feff}";

pub struct Layout {
    /// As saved, but for any byte-order mark.
    pub text: String,
    pub line_ending: &'static str,
    /// `None` for plain ASCII, which does not say how its owner's programs read other letters.
    encoding: Option<&'static Encoding>,
    has_mark: bool,
    separator: u8,
    headings: Vec<String>,
    /// Where the header ends in `text`, and each copy of it that was pasted in lower down.
    header_ends: Vec<usize>,
}

impl Layout {
    /// A file with nothing in it gets `columns` as its header.
    pub fn of(bytes: &[u8], columns: &[&str]) -> Result<Self, Fault> {
        decode(bytes).map_err(|(_, fault)| fault)?;
        let (text, encoding, _) = guess_encoding(bytes).decode(bytes);
        let text = text.trim_end_matches(['\u{1a}', '\0']);
        let (separator, records) = from_header(text, columns);
        let Some(header) = records.first() else {
            return Self::of(format!("{MARK}{}\r\n", columns.join(",")).as_bytes(), columns);
        };
        let is_header = columns.iter().any(|column| position(header, column).is_some());
        let optional = if is_header { columns } else { &[] };
        if let Some((_, fault)) = header_fault(header, columns, optional) {
            return Err(fault);
        }
        let mut endings = ["\r\n", "\n", "\r"].into_iter();
        let is_copy = |record: &&Record| record.cells == header.cells;
        Ok(Self {
            line_ending: endings.find(|it| text[header.span.end..].starts_with(it)).unwrap_or("\n"),
            encoding: (!bytes.is_ascii() || !encoding.is_ascii_compatible()).then_some(encoding),
            has_mark: Encoding::for_bom(bytes).is_some(),
            separator,
            headings: header.cells.iter().map(str::to_owned).collect(),
            header_ends: records.iter().filter(is_copy).map(|record| record.span.end).collect(),
            text: text.to_owned(),
        })
    }

    /// Adds `column` to the header, unless it is there. Rows that stop short of it stay as they are.
    pub fn ensure(&mut self, column: &str) {
        if self.headings.iter().any(|heading| is_named(heading, column)) {
            return;
        }
        let added = format!("{}{column}", char::from(self.separator));
        for (before, end) in self.header_ends.iter_mut().enumerate() {
            *end += before * added.len();
            self.text.insert_str(*end, &added);
            *end += added.len();
        }
        self.headings.push(column.into());
    }

    /// A row, with its line ending. `cells` are in the order of `columns`.
    pub fn line(&self, columns: &[&str], cells: &[String]) -> String {
        let cell = |heading: &String| {
            let found = columns.iter().zip(cells).find(|(column, _)| is_named(heading, column));
            let cell = found.map_or("", |(_, cell)| cell.trim());
            if is_like_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
        };
        let mut writer = csv::WriterBuilder::new().delimiter(self.separator).from_writer(vec![]);
        writer.write_record(self.headings.iter().map(cell)).expect("memory can be written to");
        let line = writer.into_inner().expect("memory can be written to");
        String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned() + self.line_ending
    }

    /// In the file's own encoding if that can hold the text, and otherwise in UTF-8.
    pub fn bytes(&self) -> Vec<u8> {
        let marked = [MARK, &self.text].concat();
        let text = if self.has_mark { &marked } else { &self.text };
        let bytes: Vec<u8> = match self.encoding {
            Some(it) if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(it) if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            None if !text.is_ascii() => return marked.into(),
            other => other.unwrap_or(UTF_8).encode(text).0.into(),
        };
        let reads_back = guess_encoding(&bytes).decode(&bytes).0 == self.text;
        if reads_back { bytes } else { marked.into() }
    }
}
