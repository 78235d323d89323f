//! Replacing the site, after an edit or as time passes. One thread does both, so they cannot race.
//!
//! A whole new one is built beside the old, and swapped in only if it is sound.

use super::Site;
use super::loader::{Loader, Outcome};
use super::snapshot::Listing;
use super::watch::{Due, Watch};
use crate::error::Error;
use crate::metrics::METRICS;
use arc_swap::ArcSwap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The clock is looked at, and not slept against, since it may be set or the machine suspended.
pub const TICK: Duration = Duration::from_secs(1);
pub const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// The site that new requests get.
#[derive(Clone)]
pub struct CurrentSite {
    site: Arc<ArcSwap<Site>>,
    is_stale: Arc<AtomicBool>,
}

impl CurrentSite {
    pub fn new(site: Arc<Site>) -> Self {
        Self { site: Arc::new(ArcSwap::new(site)), is_stale: Arc::default() }
    }

    pub fn get(&self) -> Arc<Site> {
        self.site.load_full()
    }

    /// Whether the content was refused when last read, so that an older site is being served.
    pub fn is_stale(&self) -> bool {
        self.is_stale.load(Ordering::Relaxed)
    }

    /// Takes over from a site that it has replaced. It blocks.
    pub fn succeed(&self, old: Arc<Site>) {
        super::warm::warm(&self.get(), &old);
        retire(old);
    }

    /// Every reload ends here. Gives back the old site, if it was replaced.
    fn apply(&self, outcome: Outcome) -> Option<Arc<Site>> {
        match outcome {
            Ok(Some(site)) => {
                let old = self.site.swap(site.into());
                self.is_stale.store(false, Ordering::Relaxed);
                METRICS.reloads_applied.inc();
                tracing::info!("the site has been reloaded");
                Some(old)
            }
            Ok(None) => {
                if self.is_stale.swap(false, Ordering::Relaxed) {
                    tracing::info!("the content is once more what is being served");
                } else {
                    tracing::debug!("files were written, but the content is the same");
                }
                None
            }
            Err(error) => {
                METRICS.reloads_refused.inc();
                self.is_stale.store(true, Ordering::Relaxed);
                tracing::error!(%error, "the edit was not applied, and the last good site stays up");
                None
            }
        }
    }
}

/// Stops replacing the site when dropped.
pub struct ReloadGuard(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Drop for ReloadGuard {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            // A panic has already been printed by the thread itself.
            let _ = thread.join();
        }
    }
}

/// Loads the first site, and keeps it up to the time and, if `watches`, to the content folder.
pub fn start(loader: Loader, watches: bool) -> Result<(CurrentSite, ReloadGuard), Error> {
    let (current, reloader) = Reloader::open(loader, watches)?;
    let (running, stop) = mpsc::channel();
    Ok((current, ReloadGuard(Some((running, thread::spawn(move || reloader.run(&stop)))))))
}

pub struct Reloader {
    current: CurrentSite,
    loader: Loader,
    watch: Option<Watch>,
    /// The last refusal may be over without any edit.
    will_retry: bool,
    /// When the content was last read or saved.
    tried: Instant,
    /// When a new stretch may next be tried.
    next_tick: Instant,
}

impl Reloader {
    /// Loads the first site. The caller must then `step` it.
    pub fn open(mut loader: Loader, watches: bool) -> Result<(CurrentSite, Self), Error> {
        let (site, read, refusal) = loader.start()?;
        let current = CurrentSite::new(Arc::new(site));
        if let Some(error) = &refusal {
            current.is_stale.store(true, Ordering::Relaxed);
            tracing::error!(%error, "the content was refused, so the last good site is served");
        }
        let reloader = Self {
            current: current.clone(),
            loader,
            watch: watches.then(|| Watch::since(Some(read))),
            will_retry: refusal.as_ref().is_some_and(is_transient),
            tried: Instant::now(),
            next_tick: Instant::now(),
        };
        Ok((current, reloader))
    }

    /// Does what is due. Gives the time until the next step, and the sites to `succeed`.
    pub fn step(&mut self) -> (Duration, Vec<Arc<Site>>) {
        self.try_again();
        let (outcome, pause) = self.look();
        let reloaded = outcome.and_then(|outcome| self.current.apply(outcome));
        (pause, reloaded.into_iter().chain(self.move_on()).collect())
    }

    pub fn current(&self) -> CurrentSite {
        self.current.clone()
    }

    /// Whether an edit has been seen, and not yet read.
    pub fn is_settling(&self) -> bool {
        self.watch.as_ref().is_some_and(Watch::has_change)
    }

    fn run(mut self, stop: &mpsc::Receiver<()>) {
        thread::scope(|retiring| {
            let mut pause = Duration::ZERO;
            while stop.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let replaced;
                (pause, replaced) = self.step();
                for old in replaced {
                    let current = self.current.clone();
                    retiring.spawn(move || current.succeed(old));
                }
            }
        });
    }

    /// Reloads if that is due, and tells when to look next. A save made meanwhile shows then.
    fn look(&mut self) -> (Option<Outcome>, Duration) {
        let Some(watch) = &mut self.watch else { return (None, TICK) };
        let started = Instant::now();
        let (listing, folder) = Listing::with_folder(&self.loader.source);
        let due = watch.see(&listing, self.loader.served.files().map(|(name, _)| name), started);
        let pause = watch.pause(started.elapsed());
        let Some(due) = due else { return (None, pause) };
        let copied = self.loader.copy(folder, &listing);
        if due == Due::Settled && !self.loader.copy_is_true(&listing) {
            return (None, pause);
        }
        let outcome = self.loader.reload(copied, &listing);
        *watch = Watch::since(Some(listing));
        self.will_retry = outcome.as_ref().is_err_and(is_transient);
        self.tried = Instant::now();
        (Some(outcome), pause)
    }

    fn try_again(&mut self) {
        if self.tried.elapsed() < PAUSE_AFTER_FAILURE {
            return;
        }
        self.loader.save_if_lacking();
        if let Some(watch) = self.watch.as_mut().filter(|_| std::mem::take(&mut self.will_retry)) {
            *watch = Watch::since(None);
        }
        self.tried = Instant::now();
    }

    /// Gives back the old site, if its stretch was over or the owner's status has changed.
    fn move_on(&mut self) -> Option<Arc<Site>> {
        if Instant::now() < self.next_tick {
            return None;
        }
        match self.loader.successor(&self.current.get())? {
            Ok(site) => {
                tracing::debug!("a new stretch has begun");
                Some(self.current.site.swap(Arc::new(site)))
            }
            Err(error) => {
                tracing::error!(%error, "the site could not be brought up to the time");
                self.next_tick = Instant::now() + PAUSE_AFTER_FAILURE;
                None
            }
        }
    }
}

/// Isolates may fail to start on a machine that is short of time or memory.
pub fn is_transient(error: &Error) -> bool {
    matches!(error, Error::Render(_))
}

/// Dropping a site waits for its renders, which must hold up neither a request nor the next edit.
pub fn retire(old: Arc<Site>) {
    while Arc::strong_count(&old) > 1 {
        thread::sleep(Duration::from_millis(5));
    }
}
