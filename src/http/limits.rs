//! Refusals that cost no render. Each limit is well above real use.

use super::failure::Failure;
use crate::site::address::Query;
use axum::http::Method;
use axum::http::request::Parts;

const LONGEST_URL: usize = 4096;
const MOST_HEADER_BYTES: usize = 16 * 1024;
/// In characters. The search boxes in `ui/components/SearchBox.tsx` stop at the same length.
const LONGEST_SEARCH: usize = 200;

pub fn check_request(request: &Parts) -> Result<(), Failure> {
    let header_bytes: usize =
        request.headers.iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    if request.uri.path_and_query().is_some_and(|url| url.as_str().len() > LONGEST_URL) {
        Err(Failure::UrlTooLong)
    } else if header_bytes > MOST_HEADER_BYTES {
        Err(Failure::HeadersTooLarge)
    } else if !matches!(request.method, Method::GET | Method::HEAD) {
        Err(Failure::MethodNotAllowed)
    } else {
        Ok(())
    }
}

pub fn check_query(query: &Query) -> Result<(), Failure> {
    match query.values().any(|text| text.chars().count() > LONGEST_SEARCH) {
        true => Err(Failure::SearchTooLong),
        false => Ok(()),
    }
}
