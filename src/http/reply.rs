//! The parts that responses are built from.

use crate::compress::Encoding;
use crate::site::headers::IMMUTABLE;
use crate::site::stored::Stored;
use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::Response;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use std::sync::Arc;

pub const HTML: &str = "text/html; charset=utf-8";
pub const TEXT: &str = "text/plain; charset=utf-8";
pub const JSON: &str = "application/json";
/// Enough that no response's header map has to grow.
const MOST_HEADERS: usize = 16;

#[derive(Clone, Copy)]
pub enum Freshness {
    Never,
    Revalidate,
    Immutable,
}

pub fn bare(status: StatusCode, freshness: Freshness, body: impl Into<Body>) -> Response {
    let cache_control = match freshness {
        Freshness::Never => HeaderValue::from_static("no-store"),
        Freshness::Revalidate => HeaderValue::from_static("no-cache"),
        Freshness::Immutable => HeaderValue::from_static(IMMUTABLE),
    };
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    *response.headers_mut() = HeaderMap::with_capacity(MOST_HEADERS);
    response.headers_mut().insert(header::CACHE_CONTROL, cache_control);
    response
}

pub fn new(
    status: StatusCode,
    content_type: &'static str,
    freshness: Freshness,
    body: impl Into<Body>,
) -> Response {
    let mut response = bare(status, freshness, body);
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

/// A page for when there is no site to make one. Its words are our own, and are not escaped.
pub fn notice(status: StatusCode, title: &str, text: &str) -> Response {
    let page = format!(
        "<!doctype html><html lang=\"en-GB\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>{title}</title><body style=\"font:1.125rem/1.5 system-ui;background:#fbf8f1;color:#14242b\">\
         <main style=\"max-width:30rem;margin:4rem auto;padding:1rem\"><h1>{title}</h1><p>{text}</p></main>"
    );
    new(status, HTML, Freshness::Never, page)
}

pub fn stored(
    status: StatusCode,
    body: &Arc<Stored>,
    encoding: Encoding,
    content_type: &'static str,
    freshness: Freshness,
) -> Response {
    let mut response = new(status, content_type, freshness, body.encoded(encoding));
    set_encoding(&mut response, encoding);
    response
}

pub fn content_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("html") => HTML,
        Some("xml") => "application/xml",
        Some("txt") => TEXT,
        Some("svg") => "image/svg+xml",
        Some("jpg") => "image/jpeg",
        Some("webp") => "image/webp",
        // Browsers take a PNG as the favicon.
        Some("png" | "ico") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

pub fn set_encoding(response: &mut Response, encoding: Encoding) {
    let headers = response.headers_mut();
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    let name = match encoding {
        Encoding::Identity => return,
        Encoding::Gzip => "gzip",
        Encoding::Brotli => "br",
    };
    headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static(name));
}

/// The host in `target` is always the site's or the owner's choice, never the visitor's.
pub fn redirect(target: &str, query: &str) -> Response {
    let (address, fragment) = target.split_at(target.find('#').unwrap_or(target.len()));
    let joint = match query {
        "" => "",
        _ if address.contains('?') => "&",
        _ => "?",
    };
    let location = format!("{address}{joint}{query}{fragment}");
    let location = utf8_percent_encode(&location, CONTROLS).to_string();
    let location = HeaderValue::try_from(location).expect("it has been percent-encoded");
    // Revalidated, so that an owner can take back a mistaken redirect.
    let mut response = bare(StatusCode::MOVED_PERMANENTLY, Freshness::Revalidate, Body::empty());
    response.headers_mut().insert(header::LOCATION, location);
    response
}
