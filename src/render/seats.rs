//! The isolates of a process with many sites. A site has one only while it has pages to render.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use tokio::sync::{Semaphore, SemaphorePermit};

static SEATS: OnceLock<Seats> = OnceLock::new();

/// From now on, all pools together have at most this many isolates, and each at most one.
pub fn share_isolates(most: usize) {
    SEATS.get_or_init(|| Seats { free: Semaphore::new(most), waiting: AtomicUsize::new(0) });
}

pub struct Seats {
    free: Semaphore,
    waiting: AtomicUsize,
}

impl Seats {
    pub fn shared() -> Option<&'static Self> {
        SEATS.get()
    }

    /// First come, first served.
    pub async fn take(&self) -> Option<SemaphorePermit<'_>> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let seat = self.free.acquire().await.ok();
        self.waiting.fetch_sub(1, Ordering::Relaxed);
        seat
    }

    pub fn are_wanted(&self) -> bool {
        self.free.available_permits() == 0 && self.waiting.load(Ordering::Relaxed) > 0
    }
}
