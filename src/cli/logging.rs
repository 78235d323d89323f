use super::args::LogFormat;
use super::log_limit::{self, LogLimit};
use std::io::{IsTerminal, stderr};
use tracing_subscriber::prelude::*;

pub fn start(format: LogFormat, level: tracing::Level) {
    let logs =
        tracing_subscriber::fmt().with_writer(stderr).with_max_level(level).with_target(false);
    // Reporting a failed write would panic, as the report goes to the same closed stream.
    let logs = logs.log_internal_errors(false);
    match format {
        LogFormat::Text => logs.with_ansi(stderr().is_terminal()).finish().with(LogLimit).init(),
        LogFormat::Json => logs.json().flatten_event(true).finish().with(LogLimit).init(),
    }
    // The server outlives a panic, so a request that caused one could otherwise fill the disk.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(error = panic.to_string(), "a thread panicked");
    }));
    if let Err(error) = log_limit::start_periods() {
        tracing::error!(%error, "each kind of line will stop at its limit until a restart");
    }
}

/// Content problems go to a person as `check` prints them, and to a collector as one event.
pub fn problems(format: LogFormat, problems: &crate::content::problem::Problems) {
    match format {
        _ if problems.is_empty() => {}
        LogFormat::Text => super::print::problems(problems),
        LogFormat::Json => tracing::warn!(%problems, "the content has problems"),
    }
}
