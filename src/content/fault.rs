//! One thing that is wrong: its cause and fix, for the terminal and for the owner in the editor.

use super::confirmations::Question;
use super::message::{Message, Part, msg};
use super::quote::Quote;

/// Names a fault that the program acts on, so that nothing need read its words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Code {
    /// `target` is as the link has it, or only `#name` if the page is there and that part is not.
    BrokenLink { target: String },
    /// A redirect leads to no page.
    DeadEnd,
    /// An amount that is given as the firm's, but is none of its prices.
    StrayPrice(Box<Quote>),
    /// The same for a phone number.
    StrayPhone(Box<Quote>),
    /// Any other words that the firm's facts do not support.
    Contradiction,
    /// `name` is listed as a service, and none has that title.
    NoSuchService { name: String },
    /// `name` is as it was typed.
    MissingPicture { name: String },
}

/// What the editor says. Its forms have no files, lines or syntax, so words about those need others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Same,
    Cause(Message),
    Fix(Message),
    Both(Message, Message),
    FillIn,
    /// No form can cause this fault, or mend it.
    MadeByHand,
}

impl Owner {
    pub fn cause(cause: impl Into<Message>) -> Self {
        Self::Cause(cause.into())
    }

    pub fn fix(fix: impl Into<Message>) -> Self {
        Self::Fix(fix.into())
    }

    pub fn both(cause: impl Into<Message>, fix: impl Into<Message>) -> Self {
        Self::Both(cause.into(), fix.into())
    }
}

/// Not yet tied to a place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fault {
    pub cause: Message,
    pub fix: Message,
    // Boxed, as a fault is the error of many small results.
    pub owner: Box<Owner>,
    pub code: Option<Code>,
    pub question: Option<Box<Question>>,
}

impl Fault {
    pub fn new(cause: impl Into<Message>, fix: impl Into<Message>, owner: Owner) -> Self {
        Self {
            cause: cause.into(),
            fix: fix.into(),
            owner: owner.into(),
            code: None,
            question: None,
        }
    }

    /// Text that cannot be read as `what`, such as "a day".
    pub fn not_a(typed: &str, what: &str, fix: impl Into<Message>) -> Self {
        Self::new(msg![Part::typed(typed), " is not ", what], fix, Owner::Same)
    }

    /// A name that is not among `known`, with the nearest one as the fix where there is one.
    pub fn unknown(what: &str, name: &str, known: &[&str], owner: Owner) -> Self {
        const MOST_LISTED: usize = 30;
        let fix = match nearest(name, known.iter().copied()) {
            Some(near) => did_you_mean(near),
            None if known.is_empty() || known.len() > MOST_LISTED => "correct or remove it".into(),
            None => format!("remove it, or use one of: {}", known.join(", ")).into(),
        };
        Self::new(msg![format!("unknown {what} "), Part::typed(name)], fix, owner)
    }

    /// The owner may confirm that `says` is true, for as long as the fact `despite` stands.
    pub fn asking(self, says: &str, despite: &str) -> Self {
        Self { question: Some(Question::new(says, despite).into()), ..self }
    }

    pub fn with_code(self, code: Code) -> Self {
        Self { code: Some(code), ..self }
    }
}

pub fn did_you_mean(name: &str) -> Message {
    msg!["did you mean ", Part::typed(name), "?"]
}

pub fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const ALIKE: f64 = 0.7;
    let name = name.to_lowercase();
    known
        .map(|other| {
            let likeness = strsim::normalized_damerau_levenshtein(&name, &other.to_lowercase());
            (likeness, other)
        })
        .filter(|(likeness, _)| *likeness >= ALIKE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, other)| other)
}
