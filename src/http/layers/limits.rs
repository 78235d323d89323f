//! Refusals that cost no render. Each limit is well above real use.

use crate::http::error::HttpError;
use crate::site::address::Query;
use axum::extract::Request;
use axum::http::{Method, Version, header};
use axum::response::{IntoResponse, Response};

/// RFC 9112 section 3 asks for at least 8,000 bytes.
const LONGEST_URL: usize = 8192;
/// Room for the longest address to come back as a `Referer`, beside a domain's cookies.
const MOST_HEADER_BYTES: usize = 32 * 1024;
/// In characters. Search boxes stop at the same length.
pub const LONGEST_SEARCH: usize = 200;

pub fn check_request(request: &mut Request) -> Result<(), Response> {
    let headers = request.headers();
    let header_bytes: usize =
        headers.iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    let hosts = headers.get_all(header::HOST).iter().count();
    // RFC 9112 section 3.2. HTTP/1.0 had no `Host`.
    let error = if hosts > 1 || (hosts == 0 && request.version() == Version::HTTP_11) {
        HttpError::BadHost
    } else if request.uri().path_and_query().is_some_and(|url| url.as_str().len() > LONGEST_URL) {
        HttpError::UrlTooLong
    } else if header_bytes > MOST_HEADER_BYTES {
        HttpError::HeadersTooLarge
    } else if !matches!(*request.method(), Method::GET | Method::HEAD) {
        HttpError::MethodNotAllowed
    } else {
        return Ok(());
    };
    Err(error.into_response())
}

/// Checked once the page is known, since only the parameters that it reads count.
pub fn check_query(query: &Query) -> Result<(), HttpError> {
    match query.values().any(|text| text.chars().count() > LONGEST_SEARCH) {
        true => Err(HttpError::SearchTooLong),
        false => Ok(()),
    }
}
