//! What the terminal and the editor say differently.

use crate::content::message::Part;
use crate::content::problem::Fault;

/// Words a fault for the reader, to end a sentence.
pub type SayFault<'a> = &'a mut dyn FnMut(&Fault) -> String;

pub const fn term(manual: &'static str, editor: &'static str) -> Part {
    Part::Term { manual, editor }
}

pub const PUBLISH: Part = term("remove its `draft` line", "stop hiding it");
pub const REDIRECTS: Part = term("redirects.csv", "your list of redirects");
pub const ROW: Part = term("row", "redirect");
pub const ADD_REDIRECT: Part = term("Add a row to redirects.csv", "Add a redirect");
pub const ADD_DOWNLOAD: Part = term("put it in files/", "add it to your downloads");
pub const FAILS: Part = term("would fail `check`", "would have mistakes");
