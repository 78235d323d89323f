//! `--watch`: builds a whole new site beside the old one, and swaps them only if it is sound.

use super::args::LogFormat;
use super::logging;
use crate::error::Error;
use crate::http::App;
use crate::render::Limits;
use crate::site::{Site, Source};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// An editor's save is several writes and renames. This long a quiet means that it is over.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub struct Changes {
    watcher: RecommendedWatcher,
    saves: mpsc::Receiver<()>,
}

/// Stops watching when dropped.
pub struct Reloader(Option<(RecommendedWatcher, JoinHandle<()>)>);

impl Changes {
    pub fn watch(source: &Source) -> Result<Self, Error> {
        let (sender, saves) = mpsc::channel();
        let on_event = move |event: notify::Result<notify::Event>| {
            // Loading reads every file, which must not count as a change.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.send(());
            }
        };
        let refused =
            |error: notify::Error| Error::Refused(format!("cannot watch for changes: {error}"));
        let mut watcher = notify::recommended_watcher(on_event).map_err(refused)?;
        for folder in source.data.iter().chain(&source.bundle) {
            watcher.watch(folder, RecursiveMode::Recursive).map_err(refused)?;
        }
        Ok(Self { watcher, saves })
    }

    pub fn apply_to(
        self,
        app: Arc<App>,
        source: Source,
        limits: Limits,
        format: LogFormat,
    ) -> Reloader {
        let Self { watcher, saves } = self;
        let thread = thread::spawn(move || {
            while saves.recv().is_ok() {
                let started = Instant::now();
                while saves.recv_timeout(QUIET).is_ok() && started.elapsed() < LONGEST_WAIT {}
                reload(&app, &source, limits, format);
            }
        });
        Reloader(Some((watcher, thread)))
    }
}

impl Drop for Reloader {
    fn drop(&mut self) {
        if let Some((watcher, thread)) = self.0.take() {
            drop(watcher);
            // A panic has already been printed by the thread itself.
            let _ = thread.join();
        }
    }
}

fn reload(app: &App, source: &Source, limits: Limits, format: LogFormat) {
    match Site::load(source, limits) {
        Ok((site, warnings)) => {
            logging::problems(format, &warnings);
            site.compress_scripts();
            let old = app.site.swap(Arc::new(site));
            tracing::info!("the site has been reloaded");
            retire(old);
        }
        Err(error) => {
            if let Error::Content(problems) = &error {
                logging::problems(format, problems);
            }
            tracing::error!(%error, "the edit was not applied, and the last good site stays up");
        }
    }
}

/// Dropping a site waits for its workers, so it happens here and never on a request's thread.
fn retire(old: Arc<Site>) {
    while Arc::strong_count(&old) > 1 {
        thread::sleep(Duration::from_millis(5));
    }
}
