//! Worker threads, each with one long-lived isolate, behind a bounded queue.

use super::isolate::Isolate;
use super::output::{Events, Job, Sender};
use super::watchdog::{self, Watch};
use super::{Bundle, Error};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const STACK_BYTES: usize = 8 << 20;
const REBOOT_PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub workers: usize,
    pub queue: usize,
    pub timeout: Duration,
}

/// What every isolate starts from.
pub struct Inputs {
    pub bundle: Arc<Bundle>,
    pub content_json: String,
    pub version: String,
}

/// The queue is full.
pub struct Busy;

type Queued = (Job, Sender);

pub struct Pool {
    // Dropped in this order: closing the queue is what lets the threads end.
    queue: flume::Sender<Queued>,
    _threads: Threads,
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
        let mut threads = Threads(Vec::new());
        let (queue, jobs) = flume::bounded(limits.queue);
        let (ready, readiness) = mpsc::channel();
        let watches: Vec<Watch> = (0..limits.workers).map(|_| Watch::default()).collect();
        watchdog::guard(&watches).map_err(Error::Thread)?;
        for watch in watches {
            let worker = Worker {
                inputs: inputs.clone(),
                jobs: jobs.clone(),
                watch,
                timeout: limits.timeout,
            };
            let (ready, builder) = (
                ready.clone(),
                thread::Builder::new().name("render".into()).stack_size(STACK_BYTES),
            );
            threads.0.push(builder.spawn(move || worker.run(ready)).map_err(Error::Thread)?);
        }
        drop(ready);
        let manifests =
            readiness.iter().collect::<Result<Vec<String>, String>>().map_err(Error::Bundle)?;
        let manifest = manifests
            .into_iter()
            .next()
            .ok_or_else(|| Error::Bundle("no worker started".into()))?;
        Ok((Self { queue, _threads: threads }, manifest))
    }

    pub fn submit(&self, job: Job) -> Result<Events, Busy> {
        let (sender, events) = Events::channel();
        self.queue.try_send((job, sender)).map_err(|_| Busy)?;
        Ok(events)
    }
}

/// Waits for the workers when dropped, so that the process never exits under a running isolate.
struct Threads(Vec<JoinHandle<()>>);

impl Drop for Threads {
    fn drop(&mut self) {
        for thread in self.0.drain(..) {
            // A panic has already been printed by the thread itself.
            let _ = thread.join();
        }
    }
}

struct Worker {
    inputs: Arc<Inputs>,
    jobs: flume::Receiver<Queued>,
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
        let boot = || runtime.block_on(Isolate::boot(&self.inputs, self.watch.clone()));
        let mut isolate = boot();
        let _ =
            ready.send(isolate.as_mut().map_err(|error| error.clone()).and_then(Isolate::manifest));
        drop(ready);
        crate::priority::lower(5);

        loop {
            // The old isolate is dropped here: V8 aborts if a thread makes a new one first.
            match isolate {
                Ok(isolate) => self.serve(isolate, &runtime),
                Err(_) => self.refuse_for_a_while(),
            }
            if self.jobs.is_disconnected() && self.jobs.is_empty() {
                return;
            }
            tracing::warn!("replacing an isolate");
            isolate =
                boot().inspect_err(|error| tracing::error!(error, "an isolate could not start"));
        }
    }

    /// Renders until the isolate is spent or the queue closes.
    fn serve(&self, mut isolate: Isolate, runtime: &tokio::runtime::Runtime) {
        for (job, events) in self.jobs.iter().filter(|(_, events)| !events.is_closed()) {
            if runtime.block_on(isolate.render(job, events, self.timeout)).is_err() {
                return;
            }
        }
    }

    /// With no isolate, visitors get the error page rather than a long wait.
    fn refuse_for_a_while(&self) {
        let until = std::time::Instant::now() + REBOOT_PAUSE;
        while std::time::Instant::now() < until && self.jobs.recv_deadline(until).is_ok() {}
    }
}
