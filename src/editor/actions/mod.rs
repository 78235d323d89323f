//! What the owner does to the site besides editing a document.

mod body;
mod delete;
mod download;
mod import;
mod mentions;
mod pages;
mod relink;
mod rename;

pub mod revert;
mod starter;
mod upload;
mod uses;

pub use uses::downloads_only_in;

use super::Editor;
use super::refusal::Refusal;
use crate::content::document;
use crate::content::folder::{Changes, Folder};
use crate::content::kind::Kind;
use crate::site::Source;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Router};
use bytes::Bytes;
use serde_json::Value;
use std::path::Path;
use std::sync::Arc;
use tokio::sync::Semaphore;

pub fn routes(source: &Source) -> Router<Editor> {
    Router::new()
        .route("/rename", post(rename::rename))
        .route("/uses", get(uses::uses))
        .route("/delete", post(delete::delete))
        .route("/upload", post(upload::upload))
        .route("/picture", get(upload::picture))
        .route("/import/upload", post(import::upload))
        .route("/import/plan", post(import::plan))
        .route("/import/accept", post(import::accept))
        .route("/download/site.zip", get(download::site))
        .route("/download/backup.zip", get(download::backup))
        .route("/starter", post(starter::starter))
        .layer(Extension(Arc::new(import::Inbox::open(root(source)))))
}

/// Slow work that does not need the workspace. It can take much memory, so little is done at once.
async fn apart<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    static PLACES: Semaphore = Semaphore::const_new(2);
    let place = PLACES.acquire().await;
    let work = move || {
        let _held = place;
        work()
    };
    tokio::task::spawn_blocking(work).await.map_err(std::io::Error::other)?
}

fn root(source: &Source) -> &Path {
    source.data.as_deref().expect("the editor starts only with a content folder")
}

fn gone() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, "That is no longer part of your site.")
}

/// A document, for changing by its value so that its layout is kept.
struct Open {
    file: String,
    kind: Kind,
    bytes: Bytes,
    value: Value,
}

impl Open {
    /// `None` if there is no such document, or it cannot be read.
    fn of(file: &str, folder: &Folder) -> Option<Self> {
        let (kind, bytes) = (Kind::of(file)?, folder.files().get(file)?.bytes().ok()?);
        Some(Self { file: file.into(), kind, value: document::read(kind, &bytes).ok()?, bytes })
    }

    fn all(folder: &Folder) -> impl Iterator<Item = Self> {
        folder.files().keys().filter_map(|file| Self::of(file, folder))
    }

    fn add_to(&self, changes: &mut Changes) -> Result<(), Refusal> {
        let bytes =
            document::write(self.kind, &self.bytes, &self.value).map_err(Refusal::because)?;
        changes.insert(self.file.clone(), Some(bytes.into()));
        Ok(())
    }
}
