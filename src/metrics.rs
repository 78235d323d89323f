//! What the process counts, for Prometheus. No label holds anything that a visitor typed.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};
use std::sync::LazyLock;

type Outcomes = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, u16); 1], Counter>,
    pub cache_hits: Counter,
    pub cache_misses: Counter,
    pub render_seconds: Histogram,
    pub reloads_applied: Counter,
    pub reloads_refused: Counter,
    stale: Gauge,
}

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

impl Metrics {
    fn new() -> Self {
        let (cache, reloads) = (Outcomes::default(), Outcomes::default());
        let (requests, stale) = (Family::default(), Gauge::default());
        let render_seconds = Histogram::new(exponential_buckets(0.001, 2.0, 14));
        let mut registry = Registry::with_prefix("locksmith");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("cache_lookups", "Pages and their data asked for", cache.clone());
        let help = "Time in V8 for one render";
        registry.register_with_unit("render", help, Unit::Seconds, render_seconds.clone());
        registry.register("reloads", "Edits to the content", reloads.clone());
        let help = "1 while the content is broken and the last good site is served";
        registry.register("content_stale", help, stale.clone());
        let result = |family: &Outcomes, name| family.get_or_create_owned(&[("result", name)]);
        Self {
            cache_hits: result(&cache, "hit"),
            cache_misses: result(&cache, "miss"),
            reloads_applied: result(&reloads, "applied"),
            reloads_refused: result(&reloads, "refused"),
            registry,
            requests,
            render_seconds,
            stale,
        }
    }

    pub fn count_request(&self, status: u16) {
        self.requests.get_or_create(&[("status", status)]).inc();
    }

    /// In the OpenMetrics text format.
    pub fn report(&self, is_stale: bool) -> String {
        self.stale.set(is_stale.into());
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }
}
