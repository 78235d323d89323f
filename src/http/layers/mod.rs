//! What every request passes through.

mod current_site;
pub mod error_page;
pub mod limits;
mod panic;
mod redirects;
mod security_headers;
mod trace;
pub mod turns;

use crate::metrics::METRICS;
use crate::site::reload::CurrentSite;
use axum::Router;
use axum::middleware::from_fn;
use axum::response::Response;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::TraceLayer;
use tower_http::validate_request::ValidateRequestHeaderLayer;

/// Outermost first.
pub fn apply(routes: Router, site: CurrentSite) -> Router {
    let outer = ServiceBuilder::new()
        .map_response(count)
        .map_request(current_site::attach(site.clone()))
        .map_response(error_page::fill(site))
        .layer(from_fn(turns::queue))
        .layer(from_fn(security_headers::add));
    let inner = ServiceBuilder::new()
        .layer(CatchPanicLayer::custom(panic::respond))
        .layer(ValidateRequestHeaderLayer::custom(limits::Limits))
        .layer(ValidateRequestHeaderLayer::custom(redirects::Redirects));
    // Tracing times and wraps each response, even when it logs nothing.
    if tracing::enabled!(tracing::Level::DEBUG) {
        // A failure is logged where its cause is known.
        let trace = TraceLayer::new_for_http().make_span_with(trace::span).on_failure(());
        routes.layer(outer.layer(trace).layer(inner))
    } else {
        routes.layer(outer.layer(inner))
    }
}

fn count(response: Response) -> Response {
    METRICS.count_request(response.status().as_u16());
    response
}
