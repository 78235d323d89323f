//! Each offered body has a twin in a memory file, whose pages `sendfile` lends to the socket.

use bytes::Bytes;
use rustix::fs::{MemfdFlags, memfd_create, sendfile};
use rustix::process::{Resource, getrlimit};
use socket2::SockRef;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, IoSlice, Write};
use std::pin::Pin;
use std::sync::{Arc, PoisonError, RwLock};
use std::task::{Context, Poll, ready};
use tokio::io::{AsyncWrite, Interest};
use tokio::net::TcpStream;

/// Below this, a copy costs less than the second system call.
const SMALLEST_BYTES: usize = 24 * 1024;
/// Twins take at most one file descriptor in this many. The rest are for connections.
const DESCRIPTOR_SHARE: u64 = 4;

/// Never written again, as sockets may hold its pages even after it is closed.
struct Twin {
    file: File,
    length: usize,
}

/// By the address of each body's end, which a partly sent body still has.
static TWINS: RwLock<BTreeMap<usize, Arc<Twin>>> = RwLock::new(BTreeMap::new());

fn end_of(bytes: &[u8]) -> usize {
    bytes.as_ptr_range().end.addr()
}

/// Withdraws the twin before the body's memory can be used for anything else.
struct Offered(Bytes);

impl AsRef<[u8]> for Offered {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Drop for Offered {
    fn drop(&mut self) {
        TWINS.write().unwrap_or_else(PoisonError::into_inner).remove(&end_of(&self.0));
    }
}

/// The same bytes. If they get no twin, they are written in the ordinary way.
pub fn offer(body: Bytes) -> Bytes {
    if body.len() < SMALLEST_BYTES {
        return body;
    }
    let twin = match twin_of(&body) {
        Ok(twin) => twin,
        Err(error) => {
            tracing::debug!(%error, "a body will be copied to each socket");
            return body;
        }
    };
    let room = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX) / DESCRIPTOR_SHARE;
    let mut twins = TWINS.write().unwrap_or_else(PoisonError::into_inner);
    if twins.len() as u64 >= room {
        return body;
    }
    twins.insert(end_of(&body), twin.into());
    Bytes::from_owner(Offered(body))
}

fn twin_of(body: &[u8]) -> io::Result<Twin> {
    let mut file = File::from(memfd_create("stored-body", MemfdFlags::CLOEXEC)?);
    file.write_all(body)?;
    Ok(Twin { file, length: body.len() })
}

/// The twin of the body that `slice` is the rest of, and how far into it the slice starts.
fn find(slice: &[u8]) -> Option<(Arc<Twin>, u64)> {
    if slice.len() < SMALLEST_BYTES {
        return None;
    }
    let twin = TWINS.read().unwrap_or_else(PoisonError::into_inner).get(&end_of(slice))?.clone();
    let offset = twin.length.checked_sub(slice.len())?;
    Some((twin, offset as u64))
}

/// A vectored write. It stops short of an offered body, which the next call then starts with.
pub fn poll_write(
    stream: &mut TcpStream,
    context: &mut Context,
    slices: &[IoSlice],
) -> Poll<io::Result<usize>> {
    let offered = slices.split_last().and_then(|(body, head)| Some((head, body, find(body)?)));
    let Some((head, body, (twin, mut offset))) = offered else {
        return Pin::new(stream).poll_write_vectored(context, slices);
    };
    loop {
        ready!(stream.poll_write_ready(context))?;
        let sent = stream.try_io(Interest::WRITABLE, || match head {
            [] => Ok(sendfile(&*stream, &twin.file, Some(&mut offset), body.len())?),
            // The flag keeps the head back, to share a packet with the body.
            _ => SockRef::from(&*stream).send_vectored_with_flags(head, libc::MSG_MORE),
        });
        if !sent.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            return Poll::Ready(sent);
        }
    }
}
