//! What the editor's server and its screens say to each other. `ui/editor/generated.ts` is made from it.

mod answers;
mod requests;
mod wire;

pub use answers::*;
pub use requests::*;
