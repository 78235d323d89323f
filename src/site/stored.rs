//! A finished body, cached in each encoding.

use crate::compress::{Effort, Encoding, compress};
use bytes::Bytes;
use std::sync::{Arc, LazyLock, OnceLock, Weak, mpsc};

#[derive(Default)]
struct Compressed {
    /// Made by the first request that comes before the best copy is ready.
    quick: OnceLock<Bytes>,
    best: OnceLock<Bytes>,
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
        copies.best.get().unwrap_or_else(|| copies.quick.get_or_init(quick)).clone()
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
            let best = |encoding| compress(stored.plain(), encoding, Effort::Best);
            stored.gzip.best.get_or_init(|| best(Encoding::Gzip));
            stored.brotli.best.get_or_init(|| best(Encoding::Brotli));
        }
    };
    if let Err(error) = std::thread::Builder::new().name("compress".into()).spawn(work) {
        tracing::warn!(%error, "pages will keep their quick compression");
    }
    sender
});
