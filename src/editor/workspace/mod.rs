//! The content folder with the owner's draft laid over it.

mod conflicts;
mod documents;
mod history;
mod merge;
mod moves;
mod publish;
mod records;
mod shared;
mod state;
mod store;

pub use shared::SharedWorkspace;
pub use state::Workspace;
