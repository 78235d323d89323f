//! Serves the draft at every address on the editor's port that is not the editor's own.

use super::loading::Previews;
use crate::content::kind::PUBLIC;
use crate::content::look::Theme;
use crate::editor::extract::Query;
use crate::editor::refusal::Refusal;
use crate::http::reply::{self, Freshness};
use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use std::sync::Arc;
use tower::ServiceExt;

const NOT_YET: &str = "<!doctype html><html lang=\"en-GB\"><title>Preview</title>\
    <meta name=\"viewport\" content=\"width=device-width\">\
    <body style=\"font:1.125rem/1.5 system-ui;background:#fbf8f1;color:#14242b\">\
    <main style=\"max-width:24rem;margin:4rem auto;padding:1rem;text-align:center\">\
    <h1 style=\"font-size:1.375rem\">Nothing to show just yet</h1>\
    <p>The page will appear here once anything that is missing or marked has been put right.</p></main>";
const NOT_YET_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";
/// A download may be a page with a script, which must not act as the signed-in owner.
const DOWNLOAD_POLICY: &str = "sandbox allow-downloads; default-src 'none'; frame-ancestors 'self'";

pub fn routes() -> Router<Arc<Previews>> {
    Router::new()
        .route("/_editor/preview", get(open))
        .route("/_editor/look", get(look))
        .fallback(site)
}

#[derive(Deserialize)]
struct Wanted {
    file: Option<String>,
}

async fn open(
    State(previews): State<Arc<Previews>>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Refusal> {
    let address = previews.show(wanted.file.unwrap_or_default()).await?;
    Ok(address.map_or_else(not_yet, |address| Redirect::to(&address).into_response()))
}

#[derive(Deserialize)]
struct Look {
    theme: Theme,
}

async fn look(
    State(previews): State<Arc<Previews>>,
    Query(Look { theme }): Query<Look>,
) -> Result<Response, Refusal> {
    let Some(mut page) = previews.home_page_in(theme).await? else { return Ok(not_yet()) };
    allow_framing(page.headers_mut(), false);
    Ok(page.map(Body::from))
}

async fn site(
    State(previews): State<Arc<Previews>>,
    request: Request,
) -> Result<Response, Refusal> {
    let path = request.uri().path().to_owned();
    if path == "/" && request.headers().get("sec-fetch-dest").is_some_and(|it| it == "document") {
        return Ok(Redirect::to("/_editor/").into_response());
    }
    if let Some(font) = previews.font(&path) {
        return Ok(font.map(Body::from));
    }
    let Some(router) = previews.router_for(&path).await? else { return Ok(not_yet()) };
    let Ok(mut response) = router.oneshot(request).await;
    allow_framing(
        response.headers_mut(),
        path.strip_prefix('/').is_some_and(|it| it.starts_with(PUBLIC)),
    );
    Ok(response)
}

fn allow_framing(headers: &mut HeaderMap, is_download: bool) {
    let own = headers.get(header::CONTENT_SECURITY_POLICY).filter(|_| !is_download);
    let framed = own.and_then(|policy| {
        let policy = policy.to_str().ok()?;
        policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'").try_into().ok()
    });
    let policy = framed.unwrap_or(HeaderValue::from_static(DOWNLOAD_POLICY));
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static("SAMEORIGIN"));
}

fn not_yet() -> Response {
    let page = reply::new(StatusCode::OK, reply::HTML, Freshness::Never, NOT_YET);
    ([(header::CONTENT_SECURITY_POLICY, NOT_YET_POLICY)], page).into_response()
}
