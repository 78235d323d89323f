//! How a place reads in a sentence, where "in" and its name would be wrong.

use crate::content::problem::Fault;
use serde::Serialize;

/// Such as "on the Isle of Skye".
#[derive(Clone, Default, Serialize)]
#[serde(transparent)]
pub struct Whereabouts(String);

impl Whereabouts {
    pub fn parse(typed: &str) -> Result<Self, Fault> {
        let (first, name) = typed.trim().split_once(' ').unwrap_or_default();
        match first.to_lowercase().as_str() {
            word @ ("in" | "on" | "at") => Ok(Self(format!("{word} {}", name.trim()))),
            _ => Err(Fault::not_a(
                typed,
                "a way to say where",
                "start it with in, on or at, like \"on the Isle of Skye\" or \"in the Cotswolds\"",
            )),
        }
    }

    /// For the names that leave no doubt.
    pub fn usual(name: &str) -> Option<Self> {
        let is_island = ["Isle of ", "Isles of "].iter().any(|start| name.starts_with(start));
        is_island.then(|| Self(format!("on the {name}")))
    }

    pub fn phrase(&self) -> &str {
        &self.0
    }

    /// Without the first word: "the Isle of Skye".
    pub fn name(&self) -> &str {
        self.0.split_once(' ').unwrap_or_default().1
    }
}

/// What comes before the "in " that `text` ends with.
pub fn before_in(text: &str) -> Option<&str> {
    text.strip_suffix("in ").filter(|before| !before.ends_with(char::is_alphanumeric))
}
