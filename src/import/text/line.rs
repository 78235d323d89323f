//! The inside of one paragraph, heading or cell, with only the emphasis that Markdown can mark.

use super::characters::mend;
use super::{Notes, Targets, addresses};
use std::rc::Rc;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub struck: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub style: Style,
    pub code: bool,
    pub link: Option<Rc<str>>,
}

pub enum Part {
    Text(String),
    Picture { name: String, alt: String },
    Footnote(String),
    Break,
}

pub type Piece = (Look, Part);

/// A word, picture or footnote mark, as HTML.
struct Word {
    look: Look,
    html: String,
    has_space_before: bool,
    /// Its first and last characters in Markdown.
    edges: (char, char),
}

pub struct Line {
    pub html: String,
    pub words: String,
}

impl Line {
    /// Not an address by itself, as an embed leaves, nor bold words that stand for a heading.
    pub fn is_prose(&self) -> bool {
        let Self { html, words } = self;
        let is_address = words.contains("://") && !words.contains(' ');
        let is_heading =
            *html == format!("<strong>{}</strong>", escape(words)) && !words.ends_with(['.', '!']);
        !(words.is_empty() || is_address || is_heading)
    }
}

/// One line for each stretch between breaks, empty ones included.
pub fn lines(pieces: &[Piece], targets: &mut dyn Targets, notes: &mut Notes) -> Vec<Line> {
    let line = |pieces: &[Piece]| {
        let (words, text) = words(pieces, targets, notes);
        Line { html: with_links(&words), words: super::one_line(&text) }
    };
    pieces.split(|(_, part)| matches!(part, Part::Break)).map(line).collect()
}

fn words(pieces: &[Piece], targets: &mut dyn Targets, notes: &mut Notes) -> (Vec<Word>, String) {
    let (mut words, mut all, mut is_spaced) = (Vec::new(), String::new(), false);
    let mut add = |look: &Look, text: &str, html: Option<String>| {
        let inner = text.trim_matches([' ', '\n', '\t']);
        is_spaced |= !text.is_empty() && (inner.is_empty() || !text.starts_with(inner));
        if let (Some(first), Some(last)) = (inner.chars().next(), inner.chars().next_back()) {
            words.push(Word {
                html: html.unwrap_or_else(|| escape(inner)),
                has_space_before: is_spaced && !words.is_empty(),
                edges: if look.code { ('`', '`') } else { (first, last) },
                look: look.clone(),
            });
            is_spaced = !text.ends_with(inner);
        }
    };
    for (look, part) in pieces {
        match part {
            Part::Text(text) => {
                let (text, mut done) = (mend(text, notes), 0);
                all.push_str(&text);
                for at in addresses::bare(&text).filter(|_| look.link.is_none() && !look.code) {
                    let link = addresses::target(&text[at.clone()], targets).map(Rc::from);
                    add(look, &text[done..at.start], None);
                    done = at.end;
                    add(&Look { link, ..look.clone() }, &text[at], None);
                }
                add(look, &text[done..], None);
            }
            Part::Picture { name, alt } => {
                let html = format!("<img src=\"{}\" alt=\"{}\">", escape(name), escape(alt));
                add(&Look { link: look.link.clone(), ..Look::default() }, "!)", Some(html));
            }
            Part::Footnote(label) => {
                add(
                    &Look::default(),
                    "[]",
                    Some(format!("<sup title=\"{}\"></sup>", escape(label))),
                );
            }
            Part::Break => {}
        }
    }
    (words, all)
}

fn with_links(words: &[Word]) -> String {
    let mut html = String::new();
    for run in words.chunk_by(|a, b| a.look.link == b.look.link) {
        html.push_str(space_before(&run[0]));
        html += &match &run[0].look.link {
            Some(href) if href.starts_with("http") && with_emphasis(run) == escape(href) => {
                format!("<bare-link title=\"{}\"></bare-link>", escape(href))
            }
            Some(href) => format!("<a href=\"{}\">{}</a>", escape(href), with_emphasis(run)),
            None => with_emphasis(run),
        };
    }
    html
}

fn with_emphasis(words: &[Word]) -> String {
    let runs: Vec<_> = words.chunk_by(|a, b| a.look.style == b.look.style).collect();
    let (mut html, mut before) = (String::new(), None);
    for (index, run) in runs.iter().enumerate() {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        if index > 0 && first.has_space_before {
            html.push(' ');
            before = None;
        }
        let next = runs.get(index + 1).map(|next| &next[0]).filter(|next| !next.has_space_before);
        let Style { bold, italic, struck } = first.look.style;
        let tags = [(italic, "em"), (bold, "strong"), (struck, "del")];
        let tags: Vec<_> = tags.iter().filter(|(is_on, _)| *is_on).map(|(_, tag)| tag).collect();
        // Between a letter and punctuation, or against another mark, a mark is shown as typed.
        let holds = |outer: Option<char>, inner: char| match outer {
            None => true,
            Some('*' | '~' | '_') => false,
            Some(outer) => {
                outer.is_ascii_punctuation() || (inner.is_alphanumeric() && tags.len() == 1)
            }
        };
        let is_sound =
            holds(before, first.edges.0) && holds(next.map(|next| next.edges.0), last.edges.1);
        let inner = with_code(run);
        if !tags.is_empty() && (is_sound || struck) {
            // An old price must stay struck out, even at the cost of a space.
            let gap = if is_sound { "" } else { " " };
            let marked = tags.iter().fold(inner, |inner, tag| format!("<{tag}>{inner}</{tag}>"));
            html.extend([
                if before.is_some() { gap } else { "" },
                &marked,
                if next.is_some() { gap } else { "" },
            ]);
            before = is_sound.then_some('*');
        } else {
            html.push_str(&inner);
            before = Some(last.edges.1);
        }
    }
    html
}

fn with_code(words: &[Word]) -> String {
    let mut html = String::new();
    for run in words.chunk_by(|a, b| a.look.code == b.look.code) {
        let (open, close) = if run[0].look.code { ("<code>", "</code>") } else { ("", "") };
        if !html.is_empty() {
            html.push_str(space_before(&run[0]));
        }
        html.extend([open, &run[0].html]);
        html.extend(run[1..].iter().flat_map(|word| [space_before(word), &word.html]));
        html.push_str(close);
    }
    html
}

fn space_before(word: &Word) -> &'static str {
    if word.has_space_before { " " } else { "" }
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
