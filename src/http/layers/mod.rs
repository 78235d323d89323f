//! What every request passes through.

pub mod error_page;
pub mod limits;
mod redirects;
pub mod security_headers;
pub mod turns;

use super::error::HttpError;
use crate::metrics::METRICS;
use crate::site::reload::CurrentSite;
use axum::Router;
use axum::extract::Request;
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::TraceLayer;
use tower_http::validate_request::ValidateRequestHeaderLayer;

/// Outermost first.
pub fn apply(routes: Router, site: CurrentSite) -> Router {
    let outer = ServiceBuilder::new()
        .map_response(count)
        .map_request(attach(site.clone()))
        .map_response(error_page::fill(site))
        .layer(from_fn(turns::queue))
        .layer(from_fn(security_headers::add));
    let inner = ServiceBuilder::new()
        // The panic hook has already printed the message and its place.
        .layer(CatchPanicLayer::custom(|_| HttpError::Internal.into_response()))
        .layer(ValidateRequestHeaderLayer::custom(limits::check_request))
        .layer(ValidateRequestHeaderLayer::custom(redirects::follow));
    // Tracing times and wraps each response, even when it logs nothing.
    if tracing::enabled!(tracing::Level::DEBUG) {
        // A failure is logged where its cause is known.
        let trace = TraceLayer::new_for_http().make_span_with(span).on_failure(());
        routes.layer(outer.layer(trace).layer(inner))
    } else {
        routes.layer(outer.layer(inner))
    }
}

/// Handlers and inner layers take the site from the request's extensions.
fn attach(site: CurrentSite) -> impl Fn(Request) -> Request + Clone {
    move |mut request| {
        request.extensions_mut().insert(site.get());
        request
    }
}

/// tower-http's own span has the query, and searches stay out of the log.
fn span(request: &Request) -> tracing::Span {
    tracing::debug_span!("request", method = %request.method(), path = request.uri().path())
}

fn count(response: Response) -> Response {
    METRICS.count_request(response.status().as_u16());
    response
}
