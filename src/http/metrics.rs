//! The app on `--metrics-listen`, which the public address knows nothing of.

use super::reply::{self, Freshness};
use crate::metrics::METRICS;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn router(is_stale: impl Fn() -> bool + Clone + Send + Sync + 'static) -> Router {
    let report = move || {
        let report = METRICS.report(is_stale());
        std::future::ready(reply::new(StatusCode::OK, OPEN_METRICS, Freshness::Never, report))
    };
    Router::new().route("/metrics", get(report))
}
