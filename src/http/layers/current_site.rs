//! One site answers the whole of a request, even if a reload replaces it meanwhile.

use crate::site::reload::CurrentSite;
use axum::extract::Request;

/// Handlers and inner layers take it as `Extension<Arc<Site>>`.
pub fn attach(site: CurrentSite) -> impl Fn(Request) -> Request + Clone {
    move |mut request| {
        request.extensions_mut().insert(site.get());
        request
    }
}
