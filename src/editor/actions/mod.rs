//! The handlers that do more than call the workspace.

mod body;
pub mod delete;
pub mod download;
pub mod draft;
pub mod import;
mod imported;
pub mod leftovers;
mod menus;
pub mod rename;
pub mod restore;
pub mod right_now;
pub mod starter;
pub mod todos;
mod unsay;
pub mod upload;
pub mod uses;
