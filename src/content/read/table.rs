//! CSV as spreadsheets save it: any separator, title rows, blank rows, columns in any order.

use super::document::Document;
use crate::content::problem::{Fault, Place, Problems};
use crate::content::values::date;
use csv::StringRecord;

const SEPARATORS: [u8; 4] = *b",;\t|";

pub struct Row<const N: usize> {
    /// Its field is `row[0]` for the first row under the header. A cell is a child of that.
    pub place: Place,
    /// In the order that the columns were asked for.
    pub cells: [String; N],
}

struct Record {
    line: usize,
    cells: StringRecord,
}

/// The rows under the header that names `columns`. A missing `optional` one has empty cells.
pub fn read<const N: usize>(
    document: &Document,
    columns: [&str; N],
    optional: &[&str],
    problems: &mut Problems,
) -> Vec<Row<N>> {
    let place = |record: &Record| Place::new(&document.path, record.line);
    let readings = SEPARATORS.map(|separator| records(&document.text, separator));
    let candidates =
        readings.iter().flat_map(|records| (0..records.len()).map(|at| &records[at..]));
    let named = |record: &Record| columns.iter().filter(|c| position(record, c).is_some()).count();
    // Reversed, so that the first of equally good headers wins.
    let Some([header, body @ ..]) = candidates.rev().max_by_key(|rest| named(&rest[0])) else {
        return Vec::new();
    };
    if let Some((column, fault)) = header_fault(header, &columns, optional) {
        problems.error(place(header).child(column), fault);
        return Vec::new();
    }

    if let Some(fault) = misnamed_column(header, &columns) {
        problems.warn(place(header), fault);
    }

    let positions = columns.map(|column| position(header, column));
    let mut rows = Vec::new();
    for (index, record) in body.iter().filter(|record| record.cells != header.cells).enumerate() {
        let place = place(record).child(&format!("row[{index}]"));
        if let Some(fault) = row_fault(record, header) {
            problems.error(place, fault);
            continue;
        }
        let cells = positions
            .map(|at| at.and_then(|at| record.cells.get(at)).unwrap_or_default().trim().to_owned());
        rows.push(Row { place, cells });
    }
    rows
}

fn records(text: &str, separator: u8) -> Vec<Record> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let reader = builder.from_reader(text.as_bytes());
    let numbered = |cells: StringRecord| {
        let (line, byte) = cells.position().map_or((1, 0), |at| (at.line(), at.byte()));
        // A record's position is where the last one ended, before any empty lines.
        let skipped = text.bytes().skip(byte as usize).take_while(|b| *b == b'\n').count();
        Record { line: line as usize + skipped, cells }
    };
    let filled = |cells: &StringRecord| cells.iter().any(|cell| !cell.trim().is_empty());
    reader.into_records().flatten().filter(filled).map(numbered).collect()
}

fn is_named(cell: &str, column: &str) -> bool {
    cell.trim_matches(|c: char| !c.is_alphanumeric()).eq_ignore_ascii_case(column)
}

fn position(header: &Record, column: &str) -> Option<usize> {
    header.cells.iter().position(|cell| is_named(cell, column))
}

fn header_fault<'a>(
    header: &Record,
    columns: &[&'a str],
    optional: &[&str],
) -> Option<(&'a str, Fault)> {
    let (column, cause) = columns.iter().find_map(|column| {
        match header.cells.iter().filter(|cell| is_named(cell, column)).count() {
            0 if optional.contains(column) => None,
            0 => Some((*column, format!("no header row names the column `{column}`"))),
            1 => None,
            _ => Some((*column, format!("two columns are named `{column}`"))),
        }
    })?;
    let fix = format!("head the columns {}, in any order", columns.join(", "));
    Some((column, Fault::new(cause, fix)))
}

/// A column headed `comment` in place of `text` must not be dropped without a word.
fn misnamed_column(header: &Record, columns: &[&str]) -> Option<Fault> {
    let missing = columns.iter().copied().filter(|column| position(header, column).is_none());
    let missing = missing.collect::<Vec<_>>().join("` or `");
    let mut headings = header.cells.iter().map(str::trim).filter(|cell| !cell.is_empty());
    let unread = headings.find(|cell| !columns.iter().any(|column| is_named(cell, column)))?;
    let fix = format!("head it `{missing}` if that is what it holds, or else remove it");
    (!missing.is_empty()).then(|| Fault::new(format!("the column `{unread}` is not shown"), fix))
}

fn row_fault(record: &Record, header: &Record) -> Option<Fault> {
    if record.cells.iter().skip(header.cells.len()).any(|cell| !cell.trim().is_empty()) {
        let fix = "put \"straight quotes\" around text that holds a comma or semicolon";
        return Some(Fault::new("this row has more cells than the header", fix));
    }
    // An unclosed quote silently pulls the rows below it into one cell.
    let looks_like_row = |line: &str| {
        let is_date_or_path = |cell: &str| date::parse(cell).is_ok() || cell.starts_with('/');
        let mut readings = SEPARATORS.iter().map(|separator| line.split(char::from(*separator)));
        readings.any(|mut cells| {
            cells.clone().count() >= header.cells.len() && cells.any(is_date_or_path)
        })
    };
    let swallowed = record.cells.iter().any(|cell| cell.lines().skip(1).any(looks_like_row));
    swallowed.then(|| {
        Fault::new(
            "a quote on this row is never closed, so the next row runs into it",
            "close the quote",
        )
    })
}
