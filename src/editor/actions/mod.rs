//! The handlers that do more than call the workspace.

mod body;
pub mod delete;
pub mod download;
pub mod draft;
pub mod import;
pub mod leftovers;
mod mentions;
mod pages;
mod relink;
pub mod rename;
pub mod revert;
pub mod starter;
pub mod upload;
pub mod uses;
