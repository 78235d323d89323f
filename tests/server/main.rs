//! The real binary, driven from outside: over HTTP, with real V8, and through its command line.
//! One test binary, because each would link V8 again.
#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

mod addresses;
mod any_address;
mod caching;
mod check;
mod command_line;
mod editing;
mod encodings;
mod export;
mod failures;
mod format_1;
mod go_live;
mod headers;
mod images;
mod large_bodies;
mod lifecycle;
mod limits;
mod listings;
mod logs;
mod markup;
mod redirects;
mod sample_content;
mod saved_files;
mod streaming;
mod support;
mod watch;
