//! The security headers, on every response.

use crate::site::{Site, headers};
use axum::response::Response;

/// Marks a page that has styles of its own, by their place in `Policies::of_pages`.
#[derive(Clone)]
pub struct PagePolicy(pub usize);

pub fn set(response: &mut Response, site: &Site) {
    let own =
        response.extensions().get::<PagePolicy>().and_then(|it| site.policies.of_pages.get(it.0));
    for (name, value) in headers::security(own.unwrap_or(&site.policies.general)) {
        response.headers_mut().insert(name, value);
    }
}
