//! Undoes a word processor's "smart" quotes where TOML needs straight ones.
//! Only lines that TOML rejects are touched, so quotes inside prose stay as typed.

use super::lines::line_around;

pub const CURLY: [char; 5] = ['“', '”', '„', '‘', '’'];
const DOUBLE: [char; 4] = ['"', '“', '”', '„'];
/// Each repair parses the file again, so the work is bounded.
const MOST_REPAIRS: usize = 300;

/// The text with as many lines repaired as could be, or `None` if there was nothing to do.
pub fn repair(original: &str) -> Option<String> {
    if !original.contains(CURLY) {
        return None;
    }
    let mut text = straighten_triples(original);
    for _ in 0..MOST_REPAIRS {
        let Err(error) = text.parse::<toml::Table>() else { break };
        let line = line_around(&text, error.span()?.start);
        let repaired = straighten_line(&text[line.clone()]);
        if repaired == text[line.clone()] {
            break;
        }
        text.replace_range(line, &repaired);
    }
    (text != original).then_some(text)
}

fn straighten_triples(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    // From the end, so that in `said “no””””` the last three close the string.
    let mut end = letters.len();
    while end >= 3 {
        let is_triple = letters[end - 3..end].iter().all(|c| DOUBLE.contains(c));
        if is_triple {
            letters[end - 3..end].fill('"');
        }
        end -= if is_triple { 3 } else { 1 };
    }
    letters.into_iter().collect()
}

fn straighten_line(line: &str) -> String {
    let is_quote = |c: char| c == '"' || CURLY.contains(&c);
    let is_list = line.split(is_quote).next().is_some_and(|start| start.contains('['));
    let (first, last) = (line.find(is_quote), line.rfind(is_quote));
    let straighten = |(at, letter): (usize, char)| {
        if !CURLY.contains(&letter) {
            return letter;
        }
        let (before, after) = (line[..at].trim_end(), line[at + letter.len_utf8()..].trim_start());
        let quote_then_comma = before.strip_suffix(',').is_some_and(|b| b.ends_with(is_quote));
        let comma_then_quote =
            after.strip_prefix(',').is_some_and(|a| a.trim_start().starts_with(is_quote));
        let between_items = is_list && (quote_then_comma || comma_then_quote);
        let delimits = [first, last].contains(&Some(at)) || between_items;
        if delimits { '"' } else { letter }
    };
    line.char_indices().map(straighten).collect()
}

#[cfg(test)]
mod tests {
    use super::repair;

    #[test]
    fn delimiters_are_straightened_and_prose_is_kept() {
        let typed = "a = “It’s “fine”, really”\nb = [“x”, ‘y’]\nc = “””\n“Hi”\n”””\nd = \"half”";
        let clean = "a = \"It’s “fine”, really\"\nb = [\"x\", \"y\"]\nc = \"\"\"\n“Hi”\n\"\"\"\nd = \"half\"";
        assert_eq!(repair(typed).as_deref(), Some(clean));
    }
}
