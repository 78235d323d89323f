//! Browsers percent-encode `<`, `>`, `"` and `` ` `` in an address. Scripts often do not, nginx passes
//! them on, and hyper refuses them. This encodes them before hyper sees the request.
//!
//! It reads a connection as a run of request heads. That is safe only because a request with a body
//! is its connection's last (see `http::answer`): a changed body can never spill into a next request.

use percent_encoding::percent_encode_byte;

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    BeforeRequest,
    RequestLine,
    BeforeHeader,
    Header,
}

#[derive(Default)]
pub struct Escaper(Place);

impl Escaper {
    /// Takes each read in turn, and returns its replacement if it needs one.
    pub fn escape(&mut self, read: &[u8]) -> Option<Vec<u8>> {
        let (mut escaped, mut copied) = (Vec::new(), 0);
        for (at, &byte) in read.iter().enumerate() {
            self.0 = self.0.after(byte);
            if self.0 == Place::RequestLine && matches!(byte, b'<' | b'>' | b'"' | b'`') {
                escaped.extend(&read[copied..at]);
                escaped.extend(percent_encode_byte(byte).bytes());
                copied = at + 1;
            }
        }
        (copied > 0).then(|| [&escaped, &read[copied..]].concat())
    }
}

impl Place {
    /// A bare LF ends a line too, and empty lines may come before a request (RFC 9112 section 2.2).
    fn after(self, byte: u8) -> Self {
        match (self, byte) {
            (_, b'\r') => self,
            (Self::RequestLine | Self::Header, b'\n') => Self::BeforeHeader,
            (Self::BeforeRequest | Self::BeforeHeader, b'\n') => Self::BeforeRequest,
            (Self::BeforeRequest | Self::RequestLine, _) => Self::RequestLine,
            (Self::BeforeHeader | Self::Header, _) => Self::Header,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Escaper;

    #[test]
    fn only_request_lines_change_wherever_the_reads_fall() {
        let sent = "\r\nGET /<a> HTTP/1.1\r\nA: \"<\"\r\nB: `\r\n\r\nGET /?`\" HTTP/1.1\nC: >\n\n";
        let wanted = sent.replace("/<a>", "/%3Ca%3E").replace("?`\"", "?%60%22");
        for size in 1..=sent.len() {
            let mut escaper = Escaper::default();
            let reads = sent.as_bytes().chunks(size);
            let seen = reads.flat_map(|read| escaper.escape(read).unwrap_or_else(|| read.into()));
            assert_eq!(seen.collect::<Vec<_>>(), wanted.as_bytes(), "reads of {size}");
        }
    }
}
