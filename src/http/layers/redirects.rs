//! The owner's redirects. They are a layer because an old address may lie under any route.

use crate::http::reply;
use crate::site::Site;
use axum::extract::Request;
use axum::response::Response;
use std::sync::Arc;

pub fn follow(request: &mut Request) -> Result<(), Response> {
    redirect_for(request).map_or(Ok(()), Err)
}

fn redirect_for(request: &Request) -> Option<Response> {
    let site = request.extensions().get::<Arc<Site>>()?;
    let (path, query) = (request.uri().path(), request.uri().query().unwrap_or_default());
    // A redirect cannot hide a page, so a page's bare address skips the look-up.
    if query.is_empty() && site.resources.contains_key(path) {
        return None;
    }
    let redirect = site.redirects.find(path, query)?;
    Some(reply::redirect(&redirect.to, &redirect.forwarded_query(query)))
}
