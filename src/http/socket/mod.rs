//! The stream that hyper reads and writes, with what hyper has no setting for.

mod escape;
mod refusal;

use super::App;
use crate::sendfile;
use bytes::{Buf, Bytes};
use escape::Escaper;
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

pub struct Socket {
    stream: TcpStream,
    app: Arc<App>,
    escaper: Escaper,
    /// Escaped bytes that hyper has yet to read.
    unread: Bytes,
    /// What is left to send in place of hyper's own refusal.
    refusal: Option<Bytes>,
}

impl Socket {
    pub fn new(stream: TcpStream, app: Arc<App>) -> Self {
        Self { stream, app, escaper: Escaper::default(), unread: Bytes::new(), refusal: None }
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let Self { stream, escaper, unread, .. } = self.get_mut();
        if unread.is_empty() {
            let start = buffer.filled().len();
            ready!(Pin::new(stream).poll_read(context, buffer))?;
            let Some(escaped) = escaper.escape(&buffer.filled()[start..]) else {
                return Poll::Ready(Ok(()));
            };
            buffer.set_filled(start);
            *unread = escaped.into();
        }
        buffer.put_slice(&unread.split_to(unread.len().min(buffer.remaining())));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, app, refusal, .. } = self.get_mut();
        if let ([head], None) = (slices, &refusal) {
            *refusal = refusal::in_place_of(head, app);
        }
        let Some(rest) = refusal else { return sendfile::poll_write(stream, context, slices) };
        while !rest.is_empty() {
            let sent = ready!(Pin::new(&mut *stream).poll_write(context, rest))?;
            rest.advance(sent);
        }
        // hyper hangs up after a refusal, so there is nothing more to write.
        Poll::Ready(Ok(slices.iter().map(|slice| slice.len()).sum()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
