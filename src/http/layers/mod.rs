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
use crate::site::Site;
use crate::site::reload::CurrentSite;
use axum::extract::Request;
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::{Extension, Router};
use std::sync::Arc;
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
        .layer(from_fn(in_turn_with_headers));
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

/// `from_fn` allocates for each request, so the two steps that need it share one.
async fn in_turn_with_headers(
    Extension(site): Extension<Arc<Site>>,
    request: Request,
    next: Next,
) -> Response {
    if turns::must_wait(&site, &request) {
        turns::wait().await;
    }
    let mut response = next.run(request).await;
    security_headers::set(&mut response, &site);
    response
}

fn count(response: Response) -> Response {
    METRICS.count_request(response.status().as_u16());
    response
}
