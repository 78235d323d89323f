//! Pages and their data: from the cache where it has them, and otherwise streamed from V8.

use super::error::HttpError;
use super::layers::{limits, security_headers::PagePolicy, turns};
use super::reply::{self, Freshness};
use super::visit::Visit;
use super::{conditional, files, negotiate};
use crate::compress::Encoding;
use crate::metrics::METRICS;
use crate::render::{Busy, Event, Events, Shared};
use crate::site::Site;
use crate::site::address::{Address, read_query, tidy};
use crate::site::resources::{Cell, Resource};
use crate::site::stored::Stored;
use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::Response;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");
/// In characters. Enough to write a redirect from, where an address may be forty times as long.
const LONGEST_LOGGED_PATH: usize = 200;
/// How many of other requests' renders may come to nothing before a request queues its own.
const MOST_WAITS: usize = 3;
/// Too short for a person to mind, and it stops a flood from asking again at once.
const REFUSAL_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
struct Format {
    content_type: &'static str,
    freshness: Freshness,
}

const PAGE: Format = Format { content_type: reply::HTML, freshness: Freshness::Revalidate };
const DATA: Format = Format { content_type: reply::JSON, freshness: Freshness::Immutable };

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Cached,
    /// A listed address, under `--no-cache`.
    Uncached,
    Search,
}

impl Kind {
    fn listed(visit: &Visit) -> Self {
        if visit.caches_pages { Self::Cached } else { Self::Uncached }
    }
}

pub async fn page(visit: Visit) -> Result<Response, HttpError> {
    let Visit { site, request, .. } = &visit;
    let (path, raw_query) = (request.uri.path(), request.uri.query().unwrap_or_default());
    let resource = site.resources.get(path);
    // The owner names Search Console's file, so it can have no route of its own.
    if let Some(Resource::Listing(_)) = resource {
        return files::send(&visit, Freshness::Revalidate).await;
    }
    let Some(Resource::Page(page)) = resource else {
        // Only a listed page's own path is ever a target, so this cannot lead off the site.
        // A link shared in a message often takes the sentence's punctuation with it.
        let tidied = tidy(tidy(path).trim_end_matches(['.', ',', ')', ' ', '!', ';', ':']));
        return match site.resources.get(&tidied) {
            Some(Resource::Page(_)) => Ok(reply::redirect(&tidied, raw_query)),
            _ => not_found(&visit).await,
        };
    };
    let query = read_query(raw_query, &page.params);
    limits::check_query(&query)?;
    let unlisted;
    let (cell, kind) = match page.cells.get(&query) {
        Some(cell) => (cell, Kind::listed(&visit)),
        // A search gets a cell that lasts only as long as its request.
        None => {
            unlisted = Cell::new(&site.version, Address { path: path.to_owned(), query }, 200);
            (&unlisted, Kind::Search)
        }
    };
    let mut response = send(&visit, cell, kind, PAGE).await?;
    if let Some(styles) = page.styles {
        response.extensions_mut().insert(PagePolicy(styles));
    }
    Ok(response)
}

/// The JSON that client navigation loads.
pub async fn data(visit: Visit) -> Result<Response, HttpError> {
    let Some(Resource::Data(cell)) = visit.site.resources.get(visit.request.uri.path()) else {
        return not_found(&visit).await;
    };
    send(&visit, cell, Kind::listed(&visit), DATA).await
}

/// Unknown addresses share a few cached pages, so a flood of them costs no renders.
pub async fn not_found(visit: &Visit) -> Result<Response, HttpError> {
    let Visit { site, request, .. } = visit;
    let path = request.uri.path();
    if let Some(redirect) = site.wildcard_for(path) {
        let query = redirect.forwarded_query(request.uri.query().unwrap_or_default());
        return Ok(reply::redirect(&redirect.to, &query));
    }
    let end = path.char_indices().nth(LONGEST_LOGGED_PATH).map_or(path.len(), |(at, _)| at);
    tracing::info!(path = &path[..end], "not found");
    let cell = site.not_found.cell_for(path);
    cached_or_rendered(visit, cell, Kind::listed(visit), PAGE).await
}

async fn send(
    visit: &Visit,
    cell: &Arc<Cell>,
    kind: Kind,
    format: Format,
) -> Result<Response, HttpError> {
    let etag = conditional::etag(&cell.version);
    // A query can make a page a 404.
    let surely_exists = cell.address.query.is_empty();
    if let Some(response) =
        conditional::not_modified(&visit.request.headers, &etag, surely_exists, format.freshness)
    {
        return Ok(hit(response));
    }
    let mut response = cached_or_rendered(visit, cell, kind, format).await?;
    if response.status() == StatusCode::OK {
        response.headers_mut().insert(header::ETAG, etag);
    }
    Ok(response)
}

async fn cached_or_rendered(
    visit: &Visit,
    cell: &Arc<Cell>,
    kind: Kind,
    format: Format,
) -> Result<Response, HttpError> {
    let Format { content_type, freshness } = format;
    let encoding = negotiate::encoding(&visit.request.headers);
    let status_of = |code| StatusCode::from_u16(code).map_err(|_| HttpError::Internal);
    let started = Instant::now();
    let mut events = match find(&visit.site, cell, kind, encoding).await {
        Ok(Found::Stored(stored)) => {
            let response =
                reply::stored(status_of(cell.status)?, stored, encoding, content_type, freshness);
            return Ok(hit(response));
        }
        Ok(Found::Rendering(events)) => events,
        Err(Busy) => {
            tokio::time::sleep(REFUSAL_PAUSE).await;
            // Hundreds of pauses can end together.
            turns::wait().await;
            return Err(HttpError::Busy);
        }
    };
    METRICS.cache_misses.inc();
    let Some(Event::Status(code)) = events.recv().await else { return Err(HttpError::Internal) };

    let mut response = reply::new(status_of(code)?, content_type, freshness, stream(events));
    reply::set_encoding(&mut response, encoding);
    let timing = format!("render;dur={:.1}", started.elapsed().as_secs_f64() * 1000.0);
    let timing = HeaderValue::try_from(timing).expect("a number is ASCII");
    response.headers_mut().insert(SERVER_TIMING, timing);
    Ok(response)
}

fn hit(mut response: Response) -> Response {
    METRICS.cache_hits.inc();
    response.headers_mut().insert(SERVER_TIMING, HeaderValue::from_static("hit"));
    response
}

enum Found<'a> {
    Stored(&'a Arc<Stored>),
    Rendering(Events),
}

async fn find<'a>(
    site: &Site,
    cell: &'a Arc<Cell>,
    kind: Kind,
    encoding: Encoding,
) -> Result<Found<'a>, Busy> {
    let job = || cell.job(encoding, kind == Kind::Cached);
    if kind == Kind::Cached {
        cell.note_request();
    }
    let mut waits = 0;
    let events = loop {
        match (kind, cell.stored()) {
            (Kind::Search, _) => break site.pool.submit_search(job())?,
            (Kind::Cached, Some(stored)) => return Ok(Found::Stored(stored)),
            (Kind::Cached, None) if waits < MOST_WAITS => match site.pool.submit_shared(job())? {
                Shared::Started(events) => break events,
                Shared::InHand(mut ended) => drop(ended.changed().await),
            },
            (Kind::Cached | Kind::Uncached, _) => break site.pool.submit(job())?,
        }
        waits += 1;
    };
    Ok(Found::Rendering(events))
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
