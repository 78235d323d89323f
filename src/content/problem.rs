//! What is wrong with a content folder, in words that its owner can act on.

pub use super::fault::{Code, Fault, Owner, did_you_mean, nearest};

use super::confirmations::Question;
use super::message::Message;
use std::collections::{BTreeSet, HashSet};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: String,
    pub line: usize,
    /// Such as `phones.emergency`, `prices.job[1].amount`, `row[0].date` or `body`.
    /// Empty when the problem is with the file as a whole.
    pub field: String,
}

impl Place {
    pub fn new(file: &str, line: usize) -> Self {
        Self { file: file.to_owned(), line, field: String::new() }
    }

    /// The field `key` of this table or row.
    pub fn child(&self, key: &str) -> Self {
        let dot = if self.field.is_empty() { "" } else { "." };
        Self { field: format!("{}{dot}{key}", self.field), ..self.clone() }
    }

    /// The field `key` of the same table, for one that is missing and so has no line of its own.
    pub fn sibling(&self, key: &str) -> Self {
        let table = self.field.rsplit_once('.').map_or("", |(table, _)| table);
        Self { field: table.to_owned(), ..self.clone() }.child(key)
    }
}

/// The worst comes first. `docs/go-live.md` has the same table for owners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// The content cannot be shown, or is the sample firm's. No site is made of it.
    Error,
    /// Pages can be made, but are broken or would mislead. They replace no site, and only a server that has
    /// nothing else to serve starts with them.
    BlocksPublishing,
    /// A fact is wrong or missing. `check` fails, and the site stays up.
    FailsCheck,
    /// A question about words that the facts seem to contradict. Only `check` fails, until it is answered.
    Doubt,
    /// A question about what came with a starter, and may well be true. It stops nothing.
    Question,
    Warning,
}

impl Severity {
    pub fn is_question(self) -> bool {
        matches!(self, Self::Doubt | Self::Question)
    }

    pub fn fails_check(self) -> bool {
        self <= Self::Doubt
    }
}

/// Every problem found, in order of file and line.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Problems(BTreeSet<(Place, Severity, Fault)>);

impl Problems {
    pub fn add(&mut self, severity: Severity, place: Place, fault: Fault) {
        self.0.insert((place, severity, fault));
    }

    pub fn extend<'a>(&mut self, more: impl Iterator<Item = &'a (Place, Severity, Fault)>) {
        self.0.extend(more.cloned());
    }

    pub fn error(&mut self, place: Place, fault: Fault) {
        self.add(Severity::Error, place, fault);
    }

    pub fn block(&mut self, place: Place, fault: Fault) {
        self.add(Severity::BlocksPublishing, place, fault);
    }

    pub fn warn(&mut self, place: Place, fault: Fault) {
        self.add(Severity::Warning, place, fault);
    }

    /// Nothing but a question can be confirmed away.
    pub fn drop_answered(&mut self, confirmed: &HashSet<Question>) {
        self.0.retain(|(_, severity, fault)| {
            !(severity.is_question()
                && fault.question.as_ref().is_some_and(|it| confirmed.contains(it)))
        });
    }

    /// Why `check` fails, such as "2 error(s) and 1 question(s) to answer".
    pub fn tally(&self) -> String {
        match (self.count_from(Severity::FailsCheck), self.count(Severity::Doubt)) {
            (errors, 0) => format!("{errors} error(s)"),
            (0, doubts) => format!("{doubts} question(s) to answer"),
            (errors, doubts) => format!("{errors} error(s) and {doubts} question(s) to answer"),
        }
    }

    /// The value, or `None` once its fault is recorded as an error.
    pub fn accept<T>(&mut self, place: Place, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.error(place, fault)).ok()
    }

    pub fn block_publishing(&self) -> bool {
        self.count_from(Severity::BlocksPublishing) > 0
    }

    /// Those that are this bad, or worse.
    pub fn count_from(&self, severity: Severity) -> usize {
        self.0.iter().filter(|entry| entry.1 <= severity).count()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Place, Severity, Fault)> {
        self.0.iter()
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.0.iter().filter(|entry| entry.1 == severity).count()
    }

    pub fn has_error_in(&self, file: &str) -> bool {
        let mut in_file =
            self.from(Place::new(file, 0)).take_while(|(place, ..)| place.file == file);
        in_file.any(|(_, severity, _)| *severity <= Severity::BlocksPublishing)
    }

    /// Whether this line and field already block publishing, so that a second message would be noise.
    pub fn has_error_at(&self, place: &Place) -> bool {
        let first = self.from(place.clone()).next();
        first
            .is_some_and(|(at, severity, _)| at == place && *severity <= Severity::BlocksPublishing)
    }

    fn from(&self, place: Place) -> impl Iterator<Item = &(Place, Severity, Fault)> {
        let least = Fault::new(Message::default(), Message::default(), Owner::Same);
        self.0.range((place, Severity::Error, least)..)
    }

    pub fn forget(&mut self, file: &str) {
        self.0.retain(|(place, ..)| place.file != file);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, severity, fault) in &self.0 {
            let label = match severity {
                Severity::Error | Severity::BlocksPublishing | Severity::FailsCheck => "error",
                Severity::Doubt | Severity::Question => "question",
                Severity::Warning => "warning",
            };
            let (file, cause) = (printable(&place.file), printable(&fault.cause.to_string()));
            writeln!(out, "{file}:{}: {label}: {cause}", place.line)?;
            writeln!(out, "  fix: {}", printable(&fault.fix.to_string()))?;
            if !place.field.is_empty() {
                writeln!(out, "  field: {}", printable(&place.field))?;
            }
            if let Some(question) = fault.question.as_ref().filter(|_| severity.is_question()) {
                writeln!(out, "  or, if it is true, paste this at the end of site.toml:")?;
                question.lines().iter().try_for_each(|line| writeln!(out, "    {line}"))?;
            }
        }
        Ok(())
    }
}

/// Messages quote the owner's text, which must not steer the terminal or fill it.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 500;
    let shown = |letter: char| match letter.is_control() {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.chars().take(LONGEST).map(shown).collect()
}
