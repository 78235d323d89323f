//! Requests that may be junk go through a few at a time, so that the site's own addresses overtake them.
//!
//! Without this, a visitor waits for every connection of a flood to be answered once. Nothing is
//! refused here, and a turn comes at once on a quiet server.

use crate::site::Site;
use axum::extract::Request;
use axum::http::Method;
use tokio::sync::Semaphore;

/// More would spread the cost of looking at the sockets, and keep a visitor waiting longer.
static TURNS: Semaphore = Semaphore::const_new(2);

pub fn may_be_junk(request: &Request, site: &Site) -> bool {
    request.method() != Method::GET
        || request.uri().query().is_some()
        || !site.resources.contains_key(request.uri().path())
}

pub async fn wait() {
    let _turn = TURNS.acquire().await;
    // Tokio first runs all else that is ready, and looks for new requests.
    tokio::task::yield_now().await;
}
