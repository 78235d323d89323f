//! Replacing the site: a whole new one is built beside the old, and swapped in only if it is sound.

use super::{Site, Source};
use crate::error::Error;
use arc_swap::ArcSwap;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// An editor's save is several writes and renames. This long a quiet means that it is over.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// The site that new requests get.
#[derive(Clone)]
pub struct CurrentSite(Arc<ArcSwap<Site>>);

impl CurrentSite {
    pub fn new(site: Arc<Site>) -> Self {
        Self(Arc::new(ArcSwap::new(site)))
    }

    pub fn get(&self) -> Arc<Site> {
        self.0.load_full()
    }
}

/// Saves to a site's folders, collected from the moment that watching starts.
pub struct Saves {
    watcher: RecommendedWatcher,
    events: mpsc::Receiver<()>,
}

/// Stops watching when dropped.
pub struct Reloader(Option<(RecommendedWatcher, JoinHandle<()>)>);

impl Saves {
    pub fn watch(source: &Source) -> Result<Self, Error> {
        let (sender, events) = mpsc::channel();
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
        Ok(Self { watcher, events })
    }

    /// A save that is made while `load` runs stays queued, and starts another reload.
    pub fn apply_to(
        self,
        current: CurrentSite,
        load: impl Fn() -> Result<Site, Error> + Send + 'static,
    ) -> Reloader {
        let Self { watcher, events } = self;
        let thread = thread::spawn(move || {
            thread::scope(|retiring| {
                while events.recv().is_ok() {
                    let started = Instant::now();
                    while events.recv_timeout(QUIET).is_ok() && started.elapsed() < LONGEST_WAIT {}
                    if let Some(old) = replace(&current, load()) {
                        retiring.spawn(|| retire(old));
                    }
                }
            });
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

/// Gives back the old site, if the new one was sound.
fn replace(current: &CurrentSite, loaded: Result<Site, Error>) -> Option<Arc<Site>> {
    match loaded {
        Ok(site) => {
            let old = current.0.swap(Arc::new(site));
            tracing::info!("the site has been reloaded");
            Some(old)
        }
        Err(error) => {
            tracing::error!(%error, "the edit was not applied, and the last good site stays up");
            None
        }
    }
}

/// Dropping a site waits for its renders, which must hold up neither a request nor the next edit.
fn retire(old: Arc<Site>) {
    while Arc::strong_count(&old) > 1 {
        thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{DEADLINE, Fixture, eventually, load};

    #[test]
    fn an_edit_made_during_a_reload_is_not_lost() {
        let content = Fixture::new();
        let source = content.source();
        let current = CurrentSite::new(Arc::new(load(&source).unwrap()));
        let (loaded, has_loaded) = mpsc::channel();
        let (release, is_released) = mpsc::channel::<()>();
        let _reloader = Saves::watch(&source).unwrap().apply_to(current.clone(), move || {
            let site = load(&source);
            let _ = loaded.send(());
            let _ = is_released.recv_timeout(DEADLINE);
            site
        });

        content.edit("site.toml", "496 0001", "496 0777");
        has_loaded.recv_timeout(DEADLINE).unwrap();
        // The reload has read the folder, and is held until the second save has been reported.
        let witness = Saves::watch(&content.source()).unwrap();
        content.edit("site.toml", "496 0777", "496 0888");
        witness.events.recv_timeout(DEADLINE).unwrap();
        while witness.events.recv_timeout(QUIET).is_ok() {}
        drop(release);

        eventually("the second edit is applied", || current.get().error_page.contains("496 0888"));
    }
}
