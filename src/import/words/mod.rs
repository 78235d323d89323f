//! The report's sentences, for the terminal and the editor alone. Each match is exhaustive, and a
//! `Part::Term` holds whatever the two say differently.

mod causes;
mod names;
mod notes;
mod reasons;
mod terms;

pub use causes::cause;
pub use names::{formats, kind, subject, topic};
pub use notes::note;
pub use reasons::{draft_reason, reason};
