//! The owner's `files/`: streamed from the disk as they are, whole or by range.

use super::error::HttpError;
use super::reply::{self, Freshness};
use super::{AppState, conditional, pages};
use crate::content::folder::File;
use crate::site::Site;
use crate::site::files::PublicFile;
use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use std::io;
use std::sync::Arc;
use tower_http::services::ServeFile;

pub async fn file(
    State(state): State<AppState>,
    Extension(site): Extension<Arc<Site>>,
    request: Request,
) -> Result<Response, HttpError> {
    let (request, _) = request.into_parts();
    let path = request.uri.path();
    let Some(file) = site.files.get(path) else {
        return match site.files.meant_by(path) {
            Some(meant) => Ok(reply::redirect(&meant.address(), "")),
            None => pages::not_found(&state, &site, &request).await,
        };
    };
    match send(file, &request).await {
        Ok(response) => Ok(response),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            pages::not_found(&state, &site, &request).await
        }
        Err(error) => {
            tracing::error!(path, %error, "a file could not be read");
            Err(HttpError::Internal)
        }
    }
}

async fn send(file: &Arc<PublicFile>, request: &Parts) -> io::Result<Response> {
    let digested = file.clone();
    let etag = conditional::etag(&tokio::task::spawn_blocking(move || digested.version()).await??);
    let freshness = Freshness::Revalidate;
    if let Some(response) = conditional::not_modified(&request.headers, &etag, true, freshness) {
        return Ok(response);
    }
    let mut response = reply::bare(StatusCode::OK, freshness, Body::empty());
    match &file.file {
        File::InMemory(bytes) => *response.body_mut() = bytes.clone().into(),
        File::OnDisk(path) => {
            let mut plain = Request::new(Body::empty());
            *plain.method_mut() = request.method.clone();
            // A weak `ETag` never satisfies `If-Range` (RFC 9110 section 13.1.5).
            if let Some(range) = request.headers.get(header::RANGE)
                && !request.headers.contains_key(header::IF_RANGE)
            {
                plain.headers_mut().insert(header::RANGE, range.clone());
            }
            let (head, body) = ServeFile::new(path).try_call(plain).await?.into_parts();
            *response.status_mut() = head.status;
            *response.body_mut() = Body::new(body);
            response.headers_mut().extend(head.headers);
        }
    }
    let headers = response.headers_mut();
    // The `ETag` is the one validator, since replicas' copies differ in their times.
    headers.remove(header::LAST_MODIFIED);
    headers.insert(header::ETAG, etag);
    headers.insert(header::CONTENT_TYPE, content_type(&file.name));
    Ok(response)
}

fn content_type(name: &str) -> HeaderValue {
    let guess = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if guess.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    HeaderValue::try_from(format!("{guess}{charset}")).expect("a media type is ASCII")
}
