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
mod socket;

use crate::site::Site;
use arc_swap::ArcSwap;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use failure::Failure;
use hyper::body::Incoming;
use std::convert::Infallible;
use std::sync::Arc;
use tower::{Service, ServiceBuilder};
use tower_http::catch_panic::CatchPanicLayer;

pub struct App {
    pub site: ArcSwap<Site>,
    pub caches_pages: bool,
}

/// The whole middleware stack. Routes are React's, so one handler takes every path, with no router before it.
fn stack(
    app: Arc<App>,
) -> impl Service<Request<Incoming>, Response = Response, Error = Infallible, Future: Send> + Clone + Send
{
    let after_panic = {
        let app = app.clone();
        move |_| finish(&app.site.load(), Err(Failure::Broken))
    };
    ServiceBuilder::new()
        .map_response(IntoResponse::into_response)
        .layer(CatchPanicLayer::custom(after_panic))
        .service(answer.with_state(app))
}

async fn answer(State(app): State<Arc<App>>, request: Request) -> Response {
    // One site serves the whole request, so the page and its policy always agree.
    let site = app.site.load_full();
    let (request, body) = request.into_parts();
    let outcome = dispatch::dispatch(&site, &request, app.caches_pages).await;
    let mut response = finish(&site, outcome);
    // No body is ever read, and `socket::escape` relies on no request following one.
    if !body.is_end_stream() {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

fn finish(site: &Site, outcome: Result<Response, Failure>) -> Response {
    let mut response = outcome.unwrap_or_else(|failure| failure.into_response(site));
    for (name, value) in &site.security_headers {
        response.headers_mut().insert(name, value.clone());
    }
    response
}
