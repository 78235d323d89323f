//! One site's editor, put together.

use super::access::Access;
use super::state::Editor;
use super::{preview, routes};
use crate::error::Error;
use crate::site::Source;
use axum::Router;
use std::sync::Arc;
use tower_http::catch_panic::CatchPanicLayer;

/// It lets anyone in, so it must stand behind `gate::admit`.
pub fn unguarded(source: Source, access: Arc<Access>, screens: Router) -> Result<Router, Error> {
    let editor = Editor::open(source, access)?;
    Ok(Router::new()
        .nest("/_editor/api", routes::router().with_state(editor.clone()))
        .merge(preview::routes().with_state(editor.previews))
        .merge(screens)
        .layer(CatchPanicLayer::new()))
}
