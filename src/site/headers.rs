//! The headers that the server sends, and that an export asks its host to send.

use super::manifest::Manifest;
use axum::http::{HeaderName, HeaderValue, header};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// `Cache-Control` for addresses that change whenever their content does.
pub const IMMUTABLE: &str = "public, max-age=31536000, immutable";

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

/// The content security policies of one site.
pub struct Policies {
    /// For whatever is not a listed page.
    pub general: HeaderValue,
    /// By `Manifest::page_styles`. Each is short, as it comes before the phone number.
    pub of_pages: Vec<HeaderValue>,
    /// For a static host, which sends the same with every page.
    pub of_all: HeaderValue,
}

impl Policies {
    pub fn new(
        Manifest { shared_styles, page_styles, .. }: &Manifest,
        counter: Option<&str>,
    ) -> Self {
        let with =
            |own: &[String]| content_security_policy(shared_styles.iter().chain(own), counter);
        Self {
            general: with(&[]),
            of_pages: page_styles.chunks(1).map(with).collect(),
            of_all: with(page_styles),
        }
    }
}

pub fn security(policy: &HeaderValue) -> impl Iterator<Item = (HeaderName, HeaderValue)> {
    std::iter::once((header::CONTENT_SECURITY_POLICY, policy.clone())).chain(FIXED.iter().cloned())
}

/// Inline styles are allowed by their hashes. Nothing else inline is.
/// Counts may be sent to the origin of `counter`, and nothing may be loaded from it.
fn content_security_policy<'a>(
    styles: impl Iterator<Item = &'a String>,
    counter: Option<&str>,
) -> HeaderValue {
    let hash = |css| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(css)));
    let hashes = String::from_iter(styles.map(hash));
    let counter = counter.and_then(|endpoint| url::Url::parse(endpoint).ok());
    let connect = counter
        .map(|url| format!("; connect-src 'self' {}", url.origin().ascii_serialization()))
        .unwrap_or_default();
    let policy = format!(
        "default-src 'self'{connect}; style-src{hashes}; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    HeaderValue::try_from(policy).expect("the policy is ASCII")
}
