//! A CSV file as `{row: [...]}`. Columns of the owner's own stay in the file, with their rows.

use super::{align, saved};
use crate::content::read::table::{self, NewRow};
use serde_json::{Value, json};

pub fn read(text: &str, columns: &[&str]) -> Result<Value, String> {
    Ok(value_of(table::cells(text, columns).map_err(|fault| fault.cause.to_string())?, columns))
}

/// As loading would read it: every cell is trimmed text, and a blank row is no row.
pub fn storable(value: &Value, columns: &[&str]) -> Result<Value, String> {
    let cell = |cell: &Value| match cell {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(saved::storable(text)?.trim().to_owned()),
        other => Ok(other.to_string()),
    };
    let row = |row: &Value| columns.iter().map(|column| cell(&row[column])).collect();
    let mut rows = rows(value).iter().map(row).collect::<Result<Vec<Vec<String>>, String>>()?;
    rows.retain(|cells| cells.iter().any(|cell| !cell.is_empty()));
    Ok(value_of(rows, columns))
}

pub fn write(bytes: &[u8], old: &Value, new: &Value, columns: &[&str]) -> Result<Vec<u8>, String> {
    let (old, new) = (rows(old), rows(new));
    // Never by place alone, or one customer's private notes could pass to another.
    let sources = align::by_content(old, new);
    let row = |((row, source), stays): ((&Value, &Option<usize>), bool)| {
        let is_changed = |column: &str| source.is_none_or(|at| old[at][column] != row[column]);
        let cell =
            |column: &&str| row[column].as_str().filter(|_| is_changed(column)).map(Into::into);
        NewRow { source: *source, stays, cells: columns.iter().map(cell).collect() }
    };
    let rows = Vec::from_iter(new.iter().zip(&sources).zip(align::staying(&sources)).map(row));
    table::rewrite(bytes, columns, &rows).map_err(|fault| fault.cause.to_string())
}

fn rows(value: &Value) -> &[Value] {
    value["row"].as_array().map_or(&[], Vec::as_slice)
}

fn value_of(rows: Vec<Vec<String>>, columns: &[&str]) -> Value {
    let row = |cells: Vec<String>| Value::from_iter(columns.iter().copied().zip(cells));
    json!({ "row": Vec::from_iter(rows.into_iter().map(row)) })
}
