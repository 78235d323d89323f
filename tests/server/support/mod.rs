mod checks;
mod client;
mod command;
mod content;
pub mod html;
mod response;
mod server;

pub use checks::*;
pub use client::Connection;
pub use command::{Outcome, binary, run, unprivileged};
pub use content::Content;
pub use response::Response;
pub use server::{Server, troubled_bundle};
