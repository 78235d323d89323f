//! The open connections. There is a most, and at that the idle ones make way for newcomers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
use tokio::task::{AbortHandle, Id, JoinError, JoinSet};

/// Each may hold a read buffer, so this bounds memory where the file limit is high.
const MOST_CONNECTIONS: usize = 4096;
const FEWEST_SPARE_FILES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// It has yet to send a whole request.
    Silent,
    Asking,
    /// Its latest response has begun, and has usually been sent.
    Answered,
}

/// A connection's stage, and when that began.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<(Stage, Instant)>>);

impl Activity {
    pub fn silent() -> Self {
        Self(Arc::new(Mutex::new((Stage::Silent, Instant::now()))))
    }

    pub fn enter(&self, stage: Stage) {
        *self.state() = (stage, Instant::now());
    }

    fn state(&self) -> MutexGuard<'_, (Stage, Instant)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Connections {
    most: usize,
    tasks: JoinSet<()>,
    open: HashMap<Id, (AbortHandle, Activity)>,
}

impl Connections {
    /// Leaves a quarter of the process's files for content, downloads and reloads.
    pub fn within_file_limit() -> Self {
        let files = file_limit().unwrap_or(usize::MAX);
        let most = files.saturating_sub(FEWEST_SPARE_FILES.max(files / 4));
        Self { most: most.clamp(1, MOST_CONNECTIONS), tasks: JoinSet::new(), open: HashMap::new() }
    }

    pub async fn add(&mut self, activity: Activity, serve: impl Future + Send + 'static) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.forget(ended);
        }
        if self.open.len() >= self.most {
            tracing::warn!(most = self.most, "cannot accept a connection without closing others");
            self.close_idlest().await;
        }
        let task = self.tasks.spawn(async { drop(serve.await) });
        self.open.insert(task.id(), (task, activity));
    }

    /// Closes a sixteenth at once, so that a flood does not cost a sort for each connection.
    async fn close_idlest(&mut self) {
        let mut ranked: Vec<_> =
            self.open.values().map(|(task, activity)| (*activity.state(), task)).collect();
        // A visitor is silent for a moment too, so silence counts only when it is the rule.
        let silent = ranked.iter().filter(|((stage, _), _)| *stage == Stage::Silent).count();
        let spares_answered = silent > ranked.len() / 2;
        ranked.sort_unstable_by_key(|&((stage, since), _)| {
            (stage == Stage::Asking, spares_answered && stage == Stage::Answered, since)
        });
        let closing = ranked.len().div_ceil(16);
        ranked[..closing].iter().for_each(|(_, task)| task.abort());
        // Their files are free only once their tasks have ended.
        for _ in 0..closing {
            if let Some(ended) = self.tasks.join_next_with_id().await {
                self.forget(ended);
            }
        }
    }

    fn forget(&mut self, ended: Result<(Id, ()), JoinError>) {
        self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }
}

#[cfg(target_os = "linux")]
fn file_limit() -> Option<usize> {
    rustix::process::getrlimit(rustix::process::Resource::Nofile).current?.try_into().ok()
}

#[cfg(not(target_os = "linux"))]
fn file_limit() -> Option<usize> {
    None
}
