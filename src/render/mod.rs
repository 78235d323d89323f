//! All V8 code: a pool of isolates that run the app bundle and stream its pages.

mod bundle;
mod error;
mod isolate;
mod loader;
mod ops;
mod output;
mod pool;
mod queue;
mod seats;
mod watchdog;
mod worker;

pub use bundle::Bundle;
#[cfg(test)]
pub use bundle::BundleIndex;
pub use error::Error;
pub use output::{Event, Events, Job, OnFinish};
pub use pool::{Limits, ONE_WORKER, Pool};
pub use queue::{Busy, Shared};
pub use seats::share_isolates;

use deno_core::{JsRuntime, v8};

const V8_FLAGS: [&str; 5] = [
    // A render's garbage dies young. 4 MB holds several renders', and more only costs memory.
    "--min-semi-space-size=4",
    "--max-semi-space-size=4",
    // V8 would otherwise take some of it for long-lived, and let 40 MB pile up in each isolate.
    "--no-allocation-site-pretenuring",
    // Workers already fill the cores, so helper threads would only interrupt them.
    "--single-threaded-gc",
    // React's writer sees every kind of string that V8 has, which is more than the default 4.
    "--max-valid-polymorphic-map-count=12",
];

/// Call once. Pools must start on this thread or its descendants, which inherit V8's memory keys.
pub fn start_v8() {
    v8::V8::set_flags_from_string(&V8_FLAGS.join(" "));
    JsRuntime::init_platform(None);
}

pub fn v8_version() -> &'static str {
    v8::V8::get_version()
}
