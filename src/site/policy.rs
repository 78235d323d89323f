//! The `Content-Security-Policy`, made once for each site.

use axum::http::HeaderValue;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// The one inline stylesheet is allowed by its hash. Nothing else inline is.
/// Counts may be sent to the origin of `counter`, and nothing may be loaded from it.
pub fn new(stylesheet: &str, counter: Option<&str>) -> HeaderValue {
    let hash = BASE64_STANDARD.encode(Sha256::digest(stylesheet));
    let counter = counter.and_then(|endpoint| url::Url::parse(endpoint).ok());
    let connect = counter
        .map(|url| format!("; connect-src 'self' {}", url.origin().ascii_serialization()))
        .unwrap_or_default();
    let policy = format!(
        "default-src 'self'{connect}; style-src 'sha256-{hash}'; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    HeaderValue::try_from(policy).expect("the policy is ASCII")
}
