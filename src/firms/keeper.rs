//! Loads one firm's site, and keeps it up to its folder and the time.
//!
//! It is a task and not a thread, so that a firm at rest costs only its content and its cache.

use super::Firm;
use crate::content::problem::{Problems, Severity};
use crate::error::Error;
use crate::http::{self, AppState};
use crate::render::Limits;
use crate::site::Source;
use crate::site::loader::Loader;
use crate::site::reload::{self, CurrentSite, Reloader};
use crate::site::snapshot::Listing;
use axum::Router;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Instant;
use tokio::sync::{Notify, Semaphore, SemaphorePermit, watch};
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tracing::Instrument;

/// At midnight every site is built again. A few at a time bounds the memory, and leaves a visitor's
/// page few to wait behind for an isolate.
static TURNS: Semaphore = Semaphore::const_new(3);
/// After a start, a firm that has a visitor goes ahead of those that have none.
static TURNS_FOR_VISITORS: Semaphore = Semaphore::const_new(2);

/// What all firms are served with.
pub struct Settings {
    pub source: Source,
    pub limits: Limits,
    pub state_dir: Option<PathBuf>,
    pub caches_pages: bool,
}

pub struct Loaded {
    pub site: CurrentSite,
    pub router: Router,
}

#[derive(PartialEq)]
pub enum Stop {
    /// Its folder may come back, and need its last good site.
    KeepingState,
    ForGood,
}

pub struct Kept {
    pub firm: Firm,
    loaded: OnceLock<Loaded>,
    is_tried: watch::Sender<bool>,
    has_visitor: Notify,
    stopped: OnceLock<Stop>,
}

impl Kept {
    pub fn start(firm: Firm, settings: Arc<Settings>) -> Arc<Self> {
        let (span, (loaded, is_tried, has_visitor, stopped)) = (firm.span(), Default::default());
        let kept = Arc::new(Self { firm, loaded, is_tried, has_visitor, stopped });
        tokio::spawn(kept.clone().keep(settings).instrument(span));
        kept
    }

    pub fn stop(&self, how: Stop) {
        self.stopped.get_or_init(|| how);
    }

    /// `None` if its content has never made a site. It waits for the first try.
    pub async fn loaded(&self) -> Option<&Loaded> {
        if self.loaded.get().is_none() {
            self.has_visitor.notify_one();
            self.is_tried.subscribe().wait_for(|is_tried| *is_tried).await.ok()?;
        }
        self.loaded.get()
    }

    pub fn is_stale(&self) -> bool {
        self.loaded.get().is_some_and(|loaded| loaded.site.is_stale())
    }

    fn is_wanted(&self) -> bool {
        self.stopped.get().is_none()
    }

    async fn keep(self: Arc<Self>, settings: Arc<Settings>) {
        let (firm, all_state) = (self.firm.clone(), settings.state_dir.clone());
        let claim = move || all_state.map(|dir| firm.claim_state(&dir));
        let state_dir = off_thread(None, claim).await.flatten();
        while self.is_wanted() && self.loaded.get().is_none() {
            if let Some(reloader) = self.load(&settings, state_dir.clone()).await {
                self.follow(reloader).await;
            }
        }
        // A panic leaves the site as it was, and being served.
        while self.is_wanted() {
            sleep(reload::TICK).await;
        }
        self.is_tried.send_replace(true);
        let site = self.loaded.get().map(|loaded| loaded.site.get());
        let state_dir = state_dir.filter(|_| self.stopped.get() == Some(&Stop::ForGood));
        drop(self);
        spawn_blocking(move || {
            site.into_iter().for_each(reload::retire);
            state_dir.map(std::fs::remove_dir_all)
        });
    }

    /// After a failure, it returns when there is reason to try again.
    async fn load(&self, settings: &Settings, state_dir: Option<PathBuf>) -> Option<Reloader> {
        let (source, limits) = (self.firm.source(&settings.source), settings.limits);
        let turn = tokio::select! {
            turn = TURNS.acquire() => turn,
            turn = async { self.has_visitor.notified().await; TURNS_FOR_VISITORS.acquire().await } => turn,
        };
        let own = source.clone();
        let tried =
            off_thread(turn.ok(), move || (Listing::of(&own), open(own, limits, state_dir)));
        let (read, opened) = tried.await.unwrap_or((Listing::default(), Ok(None)));
        let is_transient = opened.as_ref().is_err_and(reload::is_transient);
        let opened =
            opened.inspect_err(|error| tracing::error!(%error, "the site cannot be served"));
        if let Ok(Some((site, reloader))) = opened {
            let state = AppState { site: site.clone(), caches_pages: settings.caches_pages };
            self.loaded.get_or_init(|| Loaded { site, router: http::router(state) });
            self.is_tried.send_replace(true);
            return Some(reloader);
        }
        self.is_tried.send_replace(true);
        let (failed, mut last) = (Instant::now(), read.clone());
        while self.is_wanted() && !(is_transient && failed.elapsed() > reload::PAUSE_AFTER_FAILURE)
        {
            sleep(reload::TICK).await;
            let source = source.clone();
            let now = off_thread(TURNS.acquire().await.ok(), move || Listing::of(&source)).await?;
            // A folder that is still arriving may already make part of a site.
            if now != read && now == last {
                break;
            }
            last = now;
        }
        None
    }

    async fn follow(&self, mut reloader: Reloader) {
        let mut pause = reload::TICK;
        while self.is_wanted() {
            sleep(pause).await;
            let step = off_thread(TURNS.acquire().await.ok(), move || (reloader.step(), reloader));
            let Some(((next_look, replaced), same)) = step.await else { return };
            reloader = same;
            pause = if reloader.is_settling() { next_look } else { reload::TICK };
            for old in replaced {
                let current = reloader.current();
                spawn_blocking(move || current.succeed(old));
            }
        }
    }
}

/// `None` for a firm that has not begun, which is no fault.
fn open(
    source: Source,
    limits: Limits,
    state_dir: Option<PathBuf>,
) -> Result<Option<(CurrentSite, Reloader)>, Error> {
    if Listing::of(&source).stamps.is_empty() && !state_dir.as_ref().is_some_and(|dir| dir.exists())
    {
        return Ok(None);
    }
    Reloader::open(Loader::new(source, limits, state_dir.as_deref(), report)?, true).map(Some)
}

fn report(problems: &Problems) {
    if problems.count_from(Severity::Doubt) > 0 {
        tracing::warn!(%problems, "the content has problems");
    }
}

/// `None` if the work panicked.
async fn off_thread<T: Send + 'static>(
    _turn: Option<SemaphorePermit<'_>>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let span = tracing::Span::current();
    spawn_blocking(move || span.in_scope(work)).await.ok()
}
