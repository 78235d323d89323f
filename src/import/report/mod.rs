//! What became of every item in an export, as data. `import::words` has the sentences.

mod cause;
mod note;
mod reason;

pub use cause::{Cause, Limit, Lookalike, Syntax, XmlFault};
pub use note::{Note, Subject, Topic, Widget};
pub use reason::{DraftReason, Reason};

#[derive(Default)]
pub struct Report {
    /// What the export was taken for.
    pub formats: Vec<Format>,
    pub items: Vec<Item>,
    pub notes: Vec<(Subject, Note)>,
}

#[derive(Clone, Copy)]
pub enum Format {
    WordPress,
    Google,
    Trustpilot,
    Markdown,
    Redirects,
}

pub struct Item {
    pub kind: ItemKind,
    /// What the owner knows it by.
    pub name: String,
    pub outcome: Outcome,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKind {
    Article,
    Page,
    Review,
    Redirect,
    File,
    Category,
    Tag,
    Comment,
    Reply,
    Attachment,
    ShopOrder,
    /// By WordPress's name for its type.
    Other(String),
}

pub enum Outcome {
    Imported { file: String },
    Draft { file: String, why: DraftReason },
    AlreadyHere,
    LeftOut(Reason),
}

impl Item {
    pub fn left_out(kind: ItemKind, name: &str, why: Reason) -> Self {
        Self { kind, name: name.into(), outcome: Outcome::LeftOut(why) }
    }
}
