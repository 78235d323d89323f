//! A handler's panic becomes the error page rather than a dropped connection.

use crate::http::error::HttpError;
use axum::response::{IntoResponse, Response};
use std::any::Any;

/// The panic hook has already printed the message and its place.
pub fn respond(_: Box<dyn Any + Send>) -> Response {
    HttpError::Internal.into_response()
}
