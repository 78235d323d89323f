//! All V8 code: a pool of isolates that run the app bundle and stream its pages.

mod bundle;
mod isolate;
mod loader;
mod ops;
mod output;
mod pool;
mod watchdog;

pub use bundle::Bundle;
pub use output::{Event, Events, Job};
pub use pool::{Busy, Limits, Pool};

use deno_core::{JsRuntime, v8};

/// Call once, on the main thread, before any pool starts.
pub fn start_v8() {
    // A render's garbage dies young. This is room for several renders between collections.
    v8::V8::set_flags_from_string("--min-semi-space-size=4 --max-semi-space-size=4");
    JsRuntime::init_platform(None);
}

pub fn v8_version() -> &'static str {
    v8::V8::get_version()
}
