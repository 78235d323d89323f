//! A fault as a sentence or two, with files, fields and facts named as the forms name them.

use super::facts::{fact, spaced};
use super::names::{Names, label};
use crate::content::message::{Message, Part, capitalised};
use crate::content::problem::{Fault, Owner};

const FILL_IN: &str = "Fill this in.";
const MADE_BY_HAND: &str = "This was changed outside the editor, in a way that the site cannot read. \
                            Ask whoever changed it to put it right.";

pub fn of(fault: &Fault, names: &mut Names) -> String {
    // A value that was typed as nothing was left empty, whatever it should have been.
    if fault.cause.0.contains(&Part::typed("")) {
        return FILL_IN.into();
    }
    let halves = match &*fault.owner {
        Owner::Same => [&fault.cause, &fault.fix],
        Owner::Cause(cause) => [cause, &fault.fix],
        Owner::Fix(fix) => [&fault.cause, fix],
        Owner::Both(cause, fix) => [cause, fix],
        Owner::FillIn => return FILL_IN.into(),
        Owner::MadeByHand => return MADE_BY_HAND.into(),
    };
    let sentence = |half| {
        let words = capitalised(&said(half, names));
        if words.ends_with('?') { words } else { words + "." }
    };
    halves.map(sentence).join(" ")
}

pub fn said(message: &Message, names: &mut Names) -> String {
    let quoted = |words: &str| format!("“{words}”");
    let say = |part: &Part| match part {
        Part::Text(text) => curled(text),
        Part::Typed(words) => quoted(&typed(words)),
        Part::Field(key) => quoted(label(key).unwrap_or(&spaced(key))),
        Part::Section(key) => quoted(label(key).unwrap_or(key)),
        Part::File(file, field) if field.is_empty() => quoted(&names.title(file)),
        Part::File(file, field) => quoted(&names.place(file, field)),
        Part::Fact(name) => quoted(&fact(name)),
        Part::UseFact(name) => format!("insert the fact {}", quoted(&fact(name))),
        Part::Term { editor, .. } => (*editor).into(),
    };
    message.0.iter().map(say).collect()
}

/// An example's straight quotes are for typing into a file, and a form needs none typed.
fn curled(text: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    text.chars().filter_map(|it| if it == '"' { marks.next() } else { Some(it) }).collect()
}

/// The owner's own words, cut short. An id is one that the editor made from them.
fn typed(words: &str) -> String {
    const LONGEST: usize = 120;
    let is_id = words.contains('_') && words.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    match words.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None if is_id => spaced(words),
        None => words.into(),
    }
}
