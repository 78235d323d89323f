//! 999 and 101 as links. They are also prices and house numbers, so the words before must say to ring them.

use pulldown_cmark::Event;

const VERBS: [&str; 5] = ["ring", "call", "dial", "phone", "use"];

pub fn linked(text: &str) -> Vec<Event<'static>> {
    let plain = |text: &str| Event::Text(text.to_owned().into());
    let mut found: Vec<_> = text.match_indices("999").chain(text.match_indices("101")).collect();
    found.sort_unstable();
    let (mut events, mut end) = (Vec::new(), 0);
    for (at, number) in found {
        if is_to_be_rung(&text[..at], &text[at + number.len()..]) {
            events.extend([
                plain(&text[end..at]),
                Event::InlineHtml(format!("<a href=\"tel:{number}\">").into()),
                plain(number),
                Event::InlineHtml("</a>".into()),
            ]);
            end = at + number.len();
        }
    }
    events.push(plain(&text[end..]));
    events
}

fn is_to_be_rung(before: &str, after: &str) -> bool {
    const WORDS_READ: usize = 10;
    let goes_on = after.starts_with(char::is_alphanumeric)
        || after.trim_start_matches(['-', ',', '.', ' ']).starts_with(|c: char| c.is_ascii_digit());
    let Some(before) = before.strip_suffix(' ').filter(|_| !goes_on) else { return false };
    let words: Vec<String> = before.rsplit(' ').take(WORDS_READ).map(str::to_lowercase).collect();
    let follows = |start: &str| words.iter().any(|word| word.starts_with(start));
    match words.first().map_or("", String::as_str) {
        "on" => follows("police") || follows("report"),
        "or" => follows("999"),
        word => VERBS.contains(&word),
    }
}
