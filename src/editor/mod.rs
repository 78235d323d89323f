//! The owner's editor: an Axum app on a port of its own, which the public server never loads.
//!
//! Its screens and their data are under `/_editor/`. Every other address is the draft of the site.

pub mod access;
mod actions;
pub mod api;
mod editing;
mod gate;
mod preview;
mod refusal;
mod screens;
pub mod words;
mod workspace;

use crate::content::schema;
use crate::error::Error;
use crate::site::Source;
use access::Access;
use axum::Router;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use refusal::Refusal;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use tower_http::catch_panic::CatchPanicLayer;
use workspace::Workspace;

/// Where the editor keeps its key, draft and history, inside the content folder.
const OWN_FOLDER: &str = ".locksmith/editor";

#[derive(Clone)]
struct Editor {
    workspace: Arc<Mutex<Workspace>>,
    previews: Arc<preview::Previews>,
}

impl Editor {
    /// One piece of work at a time, off the threads that answer requests.
    async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let workspace = self.workspace.clone();
        blocking(move || workspace.lock().unwrap_or_else(PoisonError::into_inner).run(work)).await
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let failed = |_| {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong. Your draft is safe.")
    };
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}

/// `screens` is a build of `ui/editor` to use in place of the built-in one.
pub fn router(source: Source, access: Access, screens: Option<PathBuf>) -> Result<Router, Error> {
    let actions = actions::routes(&source);
    let workspace = Arc::new(Mutex::new(Workspace::open(source)?));
    let (editor, access) = (Editor { workspace, previews: Arc::default() }, Arc::new(access));
    let api = editing::routes()
        .merge(actions)
        .route("/schemas", get(async || axum::Json(schema::all())))
        .route("/revoke", post(gate::revoke).with_state(access.clone()))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "The editor has no such address."));
    Ok(Router::new()
        .nest("/_editor/api", api)
        .merge(preview::routes())
        .with_state(editor)
        .merge(screens::routes(screens)?)
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(access, gate::admit)))
}
