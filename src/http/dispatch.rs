//! The order of matching: files, redirects, listed pages, tidied paths, then a rendered 404.

use super::failure::Failure;
use super::reply::{self, Freshness};
use super::{files, health, limits, pages};
use crate::site::address::{Address, read_query, tidy};
use crate::site::resources::Resource;
use crate::site::{HEALTH_PATH, Site};
use axum::http::request::Parts;
use axum::response::Response;

pub async fn dispatch(
    site: &Site,
    request: &Parts,
    caches_pages: bool,
) -> Result<Response, Failure> {
    limits::check_request(request)?;
    let (path, query) = (request.uri.path(), request.uri.query().unwrap_or_default());
    let resource = site.resources.get(path);

    // A redirect cannot hide a page, so a page's bare address skips the look-up.
    if (resource.is_none() || !query.is_empty())
        && let Some(hop) = site.redirects.find(path, query)
    {
        let carried =
            if hop.from.contains('?') || hop.to.contains(['?', '#']) { "" } else { query };
        return Ok(reply::redirect(&hop.to, carried));
    }
    match resource {
        Some(Resource::Page(page)) => {
            let address = Address { path: path.to_owned(), query: read_query(query, &page.params) };
            limits::check_query(&address.query)?;
            let cell = page.cells.get(&address.query).filter(|_| caches_pages);
            pages::listed(site, request, address, cell, Freshness::Revalidate).await
        }
        Some(Resource::Data(cell)) => {
            let cell = Some(cell).filter(|_| caches_pages);
            pages::listed(site, request, Address::of_path(path), cell, Freshness::Immutable).await
        }
        Some(Resource::Asset(stored)) => {
            Ok(files::send(site, request, stored, Freshness::Immutable))
        }
        Some(Resource::Listing(stored)) => {
            Ok(files::send(site, request, stored, Freshness::Revalidate))
        }
        Some(Resource::Image(image)) => files::send_image(site, request, image).await,
        None if path == HEALTH_PATH => Ok(health::report(site).await),
        None if path == "/_version" && site.reloads_pages => Ok(health::version(site)),
        None => {
            // Only a listed page's own path is ever a target, so this cannot lead off the site.
            let tidied = tidy(path);
            match site.resources.get(&tidied) {
                Some(Resource::Page(_)) => Ok(reply::redirect(&tidied, query)),
                _ => pages::not_found(site, request).await,
            }
        }
    }
}
