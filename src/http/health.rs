use super::error::HttpError;
use super::reply::{self, Freshness};
use super::{AppState, pages};
use crate::site::Site;
use crate::site::address::Address;
use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use std::sync::Arc;

/// Renders the home page afresh, since a cached copy would say nothing about V8.
pub async fn report(Extension(site): Extension<Arc<Site>>) -> Response {
    let (status, text) = match site.render_whole(Address::of_path("/")).await {
        Some((200, _)) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "cannot render\n"),
    };
    reply::new(status, reply::TEXT, Freshness::Never, text)
}

/// Development pages poll this, and reload when it changes.
pub async fn version(
    State(state): State<AppState>,
    Extension(site): Extension<Arc<Site>>,
    request: Request,
) -> Result<Response, HttpError> {
    if !site.reloads_pages {
        return pages::not_found(&state, &site, &request.into_parts().0).await;
    }
    Ok(reply::new(StatusCode::OK, reply::TEXT, Freshness::Never, site.version.clone()))
}
