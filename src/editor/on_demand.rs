//! An editor that opens at its owner's first request and closes when left, for a host of many firms.

use super::access::{self, Access};
use super::app::unguarded;
use super::blocking::blocking;
use super::gate;
use super::refusal::Refusal;
use crate::error::Error;
use crate::site::Source;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::Mutex;
use tower::ServiceExt;

/// Closing is as a restart: the draft is on disk, but an upload that awaits a yes must be sent again.
const CLOSES_AFTER: Duration = Duration::from_secs(60 * 60);

pub struct OnDemand {
    pub router: Router,
    shared: Arc<Shared>,
}

struct Shared {
    root: PathBuf,
    source: Source,
    access: Arc<Access>,
    screens: Router,
    open: Arc<Mutex<Slot>>,
}

/// With when it was last asked for.
type Slot = Option<(Arc<Open>, Instant)>;

struct Open {
    router: Router,
    _only_editor: File,
}

impl OnDemand {
    pub fn new(root: PathBuf, source: Source, access: Access, screens: Router) -> Self {
        let access = Arc::new(access);
        let gate = from_fn_with_state(access.clone(), gate::admit);
        let shared = Arc::new(Shared { root, source, access, screens, open: Arc::default() });
        Self {
            router: Router::new().fallback(answer).layer(gate).with_state(shared.clone()),
            shared,
        }
    }

    pub fn is_replaced(&self) -> bool {
        self.shared.access.is_replaced()
    }

    pub fn close_if_idle(&self) {
        if let Ok(mut open) = self.shared.open.try_lock() {
            open.take_if(|(open, used)| {
                Arc::strong_count(open) == 1 && used.elapsed() > CLOSES_AFTER
            });
        }
    }
}

impl Shared {
    fn open(&self) -> Result<Arc<Open>, Error> {
        let _only_editor = access::only_editor(&self.root)?;
        let router = unguarded(self.source.clone(), self.access.clone(), self.screens.clone())?;
        Ok(Arc::new(Open { router, _only_editor }))
    }
}

/// The cause is for the host, and goes only to the log.
pub fn cannot_open(error: &Error) -> Refusal {
    tracing::error!(%error, "the editor cannot open");
    let words = "The editor cannot open this site. Tell whoever hosts it.";
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, words)
}

async fn answer(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    match opened(shared).await {
        Ok(open) => open.router.clone().oneshot(request).await.into_response(),
        Err(refusal) => refusal.in_answer_to(&request),
    }
}

async fn opened(shared: Arc<Shared>) -> Result<Arc<Open>, Refusal> {
    let mut slot = shared.open.clone().lock_owned().await;
    match slot.take() {
        Some((open, _)) => {
            *slot = Some((open.clone(), Instant::now()));
            Ok(open)
        }
        // The lock goes with the work, so that a request that is dropped cannot leave two opening.
        None => {
            blocking(move || {
                let open = shared.open().map_err(|error| cannot_open(&error))?;
                *slot = Some((open.clone(), Instant::now()));
                Ok(open)
            })
            .await
        }
    }
}
