//! The headers that go on every response, and into an export's `_headers`.

use crate::site::Site;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::Response;

static FIXED: [(HeaderName, HeaderValue); 6] = [
    fixed(HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
    fixed(
        HeaderName::from_static("permissions-policy"),
        "camera=(), geolocation=(), microphone=()",
    ),
    fixed(header::REFERRER_POLICY, "strict-origin-when-cross-origin"),
    // Browsers ignore this over plain HTTP (RFC 6797 section 8.1), so it is safe to send always.
    fixed(header::STRICT_TRANSPORT_SECURITY, "max-age=31536000"),
    fixed(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    fixed(header::X_FRAME_OPTIONS, "DENY"),
];

const fn fixed(name: HeaderName, value: &'static str) -> (HeaderName, HeaderValue) {
    (name, HeaderValue::from_static(value))
}

pub fn set(response: &mut Response, site: &Site) {
    for (name, value) in of(site) {
        response.headers_mut().insert(name, value);
    }
}

pub fn of(site: &Site) -> impl Iterator<Item = (HeaderName, HeaderValue)> {
    std::iter::once((header::CONTENT_SECURITY_POLICY, site.policy.clone()))
        .chain(FIXED.iter().cloned())
}
