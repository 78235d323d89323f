//! What became of every item in an export, for the terminal and for the editor.

use serde::Serialize;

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

impl Item {
    pub fn left_out(kind: &str, name: &str, why: impl Into<String>) -> Self {
        Self { kind: kind.into(), name: name.into(), outcome: Outcome::LeftOut { why: why.into() } }
    }
}
