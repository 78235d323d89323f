//! What is wrong with a content folder, in words that its owner can act on.

use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The site cannot be served or exported.
    Error,
    /// Fails `check` and is printed at start-up, but never stops `serve` or `export`.
    /// For whatever could newly fault a folder that has run: a passing date, or a new check.
    FailsCheck,
    Warning,
}

/// Names a fault that the program acts on, so that nothing need read its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    MergeConflict,
}

/// A cause and its fix, not yet tied to a place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub cause: String,
    pub fix: String,
    /// For the editor, where the words above speak of files or syntax. It turns a file, field or
    /// placeholder that is quoted in backticks or braces into what the owner calls it.
    pub cause_in_forms: Option<String>,
    pub fix_in_forms: Option<String>,
    pub code: Option<Code>,
}

impl Fault {
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        let (cause, fix) = (cause.into(), fix.into());
        Self { cause, fix, cause_in_forms: None, fix_in_forms: None, code: None }
    }

    pub fn with_code(self, code: Code) -> Self {
        Self { code: Some(code), ..self }
    }

    pub fn cause_in_forms(self, cause: impl Into<String>) -> Self {
        Self { cause_in_forms: Some(cause.into()), ..self }
    }

    pub fn fix_in_forms(self, fix: impl Into<String>) -> Self {
        Self { fix_in_forms: Some(fix.into()), ..self }
    }

    pub fn of_empty_field(self) -> Self {
        self.cause_in_forms("").fix_in_forms("fill this in")
    }

    /// No form can cause this fault, or mend it.
    pub fn made_by_hand(self) -> Self {
        self.cause_in_forms(
            "this was changed outside the editor, in a way that the site cannot read",
        )
        .fix_in_forms("ask whoever changed it to put it right")
    }

    /// A name that is not among `known`, with the nearest one as the fix where there is one.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const MOST_LISTED: usize = 30;
        let known: Vec<&str> = known.into_iter().collect();
        let fix = match nearest(name, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None if known.is_empty() || known.len() > MOST_LISTED => "correct or remove it".into(),
            None => format!("remove it, or use one of: {}", known.join(", ")),
        };
        Self::new(format!("unknown {what} `{name}`"), fix)
    }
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

/// Every problem found, in order of file and line.
#[derive(Clone, Debug, Default)]
pub struct Problems(BTreeSet<(Place, Severity, Fault)>);

impl Problems {
    pub fn add(&mut self, severity: Severity, place: Place, fault: Fault) {
        self.0.insert((place, severity, fault));
    }

    pub fn error(&mut self, place: Place, fault: Fault) {
        self.add(Severity::Error, place, fault);
    }

    pub fn warn(&mut self, place: Place, fault: Fault) {
        self.add(Severity::Warning, place, fault);
    }

    /// The value, or `None` once its fault is recorded as an error.
    pub fn accept<T>(&mut self, place: Place, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.error(place, fault)).ok()
    }

    /// Adds `others`, with none of them bad enough to stop the site.
    pub fn add_softened(&mut self, others: Self) {
        for (place, severity, fault) in others.0 {
            self.add(severity.max(Severity::FailsCheck), place, fault);
        }
    }

    pub fn has(&self, code: Code) -> bool {
        self.0.iter().any(|(.., fault)| fault.code == Some(code))
    }

    /// Turns every problem with this code into an error.
    pub fn make_errors(&mut self, code: Code) {
        let raise = |(place, severity, fault): (Place, Severity, Fault)| {
            (place, if fault.code == Some(code) { Severity::Error } else { severity }, fault)
        };
        self.0 = std::mem::take(&mut self.0).into_iter().map(raise).collect();
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Place, Severity, Fault)> {
        self.0.iter()
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.0.iter().filter(|entry| entry.1 == severity).count()
    }

    pub fn has_error_in(&self, file: &str) -> bool {
        let before_file = (Place::new(file, 0), Severity::Error, Fault::new("", ""));
        let mut in_file = self.0.range(before_file..).take_while(|(place, ..)| place.file == file);
        in_file.any(|(_, severity, _)| *severity == Severity::Error)
    }

    /// Whether this line and field already stop the site, so that a second message would be noise.
    pub fn has_error_at(&self, place: &Place) -> bool {
        let first = self.0.range((place.clone(), Severity::Error, Fault::new("", ""))..).next();
        first.is_some_and(|(at, severity, _)| at == place && *severity == Severity::Error)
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
                Severity::Error | Severity::FailsCheck => "error",
                Severity::Warning => "warning",
            };
            let (file, cause) = (printable(&place.file), printable(&fault.cause));
            writeln!(out, "{file}:{}: {label}: {cause}", place.line)?;
            writeln!(out, "  fix: {}", printable(&fault.fix))?;
            if !place.field.is_empty() {
                writeln!(out, "  field: {}", printable(&place.field))?;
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
