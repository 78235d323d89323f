//! Puts right what one of the owner's changes has made untrue somewhere else, or confirms it as true.

mod apply;
mod confirm;
mod offer;
mod quoted;
mod text;

pub use apply::apply;
pub use confirm::confirm;
pub use offer::Mends;
