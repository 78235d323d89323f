//! Markdown allows no space in a link's target, but file names and phone numbers have them.
//! Each is swapped for a stand-in of the same length while parsing, so that no offset moves.

use pulldown_cmark::{Event, Tag};

/// Text files that hold it are refused as they are read.
const STAND_IN: &str = "\u{7f}";
const LONGEST_TARGET: usize = 500;
const STARTS: [&str; 7] = ["/", "#", "http://", "https://", "mailto:", "tel:", "{{"];

pub fn hide(source: &str) -> String {
    let (mut hidden, mut opens_picture) = (source.to_owned(), Vec::new());
    for (at, bracket) in source.match_indices(['[', ']']) {
        if bracket == "[" {
            opens_picture.push(source[..at].ends_with('!'));
            continue;
        }
        let is_picture = opens_picture.pop().unwrap_or_default();
        let Some(inside) = source[at + 1..].strip_prefix('(').and_then(up_to_close) else {
            continue;
        };
        let target = without_title(inside.trim());
        // Anything else, such as `[sic](see above)`, may be meant as text.
        let is_address = STARTS.iter().any(|start| target.starts_with(start));
        if (is_picture || is_address) && !target.starts_with('<') {
            let start = at + 2 + inside.len() - inside.trim_start().len();
            hidden.replace_range(start..start + target.len(), &target.replace(' ', STAND_IN));
        }
    }
    hidden
}

/// Puts the spaces back.
pub fn restore(event: &mut Event) {
    let texts = match event {
        Event::Start(Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. }) => {
            [Some(dest_url), Some(title)]
        }
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
            [Some(text), None]
        }
        _ => return,
    };
    for text in texts.into_iter().flatten().filter(|text| text.contains(STAND_IN)) {
        *text = text.replace(STAND_IN, " ").into();
    }
}

/// Brackets may nest, as in `Van (2).jpg`.
fn up_to_close(text: &str) -> Option<&str> {
    let mut depth = 1;
    let end = text.bytes().take(LONGEST_TARGET).take_while(|b| *b != b'\n').position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some(&text[..end])
}

fn without_title(inside: &str) -> &str {
    let before = |(open, close)| inside.strip_suffix(close)?.split_once(open);
    let titled = [(" \"", '"'), (" '", '\''), (" (", ')')].into_iter().find_map(before);
    titled.map_or(inside, |(target, _)| target.trim_end())
}
