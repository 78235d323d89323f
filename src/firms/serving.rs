//! `serve --sites`: gives each request to the firm that its `Host` names.

use super::Firms;
pub use super::keeper::Settings;
use super::keeper::{Kept, Stop};
use super::name::{self, Name, Role};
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
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tower::ServiceExt;
use tracing::Instrument;

/// Caddy asks here, with `?domain=`, before it gets a certificate.
const CERTIFICATE_PATH: &str = "/_certificate";
/// `list` asks here, in the same way.
pub const STATUS_PATH: &str = "/_status";
/// A folder that has vanished may be being swapped for a new one.
const LONGEST_ABSENCE: Duration = Duration::from_secs(60);

/// What visitors get. It holds nothing that they could not find out.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Status {
    /// It has a site, live or not.
    pub is_loaded: bool,
    pub is_live: bool,
    pub is_stale: bool,
}

#[derive(Clone, Default)]
pub struct Roster(Arc<ArcSwap<HashMap<Name, Arc<Kept>>>>);

impl Roster {
    /// Returns at once. A request for a firm that has not yet loaded waits for it.
    pub fn start(firms: Firms, settings: Settings) -> Result<Self, Error> {
        let (roster, settings, mut missing) = (Self::default(), Arc::new(settings), HashMap::new());
        roster.update(&firms, &settings, &mut missing)?;
        let own = roster.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                let (own, firms, settings) = (own.clone(), firms.clone(), settings.clone());
                let look = move || {
                    if let Err(error) = own.update(&firms, &settings, &mut missing) {
                        tracing::error!(%error, "the firms stay as they were");
                    }
                    missing
                };
                missing = tokio::task::spawn_blocking(look).await.unwrap_or_default();
            }
        });
        Ok(roster)
    }

    /// `missing` has when each firm that is still served was first found to have no folder.
    fn update(
        &self,
        firms: &Firms,
        settings: &Arc<Settings>,
        missing: &mut HashMap<Name, Instant>,
    ) -> Result<(), Error> {
        let (mut before, mut after) = (HashMap::clone(&self.0.load()), HashMap::new());
        for firm in firms.list()?.0 {
            let name = firm.name.clone();
            let kept = match before.remove(&name) {
                Some(kept) if firms.is_same(&kept.firm, &firm) => kept,
                Some(kept) => {
                    // Its mark may only have been out of sight. The next keeper deletes what is not its own.
                    let was_marked = kept.firm.added.is_some();
                    kept.stop(if was_marked { Stop::ForGood } else { Stop::KeepingState });
                    Kept::start(firm, settings.clone())
                }
                None => Kept::start(firm, settings.clone()),
            };
            after.insert(name, kept);
        }
        missing.retain(|name, _| before.contains_key(name));
        for (name, kept) in before {
            let since = *missing.entry(name.clone()).or_insert_with(Instant::now);
            if kept.firm.was_removed() {
                tracing::info!(host = %name, "a firm has been removed");
                kept.stop(Stop::ForGood);
            } else if since.elapsed() > LONGEST_ABSENCE {
                tracing::warn!(host = %name, "a firm's folder has gone, so it is no longer served");
                kept.stop(Stop::KeepingState);
            } else {
                after.insert(name, kept);
            }
        }
        self.0.store(Arc::new(after));
        Ok(())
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
            let mut response =
                reply::notice(status, "This site is not ready yet", "Please come back later.");
            response.headers_mut().insert("x-robots-tag", HeaderValue::from_static("noindex"));
            response
        }
    }
}

async fn status(kept: &Kept) -> Status {
    let is_live = kept.loaded().await.map(|loaded| loaded.site.get().is_live);
    Status {
        is_loaded: is_live.is_some(),
        is_live: is_live == Some(true),
        is_stale: kept.is_stale(),
    }
}

pub(super) fn no_firm() -> Response {
    text(StatusCode::NOT_FOUND, "There is no site at this name.\n")
}

fn text(status: StatusCode, words: &'static str) -> Response {
    reply::new(status, reply::TEXT, Freshness::Never, words)
}
