//! The real binary, driven from outside: over HTTP, with real V8, and through its command line.
//! What needs neither a socket nor a process is tested in `src/http/tests/`.
//! One test binary, because each would link V8 again.
#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

mod check;
mod clock;
mod closures;
mod command_line;
mod connections;
mod editing;
mod editor;
mod export;
mod facts;
mod failures;
mod fields;
mod firms;
mod format_1;
mod go_live;
mod go_live_facts;
mod go_live_findings;
mod go_live_questions;
mod hosts;
mod images;
mod import;
mod junk;
mod lifecycle;
mod location;
mod logs;
mod look;
mod markdown;
mod markup;
mod merge_conflicts;
mod metrics;
mod outside_services;
mod prices_in_prose;
mod privacy;
mod public_files;
mod queries;
mod redirects;
mod released;
mod right_now;
mod sample_content;
mod saved_files;
mod search_engines;
mod starters;
mod state;
mod streaming;
mod support;
mod watch;
