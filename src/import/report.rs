//! What became of every item in an export, for the terminal and for the editor.

use serde::Serialize;

// The words by which the notes that matter most are known.
pub const NOWHERE: &str = "this old address leads nowhere";
pub const CONTRADICTS: &str = "Before going live";
pub const MISSING: &str = " is missing: ";
pub const FORM: &str = "a form ";

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// What the export was taken for, such as "a WordPress export".
    pub format: String,
    pub items: Vec<Item>,
    /// What needs a human eye.
    pub notes: Vec<Note>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    /// In the singular, such as "article", "review" or "menu item".
    pub kind: String,
    /// What the owner knows it by.
    pub name: String,
    pub outcome: Outcome,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "result", rename_all = "camelCase")]
pub enum Outcome {
    Imported {
        file: String,
    },
    Draft {
        file: String,
        why: String,
    },
    /// An earlier import brought it.
    AlreadyHere,
    LeftOut {
        why: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    /// A file of the content folder, or an old address.
    pub about: String,
    /// What is the matter, and what to do about it.
    pub text: String,
}

impl Report {
    /// How many notes there are of each kind that costs customers, worst first.
    pub fn most_pressing(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let kinds = [
            ("prices, numbers and claims that differ from your facts", CONTRADICTS),
            ("old addresses that lead nowhere", NOWHERE),
            ("forms that were left out", FORM),
            ("missing pictures", MISSING),
        ];
        let count = |words| self.notes.iter().filter(|note| note.text.contains(words)).count();
        kinds.map(|(kind, words)| (kind, count(words))).into_iter().filter(|(_, count)| *count > 0)
    }
}

impl Item {
    pub fn left_out(kind: &str, name: &str, why: impl Into<String>) -> Self {
        Self { kind: kind.into(), name: name.into(), outcome: Outcome::LeftOut { why: why.into() } }
    }
}
