//! Output for a person. Unlike `println!`, these carry on when the reader has gone, as `head` does.

use std::fmt::Display;
use std::io::{Write, stderr, stdout};

pub fn line(text: impl Display) {
    let _ = writeln!(stdout(), "{text}");
}

pub fn error_line(text: impl Display) {
    let _ = writeln!(stderr(), "{text}");
}

pub fn problems(problems: &crate::content::problem::Problems) {
    let _ = write!(stderr(), "{problems}");
}
