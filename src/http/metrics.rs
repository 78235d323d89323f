//! The app on `--metrics-listen`, which the public address knows nothing of.

use super::reply::{self, Freshness};
use crate::metrics::METRICS;
use crate::site::reload::CurrentSite;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn router(site: CurrentSite) -> Router {
    Router::new().route("/metrics", get(report)).with_state(site)
}

async fn report(State(site): State<CurrentSite>) -> Response {
    reply::new(StatusCode::OK, OPEN_METRICS, Freshness::Never, METRICS.report(site.is_stale()))
}
