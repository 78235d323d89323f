//! The owner's editor: an Axum app on a port of its own, which the public server never loads.
//!
//! Its screens and their data are under `/_editor/`. Every other address is the draft of the site.
//!
//! The *draft* is what the owner has changed and not published. A page with `draft = true` is
//! *hidden*, and a change that the owner keeps for later is *postponed*.

pub mod access;
mod actions;
pub mod api;
mod app;
pub mod backup;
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
pub mod on_demand;
mod pages;
mod parsed;
mod preview;
pub mod refusal;
mod relink;
mod room;
pub mod routes;
pub mod screens;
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
use std::sync::Arc;

pub fn router(source: Source, access: Access, screens: Router) -> Result<Router, Error> {
    let access = Arc::new(access);
    Ok(app::unguarded(source, access.clone(), screens)?
        .layer(from_fn_with_state(access, gate::admit)))
}
