//! Edits to a document's value: finding, merging and applying them. Nothing here touches a file.

mod diff;
mod edit;
mod identity;
mod list;
mod merge;
mod patched;

pub use diff::{diff, split};
pub use edit::Edit;
pub use identity::{is_alike, key_of};
pub use merge::merge;
pub use patched::{Applied, Patched, Recorded};
