//! `[[confirmed]]` in `site.toml`: the owner's answers to the check's questions.

use super::form;
use super::read::Text;
use super::reader::one_line;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::HashSet;

/// Confirmation.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConfirmedFields {
    /// What is true.
    #[schemars(with = "form::Plain")]
    says: Text,
    /// What it was checked against. If this changes, you are asked again.
    #[schemars(with = "form::Plain")]
    despite: Text,
}

/// What a confirmation must repeat. It names no place, so that pages and items can move.
///
/// Owners keep both strings: rewording either has them asked again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Question {
    pub says: String,
    pub despite: String,
}

impl Question {
    pub fn new(says: &str, despite: &str) -> Self {
        let [says, despite] =
            [says, despite].map(|it| one_line(&it.replace(char::is_control, " ")));
        Self { says, despite }
    }

    /// The lines of TOML that confirm it.
    pub fn lines(&self) -> [String; 3] {
        let [says, despite] = [&self.says, &self.despite].map(|it| toml::Value::from(it.as_str()));
        ["[[confirmed]]".into(), format!("says = {says}"), format!("despite = {despite}")]
    }
}

/// They are no part of `Content`, so no page can show them.
pub fn read(fields: &[ConfirmedFields]) -> HashSet<Question> {
    fields.iter().map(|it| Question::new(it.says.get_ref(), it.despite.get_ref())).collect()
}
