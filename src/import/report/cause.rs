//! Why an export, or one file or page of it, cannot be read.

use crate::content::problem::Fault;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// In the file of this name.
    In(String, Box<Cause>),
    /// As the system or a library gave it.
    System(String),
    NotAFile,
    Empty,
    UnknownFormat,
    OwnFolder,
    DamagedZip(String),
    Over(Limit),
    Encoding {
        line: usize,
        fault: Box<Fault>,
    },
    Settings(Syntax),
    NotAnExport(Lookalike),
    Xml(XmlFault),
    ExpandsOver(Limit),
    MapsReviews,
    NoBusinessProfile,
    GoogleFile {
        line: usize,
        is_cut_short: bool,
    },
    NoColumn(&'static str),
    DamagedRecord(String),
    /// The import would leave this file of the site with this fault.
    WouldBreak(String, Box<Fault>),
}

impl Cause {
    pub fn system(error: impl ToString) -> Self {
        Self::System(error.to_string())
    }

    pub fn in_file(self, name: &str) -> Self {
        if matches!(self, Self::In(..)) { self } else { Self::In(name.into(), self.into()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Megabytes(u64),
    MarkdownKilobytes(usize),
    Files(usize),
    Items(usize),
    Lines(usize),
    Elements(usize),
    Levels(usize),
}

/// What is wrong with front matter or a configuration file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Syntax {
    Unclosed(String),
    NotATable,
    TooDeep(usize),
    TooLarge { megabytes: usize },
    Parser(String),
}

/// What is often given in place of a WordPress export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lookalike {
    WebPage,
    Feed,
    Sitemap,
    Database,
    Backup,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum XmlFault {
    CutShort,
    Entities,
    Over(Limit),
    Damaged { line: usize, error: String },
}
