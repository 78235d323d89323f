//! Stops JavaScript that runs past its deadline. That takes another thread, as the worker is busy.

use deno_core::v8::IsolateHandle;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Looking on a beat spares each render the cost of waking this thread.
const BEAT: Duration = Duration::from_millis(100);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Armed(IsolateHandle, Instant),
    Fired(IsolateHandle),
}

/// One worker's line to the watchdog.
#[derive(Clone, Default)]
pub struct Watch(Arc<Mutex<State>>);

impl Watch {
    /// Starts a thread that guards it until its worker has gone.
    pub fn guarded() -> std::io::Result<Self> {
        let watch = Self::default();
        let state = Arc::downgrade(&watch.0);
        let patrol = move || {
            while state.upgrade().map(|state| Self(state).stop_if_overdue()).is_some() {
                std::thread::sleep(BEAT);
            }
        };
        std::thread::Builder::new().name("watchdog".into()).spawn(patrol).map(|_| watch)
    }

    pub fn arm(&self, isolate: IsolateHandle, timeout: Duration) {
        *self.state() = State::Armed(isolate, Instant::now() + timeout);
    }

    /// True if the isolate was stopped since it was armed.
    pub fn disarm(&self) -> bool {
        matches!(std::mem::take(&mut *self.state()), State::Fired(_))
    }

    fn stop_if_overdue(&self) {
        let mut state = self.state();
        let isolate = match &*state {
            State::Armed(isolate, deadline) if *deadline <= Instant::now() => isolate.clone(),
            // The event loop may clear one termination and go on to another looping task.
            State::Fired(isolate) => isolate.clone(),
            _ => return,
        };
        isolate.terminate_execution();
        *state = State::Fired(isolate);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
