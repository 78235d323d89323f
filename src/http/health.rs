use super::reply::{self, Freshness};
use crate::site::Site;
use crate::site::address::Address;
use axum::http::StatusCode;
use axum::response::Response;

/// Renders the home page afresh, since a cached copy would say nothing about V8.
pub async fn report(site: &Site) -> Response {
    let (status, text) = match site.render_whole(Address::of_path("/")).await {
        Some((200, _)) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "cannot render\n"),
    };
    reply::new(status, reply::TEXT, Freshness::Never, text)
}

/// Development pages poll this, and reload when it changes.
pub fn version(site: &Site) -> Response {
    reply::new(StatusCode::OK, reply::TEXT, Freshness::Never, site.version.clone())
}
