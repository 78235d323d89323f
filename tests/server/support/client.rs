//! A bare HTTP/1.1 client. A library's would tidy odd addresses and hide the chunks.

use super::{DEADLINE, Response};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn open(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.0.get_mut().write_all(text.as_bytes())
    }

    pub fn send(&mut self, method: &str, target: &str, headers: &[&str]) {
        let has_host = headers.iter().any(|header| header.starts_with("Host:"));
        let host = if has_host { "" } else { "Host: localhost\r\n" };
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        self.write(&format!("{method} {target} HTTP/1.1\r\n{host}{headers}\r\n")).unwrap();
    }

    pub fn request(&mut self, method: &str, target: &str, headers: &[&str]) -> Response {
        self.send(method, target, headers);
        let mut response = self.read_head();
        if method != "HEAD" && response.status != 304 {
            self.read_rest(&mut response);
        }
        response
    }

    /// For a request with a body.
    pub fn exchange(&mut self, request: &[u8]) -> Response {
        // A refusal may come, and the connection close, before the whole body is sent.
        let _ = self.0.get_mut().write_all(request);
        let mut response = self.read_head();
        self.read_rest(&mut response);
        response
    }

    pub fn read_head(&mut self) -> Response {
        let first = self.line().expect("the server closed the connection without answering");
        let status = first.split(' ').nth(1).unwrap().parse().unwrap();
        let header = |line: String| line.split_once(": ").map(|(n, v)| (n.into(), v.into()));
        let headers = std::iter::from_fn(|| header(self.line()?)).collect();
        Response { status, headers, chunks: Vec::new(), is_complete: false }
    }

    /// Reads to the end of the body, or to where the server cut it off.
    pub fn read_rest(&mut self, response: &mut Response) {
        match response.header("content-length") {
            Some(length) => {
                response.chunks.extend(self.bytes(length.parse().unwrap()));
                response.is_complete = !response.chunks.is_empty();
            }
            None => while self.read_chunk(response) {},
        }
    }

    /// False when there are no more.
    pub fn read_chunk(&mut self, response: &mut Response) -> bool {
        let size = self.line().map(|line| usize::from_str_radix(&line, 16).unwrap());
        let Some(chunk) = size.and_then(|size| self.bytes(size)) else { return false };
        self.line();
        response.is_complete = chunk.is_empty();
        response.chunks.extend((!chunk.is_empty()).then_some(chunk));
        !response.is_complete
    }

    /// Discards what has arrived, and tells whether more still could.
    pub fn is_open(&mut self) -> bool {
        self.0.get_ref().set_nonblocking(true).unwrap();
        let drained = io::copy(&mut self.0, &mut io::sink());
        self.0.get_ref().set_nonblocking(false).unwrap();
        drained.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
    }

    pub fn has_answer(&self) -> bool {
        self.0.get_ref().set_nonblocking(true).unwrap();
        let peeked = self.0.get_ref().peek(&mut [0]);
        self.0.get_ref().set_nonblocking(false).unwrap();
        peeked.is_ok()
    }

    /// Whatever arrives before the server hangs up.
    pub fn read_until_closed(&mut self) -> String {
        std::iter::from_fn(|| self.line()).collect()
    }

    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        let length = unless_closed(self.0.read_line(&mut line))?;
        (length > 0).then(|| line.trim_end().to_owned())
    }

    fn bytes(&mut self, count: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; count];
        unless_closed(self.0.read_exact(&mut bytes)).map(|()| bytes)
    }
}

/// A time-out must not pass for the server hanging up.
fn unless_closed<T>(result: io::Result<T>) -> Option<T> {
    use io::ErrorKind::{ConnectionReset, UnexpectedEof};
    match result {
        Err(error) if matches!(error.kind(), ConnectionReset | UnexpectedEof) => None,
        other => Some(other.expect("the server neither answered nor hung up")),
    }
}
