//! What every handler needs to know of a request.

use super::error::HttpError;
use crate::site::Site;
use crate::site::reload::CurrentSite;
use axum::extract::{FromRequest, Request};
use axum::http::request::Parts;
use std::sync::Arc;

#[derive(Clone)]
pub struct AppState {
    pub site: CurrentSite,
    pub caches_pages: bool,
}

pub struct Visit {
    /// One site answers the whole of a request, even if a reload replaces it meanwhile.
    pub site: Arc<Site>,
    pub request: Parts,
    pub caches_pages: bool,
}

impl FromRequest<AppState> for Visit {
    type Rejection = HttpError;

    async fn from_request(request: Request, state: &AppState) -> Result<Self, HttpError> {
        let (mut request, _) = request.into_parts();
        let site = request.extensions.remove().ok_or(HttpError::Internal)?;
        Ok(Self { site, request, caches_pages: state.caches_pages })
    }
}
