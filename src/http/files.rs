//! Scripts, the font, images and the sitemap.

use super::error::HttpError;
use super::reply::{self, Freshness};
use super::{AppState, conditional, negotiate, pages};
use crate::compress::Encoding;
use crate::site::Site;
use crate::site::resources::{LazyImage, Resource, version_of};
use crate::site::stored::Stored;
use axum::Extension;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::Response;
use std::sync::Arc;
use tokio::sync::Semaphore;

/// A decoded phone photo takes up to 200 MB, so few are converted at once.
static CONVERSIONS: Semaphore = Semaphore::const_new(2);

/// A file whose address changes whenever its content does.
pub async fn hashed(
    State(state): State<AppState>,
    Extension(site): Extension<Arc<Site>>,
    request: Request,
) -> Result<Response, HttpError> {
    send(&state, &site, &request.into_parts().0, Freshness::Immutable).await
}

/// A file that browsers and crawlers ask for by a fixed name.
pub async fn well_known(
    State(state): State<AppState>,
    Extension(site): Extension<Arc<Site>>,
    request: Request,
) -> Result<Response, HttpError> {
    send(&state, &site, &request.into_parts().0, Freshness::Revalidate).await
}

pub async fn send(
    state: &AppState,
    site: &Site,
    request: &Parts,
    freshness: Freshness,
) -> Result<Response, HttpError> {
    let path = request.uri.path();
    let stored = match site.resources.get(path) {
        Some(Resource::Asset(stored) | Resource::Listing(stored)) => stored.clone(),
        Some(Resource::Image(image)) => convert(image).await.map_err(|error| {
            tracing::error!(path, error, "an image could not be made");
            HttpError::Internal
        })?,
        _ => return pages::not_found(state, site, request).await,
    };
    let etag = conditional::etag(&version_of(&site.version, path));
    if let Some(response) = conditional::not_modified(&request.headers, &etag, true, freshness) {
        return Ok(response);
    }
    let content_type = reply::content_type(path);
    let encoding = match content_type {
        "image/jpeg" | "image/png" | "font/woff2" => Encoding::Identity,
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
    let (image, turn) = (image.clone(), CONVERSIONS.acquire().await);
    // The task holds the turn, as it carries on if the client leaves.
    let task = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        image.make()
    });
    task.await.map_err(|error| error.to_string())?.map_err(|fault| fault.cause)
}
