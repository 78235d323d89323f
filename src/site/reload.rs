//! Replacing the site, after an edit or as time passes. One thread does both, so they cannot race.
//!
//! A whole new one is built beside the old, and swapped in only if it is sound.

use super::{Site, Source};
use crate::error::Error;
use arc_swap::ArcSwap;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// An editor's save is several writes and renames. This long a quiet means that it is over.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// The clock is looked at, and not slept against, since it may be set or the machine suspended.
const TICK: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// The site that new requests get.
#[derive(Clone)]
pub struct CurrentSite(Arc<ArcSwap<Site>>, Arc<AtomicBool>);

impl CurrentSite {
    pub fn new(site: Arc<Site>) -> Self {
        Self(Arc::new(ArcSwap::new(site)), Arc::default())
    }

    pub fn get(&self) -> Arc<Site> {
        self.0.load_full()
    }

    /// Whether the content was refused when last read, so that an older site is being served.
    pub fn is_stale(&self) -> bool {
        self.1.load(Ordering::Relaxed)
    }
}

/// Saves to a site's folders, collected from the moment that watching starts.
pub struct Saves {
    /// The channel closes, and the thread ends, when these are dropped.
    senders: Senders,
    events: mpsc::Receiver<()>,
}

type Senders = (mpsc::Sender<()>, Option<RecommendedWatcher>);

/// Stops replacing the site when dropped.
pub struct Reloader(Option<(Senders, JoinHandle<()>)>);

impl Saves {
    pub fn ignore() -> Self {
        let (sender, events) = mpsc::channel();
        Self { senders: (sender, None), events }
    }

    pub fn watch(source: &Source) -> Result<Self, Error> {
        let mut saves = Self::ignore();
        let sender = saves.senders.0.clone();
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
        saves.senders.1 = Some(watcher);
        Ok(saves)
    }

    /// A save that is made while `load` runs stays queued, and starts another reload.
    pub fn apply_to(
        self,
        current: CurrentSite,
        load: impl Fn() -> Result<Site, Error> + Send + 'static,
    ) -> Reloader {
        let Self { senders, events } = self;
        let thread = thread::spawn(move || {
            thread::scope(|retiring| {
                let mut pause = TICK;
                loop {
                    match events.recv_timeout(std::mem::replace(&mut pause, TICK)) {
                        Ok(()) => {
                            wait_for_quiet(&events);
                            if let Some(old) = replace(&current, load()) {
                                retiring.spawn(|| retire(old));
                            }
                        }
                        Err(RecvTimeoutError::Timeout) => {}
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                    match current.get().moved_on() {
                        Some(Ok(site)) => {
                            let old = current.0.swap(Arc::new(site));
                            tracing::debug!("a new stretch has begun");
                            retiring.spawn(|| retire(old));
                        }
                        Some(Err(error)) => {
                            tracing::error!(%error, "the site could not be brought up to the time");
                            pause = PAUSE_AFTER_FAILURE;
                        }
                        None => {}
                    }
                }
            });
        });
        Reloader(Some((senders, thread)))
    }
}

impl Drop for Reloader {
    fn drop(&mut self) {
        if let Some((senders, thread)) = self.0.take() {
            drop(senders);
            // A panic has already been printed by the thread itself.
            let _ = thread.join();
        }
    }
}

fn wait_for_quiet(events: &mpsc::Receiver<()>) {
    let started = Instant::now();
    while events.recv_timeout(QUIET).is_ok() && started.elapsed() < LONGEST_WAIT {}
}

/// Gives back the old site, if the new one was sound.
fn replace(current: &CurrentSite, loaded: Result<Site, Error>) -> Option<Arc<Site>> {
    current.1.store(loaded.is_err(), Ordering::Relaxed);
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
