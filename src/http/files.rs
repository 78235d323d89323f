//! Scripts, the font, images and the sitemap.

use super::failure::Failure;
use super::reply::{self, Freshness};
use super::{conditional, negotiate};
use crate::compress::Encoding;
use crate::site::Site;
use crate::site::resources::LazyImage;
use crate::site::stored::Stored;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::Response;
use std::sync::Arc;
use tokio::sync::Semaphore;

/// A decoded phone photo takes up to 200 MB, so few are converted at once.
static CONVERSIONS: Semaphore = Semaphore::const_new(2);

pub fn send(site: &Site, request: &Parts, stored: &Arc<Stored>, freshness: Freshness) -> Response {
    let path = request.uri.path();
    let etag = conditional::etag(&site.version, path);
    if let Some(response) = conditional::not_modified(&request.headers, &etag, true, freshness) {
        return response;
    }
    let is_compressed = [".jpg", ".png", ".woff2"].iter().any(|ending| path.ends_with(ending));
    let encoding =
        if is_compressed { Encoding::Identity } else { negotiate::encoding(&request.headers) };
    let mut response = reply::stored(stored, encoding, reply::content_type(path), freshness);
    response.headers_mut().insert(header::ETAG, etag);
    response
}

pub async fn send_image(
    site: &Site,
    request: &Parts,
    image: &Arc<LazyImage>,
) -> Result<Response, Failure> {
    let stored = match image.ready() {
        Some(stored) => stored.clone(),
        None => convert(image.clone()).await.map_err(|error| {
            tracing::error!(path = request.uri.path(), error, "an image could not be made");
            Failure::Broken
        })?,
    };
    Ok(send(site, request, &stored, Freshness::Immutable))
}

async fn convert(image: Arc<LazyImage>) -> Result<Arc<Stored>, String> {
    let turn = CONVERSIONS.acquire().await;
    // The task holds the turn, as it carries on if the client leaves.
    let task = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        image.make()
    });
    task.await.map_err(|error| error.to_string())?.map_err(|fault| fault.cause)
}
