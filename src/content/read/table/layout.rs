//! How an owner's CSV file is laid out, so that a change to it matches the rest.

use super::{Record, from_header, header_fault, is_like_formula, is_named, position, records};
use crate::content::problem::Fault;
use crate::content::read::decode::decode;
use crate::content::read::encoding::{self, MARK};

pub struct Layout {
    /// As saved, but for any byte-order mark.
    pub text: String,
    pub line_ending: &'static str,
    has_mark: bool,
    pub separator: u8,
    headings: Vec<String>,
    /// Where the header ends in `text`, and each copy of it that was pasted in lower down.
    header_ends: Vec<usize>,
}

impl Layout {
    /// A file with nothing in it gets `columns` as its header.
    pub fn of(bytes: &[u8], columns: &[&str]) -> Result<Self, Fault> {
        decode(bytes).map_err(|(_, fault)| fault)?;
        let mut text = encoding::text_of(bytes);
        // Excel splits at tabs only in UTF-16, so in UTF-8 each row would be one cell.
        if encoding::is_utf_16(bytes) && from_header(&text, columns).0 == b'\t' {
            text = with_commas(&text);
        }
        let (separator, records) = from_header(&text, columns);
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
            has_mark: encoding::has_utf_8_mark(bytes),
            separator,
            headings: header.cells.iter().map(str::to_owned).collect(),
            header_ends: records.iter().filter(is_copy).map(|record| record.span.end).collect(),
            text,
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
            found.map_or("", |(_, cell)| cell)
        };
        let cells = Vec::from_iter(self.headings.iter().map(|heading| self.cell(cell(heading))));
        cells.join(&char::from(self.separator).to_string()) + self.line_ending
    }

    /// One cell as it stands in a row: in quotes if it needs them, and never a formula.
    pub fn cell(&self, text: &str) -> String {
        match text.trim() {
            text if is_like_formula(text) => quoted(&format!("'{text}"), self.separator),
            text => quoted(text, self.separator),
        }
    }

    /// Without a byte-order mark, Excel would take UTF-8 for Windows-1252.
    pub fn bytes(&self) -> Vec<u8> {
        encoding::utf_8(&self.text, self.has_mark || !self.text.is_ascii())
    }
}

fn quoted(cell: &str, separator: u8) -> String {
    match cell.contains(['"', '\r', '\n', char::from(separator)]) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_owned(),
    }
}

fn with_commas(tabbed: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for Record { span, cells, .. } in records(tabbed, b'\t') {
        text += &tabbed[copied..span.start].replace('\t', ",");
        text += &Vec::from_iter(cells.iter().map(|cell| quoted(cell, b','))).join(",");
        copied = span.end;
    }
    text + &tabbed[copied..].replace('\t', ",")
}
