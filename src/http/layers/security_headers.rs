//! The security headers, on every response.

use crate::site::{Site, headers};
use axum::Extension;
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use std::sync::Arc;

pub async fn add(Extension(site): Extension<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    set(&mut response, &site);
    response
}

pub fn set(response: &mut Response, site: &Site) {
    for (name, value) in headers::security(&site.policy) {
        response.headers_mut().insert(name, value);
    }
}
