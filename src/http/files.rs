//! Scripts, the font, images and the sitemap.

use super::error::HttpError;
use super::reply::{self, Freshness};
use super::visit::Visit;
use super::{conditional, negotiate, pages};
use crate::compress::Encoding;
use crate::site::resources::{LazyImage, Resource, version_of};
use crate::site::stored::Stored;
use axum::http::{StatusCode, header};
use axum::response::Response;
use std::sync::Arc;
use tokio::sync::{Semaphore, oneshot};

/// A decoded photo can take hundreds of megabytes, so few are converted at once.
static PHOTOS: Semaphore = Semaphore::const_new(2);
/// A queue of their own, so that the logo and icon never wait behind photos.
static URGENT: Semaphore = Semaphore::const_new(2);

/// A file whose address changes whenever its content does.
pub async fn hashed(visit: Visit) -> Result<Response, HttpError> {
    send(&visit, Freshness::Immutable).await
}

/// A file that browsers and crawlers ask for by a fixed name.
pub async fn well_known(visit: Visit) -> Result<Response, HttpError> {
    send(&visit, Freshness::Revalidate).await
}

pub async fn send(visit: &Visit, freshness: Freshness) -> Result<Response, HttpError> {
    let Visit { site, request, .. } = visit;
    let path = request.uri.path();
    let stored = match site.resources.get(path) {
        Some(Resource::Asset(stored) | Resource::Listing(stored)) => stored.clone(),
        Some(Resource::Image(image)) => convert(image).await.map_err(|error| {
            tracing::error!(path, error, "an image could not be made");
            HttpError::Internal
        })?,
        _ => return pages::not_found(visit).await,
    };
    let etag = conditional::etag(&version_of(&site.version, path));
    if let Some(response) = conditional::not_modified(&request.headers, &etag, true, freshness) {
        return Ok(response);
    }
    let content_type = reply::content_type(path);
    let encoding = match content_type {
        "image/jpeg" | "image/png" | "image/webp" | "font/woff2" => Encoding::Identity,
        _ => negotiate::encoding(&request.headers),
    };
    let mut response = reply::stored(StatusCode::OK, &stored, encoding, content_type, freshness);
    response.headers_mut().insert(header::ETAG, etag);
    Ok(response)
}

async fn convert(image: &Arc<LazyImage>) -> Result<Arc<Stored>, String> {
    if let Some(stored) = image.ready() {
        return Ok(stored.clone());
    }
    // Other requests for this picture wait here, where they take no place in the queue.
    let turn = image.turn.clone().lock_owned().await;
    let (reader, image) = (image.clone(), image.clone());
    if let Ok(Some(stored)) = tokio::task::spawn_blocking(move || reader.cached()).await {
        return Ok(stored);
    }
    let is_urgent = image.conversion.is_urgent();
    let place = if is_urgent { &URGENT } else { &PHOTOS }.acquire().await;
    let (sender, made) = oneshot::channel();
    // It holds the turn and the place, as it carries on if the client leaves.
    let work = move || {
        let _guards = (turn, place);
        if !is_urgent {
            crate::priority::lower(5);
        }
        let _ = sender.send(image.make());
    };
    // The runtime would wait for a blocking task at shutdown. Nothing waits for this thread.
    let thread = std::thread::Builder::new().name("convert".into()).spawn(work);
    thread.map_err(|error| error.to_string())?;
    made.await.map_err(|_| "the conversion panicked")?.map_err(|fault| fault.cause.to_string())
}
