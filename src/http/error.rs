//! Every way that a request can fail, mapped to HTTP in one place.

use super::reply::{self, Freshness};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

/// Each message is shown to the visitor.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum HttpError {
    #[error("That request must name exactly one host.")]
    BadHost,
    #[error("Pages here can only be read.")]
    MethodNotAllowed,
    #[error("That address is too long.")]
    UrlTooLong,
    #[error("That search is too long.")]
    SearchTooLong,
    #[error("Your browser sent too many headers.")]
    HeadersTooLarge,
    /// The cause has been logged where it was known.
    #[error("Something went wrong on our side.")]
    Internal,
    #[error("The site is very busy. Try again in a moment.")]
    Busy,
}

/// The `error_page` layer, which has the site, puts the firm's page around the message.
impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let (status, extra) = match self {
            Self::BadHost => (StatusCode::BAD_REQUEST, None),
            // RFC 9110 section 15.5.6.
            Self::MethodNotAllowed => {
                (StatusCode::METHOD_NOT_ALLOWED, Some((header::ALLOW, "GET, HEAD")))
            }
            Self::UrlTooLong | Self::SearchTooLong => (StatusCode::URI_TOO_LONG, None),
            Self::HeadersTooLarge => (StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, None),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, None),
            // RFC 9110 section 10.2.3.
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, Some((header::RETRY_AFTER, "2"))),
        };
        let mut response = reply::new(status, reply::HTML, Freshness::Never, self.to_string());
        if let Some((name, value)) = extra {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        response.extensions_mut().insert(self);
        response
    }
}
