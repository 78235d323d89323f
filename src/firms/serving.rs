//! `serve --sites`: gives each request to the firm that its `Host` names.

use super::keeper::Kept;
pub use super::keeper::Settings;
use super::name::{self, Name, Role};
use super::{Firm, Firms};
use crate::error::Error;
use crate::http::reply::{self, Freshness};
use crate::site::HEALTH_PATH;
use crate::site::reload::TICK;
use arc_swap::ArcSwap;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use tower::ServiceExt;
use tracing::Instrument;

/// Caddy asks here, with `?domain=`, before it gets a certificate.
const CERTIFICATE_PATH: &str = "/_certificate";
/// `list` asks here, in the same way.
pub const STATUS_PATH: &str = "/_status";
const NOT_READY: &str = "<!doctype html><html lang=\"en-GB\"><meta name=\"viewport\" content=\"width=device-width\">\
    <title>This site is not ready yet</title><body style=\"font:1.125rem/1.5 system-ui;background:#fbf8f1;color:#14242b\">\
    <main style=\"max-width:30rem;margin:4rem auto;padding:1rem\"><h1>This site is not ready yet</h1><p>Please come back later.</p></main>";

/// What visitors get. It says no more than the firm's own `/healthz`.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Status {
    pub is_live: bool,
    pub is_stale: bool,
}

#[derive(Clone, Default)]
pub struct Roster(Arc<ArcSwap<HashMap<Name, Arc<Kept>>>>);

impl Roster {
    /// Returns at once. A request for a firm that has not yet loaded waits for it.
    pub fn start(firms: Firms, settings: Settings) -> Result<Self, Error> {
        let (roster, settings) = (Self::default(), Arc::new(settings));
        let mut missed = roster.update(firms.list()?.0, &HashSet::new(), &settings);
        let own = roster.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                let firms = firms.clone();
                match tokio::task::spawn_blocking(move || firms.list()).await {
                    Ok(Ok((found, _))) => missed = own.update(found, &missed, &settings),
                    Ok(Err(error)) => tracing::error!(%error, "the firms stay as they were"),
                    Err(_) => {}
                }
            }
        });
        Ok(roster)
    }

    /// Gives those whose folders were not found. Such a firm goes only if it was also `missed` last
    /// time, as its folder may be being swapped for a new one.
    fn update(
        &self,
        found: Vec<Firm>,
        missed: &HashSet<Name>,
        settings: &Arc<Settings>,
    ) -> HashSet<Name> {
        let mut before = HashMap::clone(&self.0.load());
        let mut after = HashMap::new();
        for firm in found {
            let name = firm.name.clone();
            let kept = match before.remove(&name) {
                Some(kept) if kept.firm == firm => kept,
                other => {
                    other.inspect(|kept| kept.stop());
                    Kept::start(firm, settings.clone())
                }
            };
            after.insert(name, kept);
        }
        for (name, kept) in before.extract_if(|name, _| missed.contains(name)) {
            tracing::info!(host = %name, "a firm has been removed");
            kept.stop();
        }
        let missing = before.keys().cloned().collect();
        after.extend(before);
        self.0.store(Arc::new(after));
        missing
    }

    pub fn has_stale(&self) -> bool {
        self.0.load().values().any(|kept| kept.is_stale())
    }

    pub fn router(self) -> Router {
        Router::new().fallback(dispatch).with_state(self)
    }

    fn find(&self, host: &str) -> Option<(Role, Arc<Kept>)> {
        let all = self.0.load();
        name::resolve(host, |name| all.get(name).cloned())
    }

    fn asked_for(&self, uri: &Uri) -> Option<Arc<Kept>> {
        let query = uri.query()?.as_bytes();
        let (_, host) = form_urlencoded::parse(query).find(|(name, _)| name == "domain")?;
        self.find(&host.to_ascii_lowercase()).map(|(_, kept)| kept)
    }
}

async fn dispatch(State(roster): State<Roster>, request: Request) -> Response {
    let uri = request.uri().clone();
    let (path, query) = (uri.path(), uri.query().unwrap_or_default());
    match roster.find(&name::host_of(&request)) {
        Some((Role::Site, kept)) => serve(&kept, request).instrument(kept.firm.span()).await,
        Some((Role::OtherSpelling, kept)) if path.starts_with('/') => {
            reply::redirect(&format!("https://{}{path}", kept.firm.name), query)
        }
        _ if path == HEALTH_PATH => text(StatusCode::OK, "ok\n"),
        _ => match (path, roster.asked_for(&uri)) {
            (CERTIFICATE_PATH, Some(_)) => text(StatusCode::OK, "ok\n"),
            (STATUS_PATH, Some(kept)) => Json(status(&kept).await).into_response(),
            _ => no_firm(),
        },
    }
}

async fn serve(kept: &Kept, request: Request) -> Response {
    match kept.loaded().await.filter(|loaded| loaded.site.get().is_live) {
        Some(loaded) => loaded.router.clone().oneshot(request).await.into_response(),
        // A starter's prices and number are made up, so neither people nor search engines get it.
        None => {
            let status = StatusCode::SERVICE_UNAVAILABLE;
            let mut response = reply::new(status, reply::HTML, Freshness::Never, NOT_READY);
            response.headers_mut().insert("x-robots-tag", HeaderValue::from_static("noindex"));
            response
        }
    }
}

async fn status(kept: &Kept) -> Status {
    let is_live = kept.loaded().await.is_some_and(|loaded| loaded.site.get().is_live);
    Status { is_live, is_stale: kept.is_stale() }
}

pub(super) fn no_firm() -> Response {
    text(StatusCode::NOT_FOUND, "There is no site at this name.\n")
}

pub(super) fn text(status: StatusCode, words: &'static str) -> Response {
    reply::new(status, reply::TEXT, Freshness::Never, words)
}
