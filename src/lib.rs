//! A UK locksmith's website: React, server-rendered by Rust in embedded V8.
//!
//! The command line is the interface. `docs/architecture.md` follows a request through the modules.

mod atomic;
mod cli;
mod compress;
mod content;
mod digest;
mod editor;
mod error;
mod export;
mod firms;
mod http;
mod images;
mod import;
mod memory;
mod metrics;
mod paths;
mod priority;
#[cfg(test)]
mod reference;
mod render;
mod site;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod typescript;

pub use cli::run;
