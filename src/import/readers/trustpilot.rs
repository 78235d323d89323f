//! Trustpilot's export of reviews, as downloaded or as a spreadsheet saved it again.

use crate::content::clock::uk_day;
use crate::content::read::decode::guess_encoding;
use crate::content::read::table;
use crate::content::values::date;
use crate::import::found::{Found, OldReview};
use crate::import::report::{Cause, Item, ItemKind, Reason};
use crate::import::tree::Tree;
use jiff::Timestamp;
use jiff::civil::Time;
use jiff::tz::Offset;
use std::cmp::Reverse;

const LIMIT_MB: u64 = 50;
/// The column of email addresses is never read.
const COLUMNS: [&str; 8] = [
    "Review Created (UTC)",
    "Review Stars",
    "Review Username",
    "Review Content",
    "Review Id",
    "Review Title",
    "Reference Id",
    "Company Response",
];
const NEEDED: usize = 4;

pub fn recognises(tree: &Tree) -> Result<bool, Cause> {
    Ok(!files(tree)?.is_empty())
}

pub fn read(tree: &Tree) -> Result<Found, Cause> {
    let (mut found, mut reviews) = (Found::default(), Vec::new());
    for (name, lacking) in files(tree)? {
        if let Some(column) = lacking {
            return Err(Cause::NoColumn(column).in_file(name));
        }
        let rows = table::read_unchecked(&text_of(&tree.read(name, LIMIT_MB)?), COLUMNS);
        if rows.is_empty() {
            found.left_out.push(Item::left_out(ItemKind::File, name, Reason::NoReviews));
        }
        let dates_read = |month_first| {
            rows.iter().filter(|(_, [created, ..])| instant(created, month_first).is_some()).count()
        };
        // As a spreadsheet with American settings saves them.
        let is_month_first = dates_read(true) > dates_read(false);
        for (line, cells) in rows {
            match convert(cells, is_month_first) {
                Ok(review) => reviews.push(review),
                Err(why) => found.left_out.push(Item::left_out(
                    ItemKind::Review,
                    &format!("line {line} of {name}"),
                    why,
                )),
            }
        }
    }
    reviews.sort_by_key(|(written, _)| Reverse(*written));
    found.reviews = reviews.into_iter().map(|(_, review)| review).collect();
    Ok(found)
}

/// Each export, with any column that it needs and lacks.
fn files(tree: &Tree) -> Result<Vec<(&str, Option<&'static str>)>, Cause> {
    let (mut files, is_alone) = (Vec::new(), tree.names().nth(1).is_none());
    for name in tree.names().filter(|name| is_alone || name.to_lowercase().ends_with(".csv")) {
        let start = text_of(&tree.start_of(name, 8_000)?).to_lowercase();
        let has = |line: &str, column: &str| line.contains(&column.to_lowercase());
        let is_header = |line: &&str| COLUMNS.iter().filter(|it| has(line, it)).count() >= 3;
        if let Some(header) = start.lines().take(5).find(is_header) {
            files.push((name, COLUMNS[..NEEDED].iter().copied().find(|it| !has(header, it))));
        }
    }
    Ok(files)
}

/// One odd character in one review must not refuse them all, as it would a content file.
fn text_of(bytes: &[u8]) -> String {
    guess_encoding(bytes).decode(bytes).0.replace("\r\n", "\n")
}

/// The review and when it was written.
fn convert(
    [created, stars, name, content, id, title, reference, reply]: [String; 8],
    is_month_first: bool,
) -> Result<(Timestamp, OldReview), Reason> {
    let written = instant(&created, is_month_first).ok_or(Reason::NoDate)?;
    let stars = stars.trim_end_matches(".0").parse().ok().filter(|it| (1..=5).contains(it));
    // A spreadsheet rounds an id that looks like a number to something like 6.51E+23.
    let is_whole = !id.is_empty() && !id.contains("E+");
    let review = OldReview {
        id: is_whole.then(|| format!("trustpilot/{id}")),
        source: "Trustpilot",
        name,
        rating: stars.ok_or(Reason::NoRating)?,
        date: uk_day(written),
        text: with_title(&title, content),
        reference,
        has_reply: !reply.is_empty(),
    };
    Ok((written, review))
}

fn instant(typed: &str, is_month_first: bool) -> Option<Timestamp> {
    if let Ok(instant) = typed.parse() {
        return Some(instant);
    }
    let day = match typed.splitn(3, '/').collect::<Vec<_>>()[..] {
        [month, day, rest] if is_month_first => date::parse(&format!("{day}/{month}/{rest}")),
        _ => date::parse(typed),
    };
    let forms = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M"];
    let clock = typed.trim_end_matches(" UTC").split_once([' ', 'T']).map_or("", |(_, it)| it);
    let time = forms.iter().find_map(|form| Time::strptime(form, clock).ok());
    Offset::UTC.to_timestamp(day.ok()?.to_datetime(time.unwrap_or_default())).ok()
}

/// Where a customer gives no title, Trustpilot makes one from their first words.
fn with_title(title: &str, content: String) -> String {
    let cut_short = title.strip_suffix('…').or_else(|| title.strip_suffix("..."));
    let is_repeat =
        content.strip_prefix(cut_short.unwrap_or(title).trim_end()).is_some_and(|rest| {
            cut_short.is_some() || title.is_empty() || !rest.starts_with(char::is_alphanumeric)
        });
    match title {
        _ if is_repeat => content,
        _ if content.is_empty() => title.into(),
        _ if title.ends_with(['.', '!', '?', '…', ':']) => format!("{title} {content}"),
        _ => format!("{title} – {content}"),
    }
}
