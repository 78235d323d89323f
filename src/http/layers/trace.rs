//! Each request's status and time, at the `debug` level.

use axum::extract::Request;
use tracing::Span;

/// tower-http's own span has the query, and searches stay out of the log.
pub fn span(request: &Request) -> Span {
    tracing::debug_span!("request", method = %request.method(), path = request.uri().path())
}
