use super::args::LogFormat;
use std::io::{IsTerminal, stderr};

pub fn start(format: LogFormat, level: tracing::Level) {
    let logs =
        tracing_subscriber::fmt().with_writer(stderr).with_max_level(level).with_target(false);
    // Reporting a failed write would panic, as the report goes to the same closed stream.
    let logs = logs.log_internal_errors(false);
    match format {
        LogFormat::Text => logs.with_ansi(stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().flatten_event(true).init(),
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
