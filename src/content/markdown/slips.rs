//! Text that was meant as Markdown, but that a visitor would see as it was typed.

use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};

const LINK: &str = "write a link as [words](/page), and a picture as ![words](file.jpg)";
const TABLE: &str = "give a table's first row as many cells as the `---` row below it";
const QUOTE: &str = "start the paragraph with `> ` alone to set it apart";

/// How the slip opens, what must come later, and the fix.
const SLIPS: [(&str, &str, &str); 16] = [
    ("](", "", LINK),
    ("] (/", ")", LINK),
    ("] (http", ")", LINK),
    ("][", "]", LINK),
    ("[[", "]]", LINK),
    ("[^", "]", "add the note as a paragraph of its own, like `[^1]: Its words`"),
    ("**", "**", "write **bold** with no space just inside the stars"),
    ("~~", "~~", "write ~~struck out~~ with no space just inside the tildes"),
    ("==", "==", "write **bold** instead"),
    ("{#", "}", "remove it: `#night-rates` already leads to `## Night rates`"),
    ("|--", "", TABLE),
    ("| --", "", TABLE),
    ("[!", "]", QUOTE),
    (":::", "", QUOTE),
    ("https://", "", "put the address in <angle brackets> to make it a link"),
    ("http://", "", "put the address in <angle brackets> to make it a link"),
];

/// The first kind of slip in `text`: the words from where it starts, and its fault.
pub fn find(text: &str, starts_line: bool) -> Option<(&str, Fault)> {
    let within = |(open, close, fix): (&str, &str, &'static str)| {
        // `contains` is many times quicker, and nearly all text has no slip.
        let (before, after) = text.contains(open).then(|| text.split_once(open))??;
        after.contains(close).then_some((before.rfind(' ').map_or(0, |space| space + 1), fix))
    };
    let opening = line_opening(text).filter(|_| starts_line).map(|fix| (0, fix));
    let (at, fix) = opening.or_else(|| SLIPS.into_iter().find_map(within))?;
    let quoted: String = text[at..].chars().take(40).collect();
    Some((
        &text[at..],
        Fault::new(
            format!("this is shown as it is typed: `{quoted}`"),
            fix,
            Owner::both(
                msg!["visitors would see ", Part::typed(&quoted), " just as it is typed"],
                "use the buttons above the text for links, headings, lists and bold",
            ),
        ),
    ))
}

fn line_opening(text: &str) -> Option<&'static str> {
    // A single `#` may be a hashtag, or "#1".
    if text.starts_with("##") {
        return Some("put a space after the # signs of a heading");
    }
    text.starts_with('•').then_some("start each item of a list with `- `")
}
