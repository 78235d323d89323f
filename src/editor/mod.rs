//! The owner's editor: an Axum app on a port of its own, which the public server never loads.
//!
//! Its screens and their data are under `/_editor/`. Every other address is the draft of the site.
//!
//! The *draft* is what the owner has changed and not published. A page with `draft = true` is
//! *hidden*, and a change that the owner keeps for later is *postponed*.

pub mod access;
mod actions;
pub mod api;
mod blocking;
mod edits;
mod endpoint;
mod extract;
mod findings;
mod gate;
mod inbox;
mod linked;
mod mends;
mod mentions;
mod pages;
mod parsed;
mod preview;
pub mod refusal;
mod relink;
mod room;
pub mod routes;
mod screens;
mod sections;
mod service_pages;
mod standing;
mod state;
mod words;
mod workspace;

use crate::error::Error;
use crate::site::Source;
use access::Access;
use axum::Router;
use axum::middleware::from_fn_with_state;
use state::Editor;
use std::path::PathBuf;
use tower_http::catch_panic::CatchPanicLayer;

/// `screens` is a build of `ui/editor` to use in place of the built-in one.
pub fn router(source: Source, access: Access, screens: Option<PathBuf>) -> Result<Router, Error> {
    let editor = Editor::open(source, access)?;
    Ok(Router::new()
        .nest("/_editor/api", routes::router().with_state(editor.clone()))
        .merge(preview::routes().with_state(editor.previews))
        .merge(screens::routes(screens)?)
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(editor.access, gate::admit)))
}
