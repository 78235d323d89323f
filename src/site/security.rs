//! The headers that go on every response.

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const FIXED: [(&str, &str); 6] = [
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "strict-origin-when-cross-origin"),
    // Browsers ignore this over plain HTTP (RFC 6797 section 8.1), so it is safe to send always.
    ("strict-transport-security", "max-age=31536000"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// The one inline stylesheet is allowed by its hash. Nothing else inline is.
pub fn headers(stylesheet: &str) -> HeaderMap {
    let hash = BASE64_STANDARD.encode(Sha256::digest(stylesheet));
    let policy = format!(
        "default-src 'self'; style-src 'sha256-{hash}'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    let policy = HeaderValue::try_from(policy).expect("the policy is ASCII");
    let fixed =
        FIXED.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value)));
    [(header::CONTENT_SECURITY_POLICY, policy)].into_iter().chain(fixed).collect()
}
