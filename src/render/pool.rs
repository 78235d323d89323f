//! One site's workers, behind a bounded queue.

use super::isolate::Inputs;
use super::output::{Events, Job};
use super::queue::{Busy, Queue, Shared};
use super::seats::Seats;
use super::worker::Worker;
use super::{Bundle, Error};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    pub workers: usize,
    pub queue: usize,
    pub timeout: Duration,
}

/// For work that renders one page at a time, or only lists them.
pub const ONE_WORKER: Limits = Limits { workers: 1, queue: 1, timeout: Duration::from_secs(30) };

pub struct Pool {
    /// Each worker is a copy of this.
    worker: Worker,
    threads: Mutex<Vec<JoinHandle<()>>>,
}

impl Pool {
    /// Returns once every isolate is ready, with the bundle's manifest as JSON.
    pub fn start(
        bundle: Arc<Bundle>,
        content_json: String,
        version: String,
        limits: Limits,
    ) -> Result<(Self, String), Error> {
        let worker = Worker {
            inputs: Arc::new(Inputs { bundle, content_json, version }),
            queue: Arc::new(Queue::new(limits.queue)),
            takes_searches: true,
            timeout: limits.timeout,
            span: tracing::Span::current(),
        };
        let pool = Self { worker, threads: Mutex::default() };
        let workers = if Seats::shared().is_some() { 1 } else { limits.workers };
        let (ready, readiness) = mpsc::channel();
        for index in 0..workers {
            // One isolate is kept for pages, unless it is the only one.
            let worker =
                Worker { takes_searches: index > 0 || workers == 1, ..pool.worker.clone() };
            pool.threads().push(worker.spawn(Some(ready.clone())).map_err(Error::Thread)?);
        }
        drop(ready);
        let manifests =
            readiness.iter().collect::<Result<Vec<String>, String>>().map_err(Error::Bundle)?;
        let manifest = manifests
            .into_iter()
            .next()
            .ok_or_else(|| Error::Bundle("no worker started".into()))?;
        Ok((pool, manifest))
    }

    pub fn submit(&self, job: Job) -> Result<Events, Busy> {
        self.worker.queue.add_page(job).inspect(|_| self.wake())
    }

    /// For a job whose `on_finish` fills a cache that other requests are waiting on.
    pub fn submit_shared(&self, job: Job) -> Result<Shared, Busy> {
        self.worker.queue.add_shared_page(job).inspect(|_| self.wake())
    }

    /// For an address that anyone can make up. It waits until no page does.
    pub fn submit_search(&self, job: Job) -> Result<Events, Busy> {
        self.worker.queue.add_search(job).inspect(|_| self.wake())
    }

    /// Where isolates are shared, the last worker may have left.
    fn wake(&self) {
        let queue = &self.worker.queue;
        if !queue.hire() {
            return;
        }
        match self.worker.clone().spawn(None) {
            Ok(thread) => *self.threads() = vec![thread],
            Err(error) => {
                tracing::error!(%error, "a worker could not start");
                while !queue.leave_if_empty() {
                    queue.refuse_for(Duration::ZERO);
                }
            }
        }
    }

    fn threads(&self) -> MutexGuard<'_, Vec<JoinHandle<()>>> {
        self.threads.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Waits for the workers, so that the process never exits under a running isolate.
impl Drop for Pool {
    fn drop(&mut self) {
        self.worker.queue.close();
        for thread in self.threads().drain(..) {
            // A panic has already been printed by the thread itself.
            let _ = thread.join();
        }
    }
}
