//! The security headers, on every response.

use crate::site::{Site, headers};
use axum::response::Response;

pub fn set(response: &mut Response, site: &Site) {
    for (name, value) in headers::security(&site.policy) {
        response.headers_mut().insert(name, value);
    }
}
