//! Worker threads, each with one long-lived isolate, behind a bounded queue.

use super::isolate::Isolate;
use super::output::{Events, Job};
use super::queue::{Busy, Queue, Shared};
use super::watchdog::{self, Watch};
use super::{Bundle, Error};
use crate::metrics::METRICS;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const STACK_BYTES: usize = 8 << 20;
const REBOOT_PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub workers: usize,
    pub queue: usize,
    pub timeout: Duration,
}

/// For work that renders one page at a time, or only lists them.
pub const ONE_WORKER: Limits = Limits { workers: 1, queue: 1, timeout: Duration::from_secs(30) };

/// What every isolate starts from.
pub struct Inputs {
    pub bundle: Arc<Bundle>,
    pub content_json: String,
    pub version: String,
}

pub struct Pool {
    queue: Arc<Queue>,
    threads: Vec<JoinHandle<()>>,
}

impl Pool {
    /// Returns once every isolate is ready, with the bundle's manifest as JSON.
    pub fn start(
        bundle: Arc<Bundle>,
        content_json: String,
        version: String,
        limits: Limits,
    ) -> Result<(Self, String), Error> {
        let inputs = Arc::new(Inputs { bundle, content_json, version });
        let mut pool = Self { queue: Arc::new(Queue::new(limits.queue)), threads: Vec::new() };
        let (ready, readiness) = mpsc::channel();
        let watches: Vec<Watch> = (0..limits.workers).map(|_| Watch::default()).collect();
        watchdog::guard(&watches).map_err(Error::Thread)?;
        for (index, watch) in watches.into_iter().enumerate() {
            let worker = Worker {
                inputs: inputs.clone(),
                queue: pool.queue.clone(),
                // One isolate is kept for pages, unless it is the only one.
                takes_searches: index > 0 || limits.workers == 1,
                watch,
                timeout: limits.timeout,
            };
            let (ready, builder) = (
                ready.clone(),
                thread::Builder::new().name("render".into()).stack_size(STACK_BYTES),
            );
            pool.threads.push(builder.spawn(move || worker.run(ready)).map_err(Error::Thread)?);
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
        self.queue.add_page(job)
    }

    /// For a job whose `on_finish` fills a cache that other requests are waiting on.
    pub fn submit_shared(&self, job: Job) -> Result<Shared, Busy> {
        self.queue.add_shared_page(job)
    }

    /// For an address that anyone can make up. It waits until no page does.
    pub fn submit_search(&self, job: Job) -> Result<Events, Busy> {
        self.queue.add_search(job)
    }
}

/// Waits for the workers, so that the process never exits under a running isolate.
impl Drop for Pool {
    fn drop(&mut self) {
        self.queue.close();
        for thread in self.threads.drain(..) {
            // A panic has already been printed by the thread itself.
            let _ = thread.join();
        }
    }
}

struct Worker {
    inputs: Arc<Inputs>,
    queue: Arc<Queue>,
    takes_searches: bool,
    watch: Watch,
    timeout: Duration,
}

impl Worker {
    fn run(self, ready: mpsc::Sender<Result<String, String>>) {
        let runtime = match tokio::runtime::Builder::new_current_thread().enable_time().build() {
            Ok(runtime) => runtime,
            Err(error) => return drop(ready.send(Err(error.to_string()))),
        };
        let _inside = runtime.enter();
        let boot = || {
            let boot = || runtime.block_on(Isolate::boot(&self.inputs, self.watch.clone()));
            catch_unwind(AssertUnwindSafe(boot)).unwrap_or_else(|_| Err("it panicked".into()))
        };
        let mut isolate = boot();
        let _ =
            ready.send(isolate.as_mut().map_err(|error| error.clone()).and_then(Isolate::manifest));
        drop(ready);
        crate::priority::lower(5);

        loop {
            // The old isolate is dropped here: V8 aborts if a thread makes a new one first.
            match isolate {
                // A panic costs its render and its isolate, and the worker starts afresh.
                Ok(isolate) => {
                    drop(catch_unwind(AssertUnwindSafe(|| self.serve(isolate, &runtime))))
                }
                // Visitors get the error page rather than a long wait.
                Err(_) => self.queue.refuse_for(REBOOT_PAUSE),
            }
            if self.queue.is_finished() {
                return;
            }
            tracing::warn!("replacing an isolate");
            isolate =
                boot().inspect_err(|error| tracing::error!(error, "an isolate could not start"));
        }
    }

    /// Renders until the isolate is spent or the queue closes.
    fn serve(&self, mut isolate: Isolate, runtime: &tokio::runtime::Runtime) {
        while let Some((job, events)) = self.queue.next(self.takes_searches) {
            let started = Instant::now();
            let rendered = runtime.block_on(isolate.render(job, events, self.timeout));
            METRICS.render_seconds.observe(started.elapsed().as_secs_f64());
            if rendered.is_err() {
                return;
            }
        }
    }
}
