//! hyper answers a request that it cannot parse by itself, with a bare head.
//! This gives that answer the security headers and a page with the phone number.

use crate::http::App;
use crate::http::failure::Failure;
use crate::http::reply::HTML;
use bytes::Bytes;

/// The site's own refusals always have a page, so this marks hyper's.
const NO_BODY: &str = "content-length: 0\r\n";

/// The whole response to send, if `written` is one of hyper's refusals.
pub fn in_place_of(written: &[u8], app: &App) -> Option<Bytes> {
    let failure = match written.strip_prefix(b"HTTP/1.")?.get(2..5)? {
        b"400" => Failure::Malformed,
        b"414" => Failure::UrlTooLong,
        b"431" => Failure::HeadersTooLarge,
        _ => return None,
    };
    let (opening, closing) = str::from_utf8(written).ok()?.split_once(NO_BODY)?;
    let site = app.site.load();
    let page = failure.page(&site);
    let mut response = opening.to_owned();
    for (name, value) in &site.security_headers {
        response += &format!("{name}: {}\r\n", value.to_str().ok()?);
    }
    response += &format!("content-type: {HTML}\r\ncache-control: no-store\r\n");
    response += &format!("content-length: {}\r\n{closing}{page}", page.len());
    Some(response.into())
}
