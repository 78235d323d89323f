//! One thread that renders, and the life of its isolate.

use super::isolate::{Inputs, Isolate, Spent};
use super::queue::{Queue, Queued};
use super::seats::Seats;
use super::watchdog::Watch;
use crate::metrics::METRICS;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use tokio::runtime::Runtime;

const STACK_BYTES: usize = 8 << 20;
const REBOOT_PAUSE: Duration = Duration::from_secs(1);
/// How long an isolate waits for the visitor's next page, before it shrinks or, if it is shared, ends.
const LINGER: Duration = Duration::from_secs(15);
/// How long a busy site keeps its isolate while another waits for one.
const TURN: Duration = Duration::from_millis(500);
const LOOK_ROUND: Duration = Duration::from_millis(10);

/// Takes the bundle's manifest, or why the first isolate did not start.
pub type Ready = mpsc::Sender<Result<String, String>>;

#[derive(Clone)]
pub struct Worker {
    pub inputs: Arc<Inputs>,
    pub queue: Arc<Queue>,
    pub takes_searches: bool,
    pub timeout: Duration,
    /// Names the firm in the log, where there are many.
    pub span: tracing::Span,
}

impl Worker {
    pub fn spawn(self, ready: Option<Ready>) -> io::Result<JoinHandle<()>> {
        let watch = Watch::guarded()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let run = move || {
            let _inside = (runtime.enter(), self.span.enter());
            match Seats::shared() {
                Some(seats) => self.visit(seats, &runtime, &watch, ready),
                None => self.stay(&runtime, &watch, ready),
            }
        };
        thread::Builder::new().name("render".into()).stack_size(STACK_BYTES).spawn(run)
    }

    /// Keeps an isolate until the queue closes.
    fn stay(&self, runtime: &Runtime, watch: &Watch, mut ready: Option<Ready>) {
        loop {
            self.use_an_isolate(runtime, watch, ready.take(), |isolate| {
                let idle_since = Instant::now();
                let is_resting = || idle_since.elapsed() >= LINGER;
                self.queue.next_unless(self.takes_searches, is_resting, LINGER).or_else(|| {
                    if is_resting() {
                        isolate.shrink();
                    }
                    self.queue.next(self.takes_searches)
                })
            });
            if self.queue.is_finished() {
                return;
            }
            tracing::warn!("replacing an isolate");
        }
    }

    /// Has an isolate by turns, and ends when there is nothing to render.
    fn visit(&self, seats: &Seats, runtime: &Runtime, watch: &Watch, mut ready: Option<Ready>) {
        while ready.is_some() || !self.queue.leave_if_empty() {
            let _seat = runtime.block_on(seats.take());
            let mut turn_began = None;
            self.use_an_isolate(runtime, watch, ready.take(), |_| {
                let is_turn_over = turn_began.get_or_insert_with(Instant::now).elapsed() > TURN;
                if is_turn_over && seats.are_wanted() {
                    return None;
                }
                let idle_since = Instant::now();
                let gives_up = || seats.are_wanted() || idle_since.elapsed() > LINGER;
                self.queue.next_unless(true, gives_up, LOOK_ROUND)
            });
        }
    }

    /// Until it is spent, or `next` has no more. It is dropped here, as V8 aborts if a thread
    /// makes a new one first.
    fn use_an_isolate(
        &self,
        runtime: &Runtime,
        watch: &Watch,
        ready: Option<Ready>,
        mut next: impl FnMut(&mut Isolate) -> Option<Queued>,
    ) {
        let boot = || runtime.block_on(Isolate::boot(&self.inputs, watch.clone()));
        let mut isolate =
            catch_unwind(AssertUnwindSafe(boot)).unwrap_or_else(|_| Err("it panicked".into()));
        match (ready, &mut isolate) {
            (Some(ready), Ok(isolate)) => drop(ready.send(isolate.manifest())),
            (Some(ready), Err(error)) => drop(ready.send(Err(error.clone()))),
            (None, Err(error)) => tracing::error!(error, "an isolate could not start"),
            (None, Ok(_)) => {}
        }
        crate::priority::lower(5);
        // Visitors get the error page rather than a long wait.
        let Ok(mut isolate) = isolate else { return self.queue.refuse_for(REBOOT_PAUSE) };
        let serve = move || -> Result<(), Spent> {
            while let Some((job, events)) = next(&mut isolate) {
                let started = Instant::now();
                let rendered = runtime.block_on(isolate.render(job, events, self.timeout));
                METRICS.render_seconds.observe(started.elapsed().as_secs_f64());
                rendered?;
            }
            Ok(())
        };
        // A panic costs its render and its isolate, and the worker starts afresh.
        drop(catch_unwind(AssertUnwindSafe(serve)));
    }
}
