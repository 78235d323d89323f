//! The security headers, on every response.

use crate::site::{Site, headers};
use axum::Extension;
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use std::sync::Arc;

/// Marks a page that has styles of its own, by their place in `Policies::of_pages`.
#[derive(Clone)]
pub struct PagePolicy(pub usize);

pub async fn add(Extension(site): Extension<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    set(&mut response, &site);
    response
}

pub fn set(response: &mut Response, site: &Site) {
    let own =
        response.extensions().get::<PagePolicy>().and_then(|it| site.policies.of_pages.get(it.0));
    for (name, value) in headers::security(own.unwrap_or(&site.policies.general)) {
        response.headers_mut().insert(name, value);
    }
}
