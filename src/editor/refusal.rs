//! Why a request to the editor failed, in words for the owner.

use crate::error::Error;
use crate::http::reply;
use axum::Json;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use std::io::ErrorKind::{QuotaExceeded, StorageFull};

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    /// What was asked for cannot be done as it stands.
    pub fn because(message: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    /// As data to the screens, and as a page to a person.
    pub fn in_answer_to(self, request: &Request) -> Response {
        match request.uri().path().starts_with("/_editor/api/") {
            true => self.into_response(),
            false => reply::notice(self.status, "Site editor", &self.message),
        }
    }

    pub fn gone() -> Self {
        Self::new(StatusCode::NOT_FOUND, "That is no longer part of your site.")
    }

    pub fn no_longer_waiting() -> Self {
        Self::new(StatusCode::NOT_FOUND, "That change has been published or discarded already.")
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Content(_) => Self::because("There are mistakes to put right first."),
            Error::Refused(message) => Self::because(message),
            Error::Io { source, .. } if matches!(source.kind(), StorageFull | QuotaExceeded) => {
                tracing::error!(error = %source, "the editor could not save");
                let message = "The server's disk is full, so that was not saved. \
                               Everything that was saved before is safe.";
                Self::new(StatusCode::INSUFFICIENT_STORAGE, message)
            }
            other => {
                tracing::error!(error = %other, "the editor could not do as it was asked");
                Self::new(StatusCode::INTERNAL_SERVER_ERROR, format!("The server {other}."))
            }
        }
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Error::io("use its disk")(error).into()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
