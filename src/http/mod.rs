//! HTTP: from an accepted connection to a response.

mod conditional;
mod dispatch;
mod failure;
mod files;
mod health;
mod limits;
mod negotiate;
mod pages;
mod reply;
pub mod server;

use crate::site::Site;
use arc_swap::ArcSwap;
use axum::Router;
use axum::extract::{Request, State};
use axum::response::Response;
use failure::Failure;
use std::sync::Arc;
use tower_http::catch_panic::CatchPanicLayer;

pub struct App {
    pub site: ArcSwap<Site>,
    pub caches_pages: bool,
}

/// The whole middleware stack. Routes are React's, so one handler takes every path.
pub fn router(app: Arc<App>) -> Router {
    let after_panic = {
        let app = app.clone();
        move |_| finish(&app.site.load(), Err(Failure::Broken))
    };
    Router::new().fallback(answer).layer(CatchPanicLayer::custom(after_panic)).with_state(app)
}

async fn answer(State(app): State<Arc<App>>, request: Request) -> Response {
    // One site serves the whole request, so the page and its policy always agree.
    let site = app.site.load_full();
    let (request, _) = request.into_parts();
    let outcome = dispatch::dispatch(&site, &request, app.caches_pages).await;
    finish(&site, outcome)
}

fn finish(site: &Site, outcome: Result<Response, Failure>) -> Response {
    let mut response = outcome.unwrap_or_else(|failure| failure.into_response(site));
    for (name, value) in &site.security_headers {
        response.headers_mut().insert(name, value.clone());
    }
    response
}
