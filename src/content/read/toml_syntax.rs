//! Turns the TOML parser's complaints into a cause and a fix.

use super::curly_quotes::CURLY;
use crate::content::problem::{Fault, Owner};

/// serde and the parser give only a sentence. This is the one place that reads it.
pub enum Complaint<'a> {
    MissingField(&'a str),
    UnknownField { typed: &'a str, known: Vec<&'a str> },
    UnknownValue { typed: &'a str, known: Vec<&'a str> },
    WrongType,
    DuplicateKey,
    Syntax,
}

impl<'a> Complaint<'a> {
    pub fn of(error: &'a toml::de::Error) -> Self {
        // serde writes: unknown field `x`, expected one of `a`, `b`
        let message = error.message().trim();
        let mut quoted = message.split('`').skip(1).step_by(2);
        let (typed, known) = (quoted.next().unwrap_or_default(), quoted.collect());
        match Vec::from_iter(message.split([' ', ':']).take(2))[..] {
            ["missing", "field"] => Self::MissingField(typed),
            ["unknown", "field"] => Self::UnknownField { typed, known },
            ["unknown", "variant"] => Self::UnknownValue { typed, known },
            ["invalid", "type" | "value"] => Self::WrongType,
            ["duplicate", "key"] => Self::DuplicateKey,
            _ => Self::Syntax,
        }
    }
}

/// `line` is the one that the error is on, and `value` what it points at.
pub fn explain(error: &toml::de::Error, line: &str, value: &str, is_yaml: bool) -> Fault {
    let message = error.message().trim().replace('\n', "; ");
    let syntax = |fix| Fault::new(format!("syntax: {message}"), fix, Owner::MadeByHand);
    match Complaint::of(error) {
        Complaint::UnknownField { typed, known } => {
            Fault::unknown("field", typed, &known, Owner::MadeByHand)
        }
        Complaint::UnknownValue { typed, known } => {
            let owner = Owner::both("this is none of the choices", "choose one from the list");
            Fault::unknown("value", typed, &known, owner)
        }
        Complaint::MissingField(key) => {
            let sign = if is_yaml { ":" } else { " =" };
            Fault::new(
                message,
                format!("add a line `{key}{sign} ...` to this section"),
                Owner::FillIn,
            )
        }
        Complaint::WrongType => wrong_type(&message, value),
        Complaint::DuplicateKey => syntax("keep one of the two"),
        Complaint::Syntax if line.contains(CURLY) => {
            syntax("use straight quotes (\") around text, in place of curly ones")
        }
        Complaint::Syntax if line.contains('\\') => syntax("write a backslash twice (\\\\)"),
        Complaint::Syntax => syntax(
            "write `name = \"text\"`, with every quote and bracket closed and \\\" for a quote inside text",
        ),
    }
}

fn wrong_type(message: &str, value: &str) -> Fault {
    let cause = match message.rsplit_once("expected ") {
        Some((found, "i64" | "u32")) => format!("{found}expected a whole number"),
        Some((found, "f64")) => format!("{found}expected a number"),
        Some((found, "a sequence")) => format!("{found}expected a list"),
        _ => message.into(),
    };
    let fix = "put text in \"quotes\" and lists in [brackets]; numbers, true and false go bare";
    let wrong_kind =
        "this is the wrong kind of thing for here, such as words where a whole number belongs";
    let is_empty = value.trim_matches(['"', '\'']).is_empty();
    Fault::new(
        cause,
        fix,
        if is_empty { Owner::FillIn } else { Owner::both(wrong_kind, "enter it again") },
    )
}
