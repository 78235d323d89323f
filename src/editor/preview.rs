use crate::editor::Editor;
use axum::Router;

pub fn routes() -> Router<Editor> {
    Router::new()
}
