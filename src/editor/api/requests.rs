//! What the screens ask. A few of these are answers too.

use super::answers::Example;
use super::wire::wire;
use crate::content::kind::Kind;
use crate::editor::edits::Edit;
use serde::de::IgnoredAny;
use serde_json::Value;
use std::collections::BTreeMap;

/// For an export, and as much again for a zip of its pictures.
pub const IMPORT_LIMIT_MB: u64 = 2000;

wire! {
    #[serde(from = "IgnoredAny")]
    pub struct Empty {}

    pub struct OfFile {
        pub file: String,
    }

    /// A misspelt field must not pass for "everything".
    #[serde(deny_unknown_fields)]
    pub struct OfChangeOrAll {
        #[cfg_attr(test, ts(optional))]
        pub change: Option<String>,
        /// The one whose changes the owner was shown.
        #[cfg_attr(test, ts(optional))]
        pub revision: Option<String>,
    }

    #[serde(deny_unknown_fields)]
    pub struct Undo {
        /// The step's.
        pub id: String,
        /// One of its changes, if not all.
        #[cfg_attr(test, ts(optional))]
        pub change: Option<String>,
    }

    pub struct OfItem {
        pub file: String,
        /// Such as `prices.job[1]`. Empty for the file as a whole.
        #[serde(default)]
        pub field: String,
    }

    pub struct OfStep {
        pub id: String,
    }

    pub struct OfRevision {
        pub revision: String,
    }

    pub struct OfExamples {
        pub examples: Vec<Example>,
    }

    /// A picture or a download, inside its folder.
    pub struct Named {
        pub name: String,
    }

    /// One thing that the owner did, by file.
    pub struct Edited {
        pub edits: BTreeMap<String, Vec<Edit>>,
    }

    /// A page that is no longer on the site, as a tab has it.
    pub struct Orphan {
        pub file: String,
        #[cfg_attr(test, ts(type = "Fields"))]
        pub value: Value,
    }

    pub struct NewPage {
        pub kind: Kind,
        pub title: String,
        #[cfg_attr(test, ts(type = "Fields"))]
        pub value: Value,
        /// What a tab calls its file until it knows, which later requests may use too.
        pub alias: Option<String>,
        /// What comes with it, such as a link in the menu.
        #[serde(default)]
        pub edits: BTreeMap<String, Vec<Edit>>,
    }

    pub struct NewAddress {
        pub file: String,
        #[cfg_attr(test, ts(optional))]
        pub suburb: Option<Suburb>,
        pub slug: String,
    }

    /// Two may share a name, and another tab may have changed their order.
    pub struct Suburb {
        pub index: usize,
        pub name: String,
    }

    pub struct Resolution {
        pub id: String,
        /// The other version, in place of the draft's.
        pub takes_other: bool,
    }

    pub struct Postponement {
        pub change: String,
        pub is_postponed: bool,
    }

    pub struct NewFile {
        pub to: UploadFolder,
        #[serde(default)]
        pub name: String,
    }

    pub enum UploadFolder {
        Images,
        Files,
    }

    pub struct ImportFile {
        pub part: ImportPart,
        /// Of the export that these are the pictures for.
        #[cfg_attr(test, ts(optional))]
        pub id: Option<String>,
        #[serde(default)]
        pub name: String,
    }

    pub enum ImportPart {
        Export,
        Uploads,
    }

    pub struct NewSite {
        pub starter: StarterName,
    }

    pub enum StarterName {
        #[serde(rename = "sole-trader")]
        SoleTrader,
        Branches,
        Auto,
        Shop,
        Sample,
        #[serde(other)]
        #[cfg_attr(test, ts(skip))]
        Unknown,
    }
}

impl From<IgnoredAny> for Empty {
    fn from(_: IgnoredAny) -> Self {
        Self {}
    }
}

impl From<()> for Empty {
    fn from((): ()) -> Self {
        Self {}
    }
}
