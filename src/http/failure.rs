//! Every way that a request can fail, mapped to HTTP in one place.

use super::reply::{self, Freshness};
use crate::render::Busy;
use crate::site::Site;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;

/// Where `ui/server/trouble.ts` leaves room for the cause.
const CAUSE_MARKER: &str = "{{cause}}";

#[derive(Clone, Copy)]
pub enum Failure {
    Malformed,
    MethodNotAllowed,
    UrlTooLong,
    SearchTooLong,
    HeadersTooLarge,
    /// The cause has been logged where it was known.
    Broken,
    Busy,
}

impl From<Busy> for Failure {
    fn from(_: Busy) -> Self {
        Self::Busy
    }
}

impl Failure {
    fn status_and_cause(self) -> (StatusCode, &'static str) {
        match self {
            Self::Malformed => (StatusCode::BAD_REQUEST, "That request could not be understood."),
            Self::MethodNotAllowed => {
                (StatusCode::METHOD_NOT_ALLOWED, "Pages here can only be read.")
            }
            Self::UrlTooLong => (StatusCode::URI_TOO_LONG, "That address is too long."),
            Self::SearchTooLong => (StatusCode::URI_TOO_LONG, "That search is too long."),
            Self::HeadersTooLarge => {
                (StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, "Your browser sent too many headers.")
            }
            Self::Broken => {
                (StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong on our side.")
            }
            Self::Busy => {
                (StatusCode::SERVICE_UNAVAILABLE, "The site is very busy. Try again in a moment.")
            }
        }
    }

    /// A plain page, made without V8, that still has the phone number.
    pub fn page(self, site: &Site) -> String {
        let (_, cause) = self.status_and_cause();
        site.trouble_page.replacen(CAUSE_MARKER, cause, 1)
    }

    pub fn into_response(self, site: &Site) -> Response {
        let (status, _) = self.status_and_cause();
        let mut response = reply::new(status, reply::HTML, Freshness::Never, self.page(site));
        let extra = match self {
            // RFC 9110 sections 15.5.6 and 10.2.3.
            Self::MethodNotAllowed => Some((header::ALLOW, "GET, HEAD")),
            Self::Busy => Some((header::RETRY_AFTER, "2")),
            _ => None,
        };
        response
            .headers_mut()
            .extend(extra.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}
