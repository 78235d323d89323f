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
use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::TraceLayer;
use tower_http::validate_request::ValidateRequestHeaderLayer;

/// Outermost first.
pub fn apply(routes: Router, site: CurrentSite) -> Router {
    let outer = ServiceBuilder::new().layer(from_fn_with_state(site, around));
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

/// One function, since each `from_fn` layer costs a request several allocations.
async fn around(State(current): State<CurrentSite>, mut request: Request, next: Next) -> Response {
    let site = current.get();
    if turns::may_be_junk(&request, &site) {
        turns::wait().await;
    }
    // Handlers and inner layers take the site from here.
    request.extensions_mut().insert(site.clone());
    let mut response = next.run(request).await;
    error_page::fill(&mut response, &site);
    security_headers::set(&mut response, &site);
    METRICS.count_request(response.status().as_u16());
    response
}

/// tower-http's own span has the query, and searches stay out of the log.
fn span(request: &Request) -> tracing::Span {
    tracing::debug_span!("request", method = %request.method(), path = request.uri().path())
}
