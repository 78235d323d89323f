//! Pages and their data: from the cache where it has them, and otherwise streamed from V8.

use super::failure::Failure;
use super::reply::{self, Freshness};
use super::{conditional, negotiate};
use crate::render::{Event, Events, Job};
use crate::site::Site;
use crate::site::address::Address;
use crate::site::resources::Cell;
use axum::body::Body;
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::Response;
use std::io;
use std::sync::Arc;
use std::time::Instant;

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

pub async fn listed(
    site: &Site,
    request: &Parts,
    address: Address,
    cell: Option<&Arc<Cell>>,
    freshness: Freshness,
) -> Result<Response, Failure> {
    let make_etag = || conditional::etag(&site.version, &address.to_string());
    let etag = cell.map_or_else(make_etag, |cell| cell.etag.get_or_init(make_etag).clone());
    // A query can make a page a 404.
    let surely_exists = address.query.is_empty();
    if let Some(mut response) =
        conditional::not_modified(&request.headers, &etag, surely_exists, freshness)
    {
        response.headers_mut().insert(SERVER_TIMING, HeaderValue::from_static("hit"));
        return Ok(response);
    }
    let content_type = reply::content_type(&address.path);
    let mut response = match cell.and_then(|cell| cell.stored.get()) {
        Some(stored) => {
            let encoding = negotiate::encoding(&request.headers);
            let mut response = reply::stored(stored, encoding, content_type, freshness);
            response.headers_mut().insert(SERVER_TIMING, HeaderValue::from_static("hit"));
            response
        }
        None => render(site, request, address, cell.cloned(), content_type, freshness).await?,
    };
    if response.status() == StatusCode::OK {
        response.headers_mut().insert(header::ETAG, etag);
    }
    Ok(response)
}

/// The bundle decides which of the not-found screens fits the path.
pub async fn not_found(site: &Site, request: &Parts) -> Result<Response, Failure> {
    let path = request.uri.path();
    tracing::info!(path, "not found");
    render(site, request, Address::of_path(path), None, reply::HTML, Freshness::Revalidate).await
}

async fn render(
    site: &Site,
    request: &Parts,
    address: Address,
    cell: Option<Arc<Cell>>,
    content_type: &'static str,
    freshness: Freshness,
) -> Result<Response, Failure> {
    let (started, encoding) = (Instant::now(), negotiate::encoding(&request.headers));
    let keep = cell.map(|cell| Box::new(move |body| cell.fill(body)) as Box<_>);
    let mut events =
        site.pool.submit(Job { path: address.path, query: address.query, encoding, keep })?;
    let Some(Event::Status(status)) = events.recv().await else { return Err(Failure::Broken) };
    let status = StatusCode::from_u16(status).map_err(|_| Failure::Broken)?;

    let mut response = reply::new(status, content_type, freshness, stream(events));
    reply::set_encoding(&mut response, encoding);
    let timing = format!("render;dur={:.1}", started.elapsed().as_secs_f64() * 1000.0);
    response
        .headers_mut()
        .insert(SERVER_TIMING, HeaderValue::try_from(timing).expect("a number is ASCII"));
    Ok(response)
}

/// An error here makes hyper drop the connection, so a part of a page is never taken for the whole.
fn stream(mut events: Events) -> Body {
    Body::from_stream(futures_util::stream::poll_fn(move |context| {
        events.poll_recv(context).map(|event| match event {
            Some(Event::Chunk(bytes)) => Some(Ok(bytes)),
            Some(Event::End) => None,
            Some(Event::Status(_)) | None => Some(Err(io::Error::other("the render failed"))),
        })
    }))
}
