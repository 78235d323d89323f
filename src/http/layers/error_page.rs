//! Gives every `HttpError` a plain page, made without V8, that still has the phone number.

use super::security_headers;
use crate::http::error::HttpError;
use crate::site::reload::CurrentSite;
use axum::http::header;
use axum::response::Response;

/// Where the bundle's error page leaves room for the cause.
pub const CAUSE_MARKER: &str = "{{cause}}";

pub fn fill(site: CurrentSite) -> impl Fn(Response) -> Response + Clone {
    move |mut response| {
        if let Some(error) = response.extensions_mut().remove::<HttpError>() {
            let site = site.get();
            let page = site.error_page.replacen(CAUSE_MARKER, &error.to_string(), 1);
            // This site may be newer than the request's, and the policy must allow its stylesheet.
            security_headers::set(&mut response, &site);
            response.headers_mut().insert(header::CONTENT_LENGTH, page.len().into());
            *response.body_mut() = page.into();
        }
        response
    }
}
