//! Bounds the log. Each place in the code may write so many lines in a period, and the rest are counted.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tracing::callsite::Identifier;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

const PERIOD: Duration = Duration::from_secs(10);
const LINES_OF_A_KIND: u64 = 30;

static KINDS: LazyLock<Mutex<HashMap<Identifier, Kind>>> = LazyLock::new(Mutex::default);

struct Kind {
    message: String,
    level: Level,
    lines: u64,
}

pub struct LogLimit;

impl<S: Subscriber> Layer<S> for LogLimit {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        let level = *event.metadata().level();
        // Whoever asks for `debug` wants every request.
        if level >= Level::DEBUG {
            return true;
        }
        let mut kinds = kinds();
        let first = || Kind { message: message_of(event), level, lines: 0 };
        let kind = kinds.entry(event.metadata().callsite()).or_insert_with(first);
        kind.lines += 1;
        kind.lines <= LINES_OF_A_KIND
    }
}

pub fn start_periods() -> std::io::Result<()> {
    let periods = || {
        loop {
            std::thread::sleep(PERIOD);
            end_period();
        }
    };
    std::thread::Builder::new().name("log".into()).spawn(periods).map(drop)
}

/// Logs how many lines of each kind were left out, at their own level so that the count is seen.
pub fn end_period() {
    let ended = std::mem::take(&mut *kinds());
    for Kind { message: kind, level, lines } in ended.into_values() {
        let count = lines.saturating_sub(LINES_OF_A_KIND);
        match level {
            _ if count == 0 => {}
            Level::ERROR => tracing::error!(kind, count, "lines were left out"),
            Level::WARN => tracing::warn!(kind, count, "lines were left out"),
            _ => tracing::info!(kind, count, "lines were left out"),
        }
    }
}

fn message_of(event: &Event) -> String {
    let mut message = String::new();
    event.record(&mut |field: &Field, value: &dyn Debug| {
        if field.name() == "message" {
            message = format!("{value:?}");
        }
    });
    message
}

fn kinds() -> MutexGuard<'static, HashMap<Identifier, Kind>> {
    KINDS.lock().unwrap_or_else(PoisonError::into_inner)
}
