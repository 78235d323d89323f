//! The owner's `files/`: streamed from the disk, whole or by range.

use super::error::HttpError;
use super::reply::{self, Freshness};
use super::visit::Visit;
use super::{conditional, pages};
use crate::site::files::PublicFile;
use axum::body::Body;
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use bytes::Bytes;
use futures_util::stream;
use std::io::{self, Read};
use std::ops::Range;
use tokio::task::spawn_blocking;

const CHUNK: u64 = 64 * 1024;

pub async fn file(visit: Visit) -> Result<Response, HttpError> {
    let (files, path) = (&visit.site.files, visit.request.uri.path());
    let Some(file) = files.get(path) else {
        return match files.meant_by(path) {
            Some(meant) => Ok(reply::redirect(&meant.address(), "")),
            None => pages::not_found(&visit).await,
        };
    };
    let (file, address) = (file.clone(), path.to_owned());
    let sent = spawn_blocking(move || send(&file, &visit.request)).await;
    sent.map_err(io::Error::from).flatten().map_err(|error| {
        tracing::error!(path = address, %error, "a file could not be read");
        HttpError::Internal
    })
}

fn send(public: &PublicFile, request: &Parts) -> io::Result<Response> {
    let etag = conditional::etag(&public.version()?);
    let freshness = Freshness::Revalidate;
    if let Some(response) = conditional::not_modified(&request.headers, &etag, true, freshness) {
        return Ok(response);
    }
    let size = public.size()?;
    let (status, part, range) = match wanted_part(request, size) {
        None => (StatusCode::OK, 0..size, None),
        Some(part) if part.is_empty() => {
            (StatusCode::RANGE_NOT_SATISFIABLE, 0..0, Some("*".to_owned()))
        }
        Some(part) => {
            let range = format!("{}-{}", part.start, part.end - 1);
            (StatusCode::PARTIAL_CONTENT, part, Some(range))
        }
    };
    let length = part.end - part.start;
    let body = streamed(public.open_at(part.start)?.take(length));
    let mut response = reply::bare(status, freshness, body);
    let headers = response.headers_mut();
    if let Some(range) = range {
        let range = HeaderValue::try_from(format!("bytes {range}/{size}"));
        headers.insert(header::CONTENT_RANGE, range.map_err(io::Error::other)?);
    }
    headers.insert(header::ACCEPT_RANGES, HeaderValue::from_static("bytes"));
    headers.insert(header::CONTENT_LENGTH, length.into());
    // The `ETag` is the one validator, since replicas' copies differ in their times.
    headers.insert(header::ETAG, etag);
    headers.insert(header::CONTENT_TYPE, content_type(&public.name));
    Ok(response)
}

/// `None` for the whole file, which also answers several ranges or a malformed one.
/// Empty for a range that lies outside the file.
fn wanted_part(request: &Parts, size: u64) -> Option<Range<u64>> {
    // A weak `ETag` never satisfies `If-Range` (RFC 9110 section 13.1.5).
    if size == 0 || request.headers.contains_key(header::IF_RANGE) {
        return None;
    }
    let asked = request.headers.get(header::RANGE)?.to_str().ok()?;
    let asked = http_range_header::parse_range_header(asked).ok();
    match asked.filter(|asked| asked.ranges.len() == 1)?.validate(size).as_deref() {
        Ok([range]) => Some(*range.start()..range.end() + 1),
        _ => Some(0..0),
    }
}

pub fn streamed(reader: impl Read + Send + 'static) -> Body {
    Body::from_stream(stream::try_unfold(reader, |mut reader| async move {
        let read = move || -> io::Result<_> {
            let mut chunk = Vec::with_capacity(CHUNK as usize);
            reader.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
            Ok((!chunk.is_empty()).then(|| (Bytes::from(chunk), reader)))
        };
        spawn_blocking(read).await?
    }))
}

fn content_type(name: &str) -> HeaderValue {
    let guess = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if guess.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    HeaderValue::try_from(format!("{guess}{charset}")).expect("a media type is ASCII")
}
