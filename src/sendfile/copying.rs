//! The same calls as `linux.rs`, as ordinary writes.

use bytes::Bytes;
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};
use tokio::io::AsyncWrite;
use tokio::net::TcpStream;

pub fn offer(body: Bytes) -> Bytes {
    body
}

pub fn poll_write(
    stream: &mut TcpStream,
    context: &mut Context,
    slices: &[IoSlice],
) -> Poll<io::Result<usize>> {
    Pin::new(stream).poll_write_vectored(context, slices)
}
