//! A render's way out of its worker thread.
//!
//! The channel is unbounded, so a slow client never holds an isolate. The page's size bounds it instead.

use crate::compress::{Effort, Encoder, Encoding};
use bytes::Bytes;
use std::collections::BTreeMap;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

const LARGEST_PAGE: usize = 32_000_000;

pub struct Job {
    pub path: String,
    pub query: BTreeMap<String, String>,
    pub encoding: Encoding,
    /// Given the whole uncompressed page, if the render finishes with status 200.
    pub keep: Option<Box<dyn FnOnce(Bytes) + Send>>,
}

/// The status, then chunks, then `End`. A channel that closes before `End` means that the render failed.
pub enum Event {
    Status(u16),
    Chunk(Bytes),
    End,
}

pub type Events = UnboundedReceiver<Event>;

pub struct Output {
    job: Job,
    events: UnboundedSender<Event>,
    /// Compressing here keeps the work off the threads that answer from the cache.
    encoder: Encoder,
    kept: Vec<Bytes>,
    size: usize,
}

impl Output {
    pub fn new(job: Job, events: UnboundedSender<Event>) -> Self {
        let encoder = Encoder::new(job.encoding, Effort::Quick);
        Self { job, events, encoder, kept: Vec::new(), size: 0 }
    }

    pub fn status(&mut self, status: u16) {
        if status != 200 {
            self.job.keep = None;
        }
        send(&self.events, Event::Status(status));
    }

    /// False once the page has grown past its limit.
    pub fn chunk(&mut self, html: String) -> bool {
        let html = Bytes::from(html);
        self.size += html.len();
        if self.job.keep.is_some() {
            self.kept.push(html.clone());
        }
        send(&self.events, Event::Chunk(self.encoder.push(html)));
        self.size <= LARGEST_PAGE
    }

    pub fn end(self) {
        // Before the end is sent, so that the client's next request finds the page.
        if let Some(keep) = self.job.keep {
            keep(self.kept.concat().into());
        }
        let tail = self.encoder.finish();
        if !tail.is_empty() {
            send(&self.events, Event::Chunk(tail));
        }
        send(&self.events, Event::End);
    }

    pub fn fail(self, reason: &str) {
        tracing::error!(path = ?self.job.path, error = ?self.without_query_text(reason), "a render failed");
    }

    /// An error's message may quote a search, and searches stay out of the log.
    pub fn without_query_text(&self, error: &str) -> String {
        let (message, trace) = error.split_at(error.find("\n    at ").unwrap_or(error.len()));
        let typed = self.job.query.values();
        typed.fold(message.to_owned(), |message, text| message.replace(text, "[query]")) + trace
    }
}

fn send(events: &UnboundedSender<Event>, event: Event) {
    // An error means that the client has left, which the isolate notices for itself.
    let _ = events.send(event);
}
