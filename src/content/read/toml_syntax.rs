//! Turns the TOML parser's complaints into a cause and a fix.

use super::curly_quotes::CURLY;
use crate::content::problem::Fault;

pub fn missing_field(error: &toml::de::Error) -> Option<&str> {
    error.message().strip_prefix("missing field `")?.split('`').next()
}

pub fn explain(error: &toml::de::Error, line: &str) -> Fault {
    let message = error.message().trim().replace('\n', "; ");
    // serde writes: unknown field `x`, expected one of `a`, `b`
    let mut quoted = message.split('`').skip(1).step_by(2);
    for (opening, what) in [("unknown field", "field"), ("unknown variant", "value")] {
        if message.starts_with(opening) {
            let fault = Fault::unknown(what, quoted.next().unwrap_or_default(), quoted);
            return match what {
                "field" => fault.made_by_hand(),
                _ => fault.cause_in_forms("").fix_in_forms("choose one from the list"),
            };
        }
    }
    if let Some(key) = missing_field(error) {
        return Fault::new(message, format!("add a line `{key} = ...` to this section"))
            .of_empty_field();
    }
    if message.starts_with("invalid type") || message.starts_with("invalid value") {
        let fix = "put text in \"quotes\" and lists in [brackets]; numbers, true and false go bare";
        let message = match message.rsplit_once("expected ") {
            Some((found, "i64" | "u32")) => format!("{found}expected a whole number"),
            Some((found, "f64")) => format!("{found}expected a number"),
            Some((found, "a sequence")) => format!("{found}expected a list"),
            _ => message,
        };
        return Fault::new(message, fix).cause_in_forms("this is the wrong kind of thing for here, such as words where a whole number belongs").fix_in_forms("enter it again");
    }
    let fix = if message.contains("duplicate key") {
        "keep one of the two"
    } else if line.contains(CURLY) {
        "use straight quotes (\") around text, in place of curly ones"
    } else if line.contains('\\') {
        "write a backslash twice (\\\\)"
    } else {
        "write `name = \"text\"`, with every quote and bracket closed and \\\" for a quote inside text"
    };
    Fault::new(format!("syntax: {message}"), fix).made_by_hand()
}
