//! TablePress keeps each table as an item of its own, with its rows as JSON.

use super::xml::Entry;
use serde_json::Value;

/// `None` if it has formulas or joined rows, which would mislead as they are typed.
pub fn html(table: &Entry) -> Option<String> {
    let rows: Vec<Vec<String>> = serde_json::from_str(table.get("content:encoded")).ok()?;
    if rows.iter().flatten().any(|cell| cell.starts_with('=') || cell == "#rowspan#") {
        return None;
    }
    let [options, shown] = ["_tablepress_table_options", "_tablepress_table_visibility"]
        .map(|field| serde_json::from_str::<Value>(table.get(field)).unwrap_or_default());
    let mut has_head = options["table_head"] != false && options["table_head"] != 0;
    let mut html = String::from("<table>");
    for (_, row) in rows.iter().enumerate().filter(|(at, _)| shown["rows"][at] != 0) {
        let tag = if std::mem::take(&mut has_head) { "th" } else { "td" };
        html += "<tr>";
        for (_, cell) in row.iter().enumerate().filter(|(at, _)| shown["columns"][at] != 0) {
            let cell = cell.replace("#colspan#", "").replace('\n', "<br>");
            html += &format!("<{tag}>{cell}</{tag}>");
        }
        html += "</tr>";
    }
    Some(html + "</table>")
}
