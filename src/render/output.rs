//! A render's way out of its worker thread.
//!
//! The channel is unbounded, so a slow client never holds an isolate. The page's size bounds it instead.

use crate::compress::{Effort, Encoder, Encoding};
use bytes::Bytes;
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

const LARGEST_PAGE: usize = 32_000_000;

/// Given the status and the whole uncompressed page, if the render finishes.
pub type OnFinish = Box<dyn FnOnce(u16, Bytes) + Send>;

pub struct Job {
    pub path: String,
    pub query: BTreeMap<String, String>,
    pub encoding: Encoding,
    pub on_finish: Option<OnFinish>,
}

/// The status, then chunks, then `End`. A channel that closes before `End` means that the render failed.
pub enum Event {
    Status(u16),
    Chunk(Bytes),
    End,
}

/// Events cross threads in batches, one for each of React's flushes. Each crossing costs a
/// wake-up and a write to the socket.
pub type Sender = UnboundedSender<Vec<Event>>;

pub struct Events {
    batches: UnboundedReceiver<Vec<Event>>,
    arrived: std::vec::IntoIter<Event>,
}

impl Events {
    pub fn channel() -> (Sender, Self) {
        let (sender, batches) = unbounded_channel();
        (sender, Self { batches, arrived: Default::default() })
    }

    pub fn poll_recv(&mut self, context: &mut Context) -> Poll<Option<Event>> {
        if self.arrived.len() == 0 {
            self.arrived = ready!(self.batches.poll_recv(context)).unwrap_or_default().into_iter();
        }
        Poll::Ready(self.arrived.next())
    }

    /// Blocks, for a caller that wants only the job's `on_finish`.
    pub fn wait_for_end(mut self) {
        while self.batches.blocking_recv().is_some() {}
    }

    pub async fn recv(&mut self) -> Option<Event> {
        poll_fn(|context| self.poll_recv(context)).await
    }
}

pub struct Output {
    job: Job,
    events: Sender,
    unsent: Vec<Event>,
    /// Gathered until a flush, since each chunk costs the compressor a new block.
    written: Vec<u8>,
    /// Compressing here keeps the work off the threads that answer from the cache.
    encoder: Encoder,
    page: Vec<Bytes>,
    status: u16,
    size: usize,
}

impl Output {
    pub fn new(job: Job, events: Sender) -> Self {
        let encoder = Encoder::new(job.encoding, Effort::Quick);
        Self {
            job,
            events,
            encoder,
            unsent: Vec::new(),
            written: Vec::new(),
            page: Vec::new(),
            status: 0,
            size: 0,
        }
    }

    pub fn status(&mut self, status: u16) {
        self.status = status;
        self.unsent.push(Event::Status(status));
    }

    /// False once the page has grown past its limit.
    pub fn write(&mut self, html: &[u8]) -> bool {
        let is_head = self.size == 0;
        self.size += html.len();
        self.written.extend_from_slice(html);
        // The document's head is a chunk of its own, which a browser can act on alone.
        if is_head {
            self.finish_chunk();
        }
        self.size <= LARGEST_PAGE
    }

    fn finish_chunk(&mut self) {
        if self.written.is_empty() {
            return;
        }
        let html = Bytes::from(std::mem::take(&mut self.written));
        if self.job.on_finish.is_some() {
            self.page.push(html.clone());
        }
        self.unsent.push(Event::Chunk(self.encoder.push(html)));
    }

    pub fn flush(&mut self) {
        self.finish_chunk();
        send(&self.events, std::mem::take(&mut self.unsent));
    }

    pub fn end(mut self) {
        self.finish_chunk();
        // Before the end is sent, so that the client's next request finds the page.
        if let Some(on_finish) = self.job.on_finish {
            on_finish(self.status, self.page.concat().into());
        }
        let tail = self.encoder.finish();
        if !tail.is_empty() {
            self.unsent.push(Event::Chunk(tail));
        }
        self.unsent.push(Event::End);
        send(&self.events, self.unsent);
    }

    pub fn fail(self, reason: &str) {
        let error = self.without_query_text(reason);
        tracing::error!(path = self.job.path, error, "a render failed");
    }

    /// An error's message may quote a search, and searches stay out of the log.
    pub fn without_query_text(&self, error: &str) -> String {
        const FRAME: &str = "\n    at ";
        // Components trim a search, and lower its case to match it.
        let typed = self.job.query.values().map(|text| text.trim()).filter(|text| !text.is_empty());
        let forms = typed.flat_map(|text| [text.to_owned(), text.to_lowercase()]);
        forms.fold(error.to_owned(), |error, text| {
            // The trace is left readable, unless the search could be posing as part of it.
            let end = error.find(FRAME).filter(|_| !text.contains('\n')).unwrap_or(error.len());
            error[..end].replace(&text, "[…]") + &error[end..]
        })
    }
}

fn send(events: &Sender, batch: Vec<Event>) {
    // An error means that the client has left, which the isolate notices for itself.
    if !batch.is_empty() {
        let _ = events.send(batch);
    }
}
