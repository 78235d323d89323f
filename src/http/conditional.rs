//! `ETag` and 304 (RFC 9110 sections 8.8.3 and 13.1.2).

use super::reply::{self, Freshness};
use crate::compress::Encoding;
use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::Response;

/// Weak, since every encoding shares it.
pub fn etag(version: &str) -> HeaderValue {
    HeaderValue::try_from(["W/\"", version, "\""].concat()).expect("a digest is ASCII")
}

/// A 304, if the client already has this version. `*` matches only what is known to exist.
pub fn not_modified(
    request: &HeaderMap,
    etag: &HeaderValue,
    surely_exists: bool,
    freshness: Freshness,
) -> Option<Response> {
    let lists = request.get_all(header::IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
    let mut tags =
        lists.flat_map(|list| list.split(',')).map(|tag| tag.trim().trim_start_matches("W/"));
    let current = etag.as_bytes().strip_prefix(b"W/");
    tags.find(|tag| (*tag == "*" && surely_exists) || Some(tag.as_bytes()) == current)?;

    // Axum would give `Body::empty()` a length of 0, which is not the page's (RFC 9110 section 8.6).
    let body = Body::from_stream(futures_util::stream::empty::<std::io::Result<Vec<u8>>>());
    let mut response = reply::bare(StatusCode::NOT_MODIFIED, freshness, body);
    response.headers_mut().insert(header::ETAG, etag.clone());
    reply::set_encoding(&mut response, Encoding::Identity);
    Some(response)
}
