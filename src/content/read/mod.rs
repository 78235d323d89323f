//! From bytes, as people really save them, to parsed values that remember their lines and fields.

pub mod curly_quotes;
pub mod decode;
mod document;
pub mod encoding;
mod every_fault;
mod fields;
pub mod front_matter;
pub mod garbled;
mod lines;
pub mod merge_conflict;
pub mod table;
mod toml_syntax;
pub mod yaml;

pub use document::{Document, limit_mb};

pub type Text = toml::Spanned<String>;
/// A value that owners write in more than one way: `75` or `"£75"`, `2025-04-03` or `"03/04/2025"`.
pub type Scalar = toml::Spanned<toml::Value>;

/// Owners blank an optional value as often as they delete it.
pub fn given(field: &Option<Scalar>) -> Option<&Scalar> {
    field.as_ref().filter(|field| field.get_ref().as_str().is_none_or(|it| !it.trim().is_empty()))
}

/// For a value that takes the place of the firm's, and may take it away.
pub fn says_none(field: &Scalar) -> bool {
    field.get_ref().as_str().is_some_and(|it| it.trim().eq_ignore_ascii_case("none"))
}
