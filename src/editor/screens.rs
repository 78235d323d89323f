//! The editor's own page, script and styles, built from `ui/editor` apart from what visitors get.

use crate::error::Error;
use crate::http::negotiate;
use crate::http::reply::{self, Freshness};
use crate::site::stored::Stored;
use axum::Router;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Redirect;
use axum::routing::get;
use bytes::Bytes;
use include_dir::{Dir, include_dir};
use std::io;
use std::path::{Path, PathBuf};

static BUILT_IN: Dir = include_dir!("$OUT_DIR/editor");

/// `folder` is a build to use in place of the built-in one.
pub fn routes(folder: Option<PathBuf>) -> Result<Router, Error> {
    let files = match &folder {
        Some(folder) => read(folder).map_err(Error::file("read", folder))?,
        None => BUILT_IN
            .files()
            .map(|it| (it.path().display().to_string(), it.contents().into()))
            .collect(),
    };
    let mut routes = Router::new().route("/_editor", get(Redirect::to("/_editor/")));
    for (name, bytes) in files {
        let (body, content_type) = (Stored::new(bytes), reply::content_type(&name));
        // The others have a hash in their names.
        let (path, freshness) = match &name[..] {
            "index.html" => ("/_editor/".into(), Freshness::Never),
            _ => (format!("/_editor/{name}"), Freshness::Immutable),
        };
        let send = async move |headers: HeaderMap| {
            reply::stored(
                StatusCode::OK,
                &body,
                negotiate::encoding(&headers),
                content_type,
                freshness,
            )
        };
        routes = routes.route(&path, get(send));
    }
    Ok(routes)
}

fn read(folder: &Path) -> io::Result<Vec<(String, Bytes)>> {
    let file = |entry: io::Result<std::fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name().display().to_string(), std::fs::read(entry.path())?.into()))
    };
    folder.read_dir()?.map(file).collect()
}
