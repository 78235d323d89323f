//! Axum's `Query` and `Json`, but refusing in the editor's own way.

use super::refusal::Refusal;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use bytes::Bytes;
use serde::de::DeserializeOwned;

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        axum::extract::Query::try_from_uri(&parts.uri).map(|it| Self(it.0)).map_err(not_understood)
    }
}

pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let body = Bytes::from_request(request, state).await.map_err(|it| match it.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::new(
                it.status(),
                "That is too long to save. A page can hold 1 MB, and reviews or redirects 20 MB.",
            ),
            _ => not_understood(it),
        })?;
        let json: &[u8] = if body.is_empty() { b"null" } else { &body };
        serde_json::from_slice(json).map(Self).map_err(not_understood)
    }
}

fn not_understood(cause: impl std::fmt::Display) -> Refusal {
    let message = format!("The editor did not understand that request: {cause}");
    Refusal::new(StatusCode::BAD_REQUEST, message)
}
