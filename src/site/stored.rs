//! A finished body, cached in each encoding.

use crate::compress::{Effort, Encoding, compress};
use bytes::Bytes;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError, Weak, mpsc};

#[derive(Default)]
struct Compressed {
    /// Made by the first request that comes before the best copy is ready, and dropped when it is.
    quick: Mutex<Option<Bytes>>,
    best: OnceLock<Bytes>,
}

impl Compressed {
    fn quick(&self) -> MutexGuard<'_, Option<Bytes>> {
        self.quick.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Stored {
    plain: Bytes,
    gzip: Compressed,
    brotli: Compressed,
    queued: OnceLock<()>,
}

impl Stored {
    pub fn new(plain: Bytes) -> Arc<Self> {
        let (gzip, brotli, queued) = Default::default();
        Arc::new(Self { plain, gzip, brotli, queued })
    }

    /// For the bundle's files, which are compressed and held once for all sites and versions.
    pub fn shared(plain: Bytes) -> Arc<Self> {
        static IN_USE: Mutex<Vec<Weak<Stored>>> = Mutex::new(Vec::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|stored| stored.strong_count() > 0);
        let same = in_use.iter().filter_map(Weak::upgrade).find(|stored| stored.plain == plain);
        same.unwrap_or_else(|| {
            let stored = Self::new(plain);
            in_use.push(Arc::downgrade(&stored));
            stored
        })
    }

    pub fn plain(&self) -> Bytes {
        self.plain.clone()
    }

    pub fn encoded(self: &Arc<Self>, encoding: Encoding) -> Bytes {
        let copies = match encoding {
            Encoding::Identity => return self.plain(),
            Encoding::Gzip => &self.gzip,
            Encoding::Brotli => &self.brotli,
        };
        let quick = || {
            self.compress_later();
            compress(self.plain(), encoding, Effort::Quick)
        };
        copies
            .best
            .get()
            .cloned()
            .unwrap_or_else(|| copies.quick().get_or_insert_with(quick).clone())
    }

    /// Has the best compression made off the request path.
    pub fn compress_later(self: &Arc<Self>) {
        // If the thread is gone, the quick copies go on being served.
        self.queued.get_or_init(|| drop(COMPRESSOR.send(Arc::downgrade(self))));
    }
}

/// Holds weak references, so that a replaced site's pages are skipped.
static COMPRESSOR: LazyLock<mpsc::Sender<Weak<Stored>>> = LazyLock::new(|| {
    let (sender, waiting) = mpsc::channel::<Weak<Stored>>();
    let work = move || {
        crate::priority::lower(10);
        for stored in waiting.iter().filter_map(|stored| stored.upgrade()) {
            for (copies, encoding) in
                [(&stored.gzip, Encoding::Gzip), (&stored.brotli, Encoding::Brotli)]
            {
                copies.best.get_or_init(|| compress(stored.plain(), encoding, Effort::Best));
                copies.quick().take();
            }
        }
    };
    if let Err(error) = std::thread::Builder::new().name("compress".into()).spawn(work) {
        tracing::warn!(%error, "pages will keep their quick compression");
    }
    sender
});
