//! Gives every `HttpError` a plain page, made without V8, that still has the phone number.

use crate::http::error::HttpError;
use crate::site::Site;
use axum::http::header;
use axum::response::Response;

/// Where the bundle's error page leaves room for the cause.
pub const CAUSE_MARKER: &str = "{{cause}}";

pub fn fill(response: &mut Response, site: &Site) {
    if let Some(error) = response.extensions_mut().remove::<HttpError>() {
        let page = site.error_page.replacen(CAUSE_MARKER, &error.to_string(), 1);
        response.headers_mut().insert(header::CONTENT_LENGTH, page.len().into());
        *response.body_mut() = page.into();
    }
}
