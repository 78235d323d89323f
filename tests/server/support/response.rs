use std::io::Read;

pub struct Response {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    /// As sent, so still compressed. A body with a length is one chunk.
    pub chunks: Vec<Vec<u8>>,
    /// False until the body's proper end has been read.
    pub is_complete: bool,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    /// `hit` or `render`.
    pub fn source(&self) -> &str {
        self.header("server-timing").unwrap().split(';').next().unwrap()
    }

    /// As much as can be decoded so far. A complete body must decode without error.
    pub fn bytes(&self) -> Vec<u8> {
        let (sent, mut plain) = (self.chunks.concat(), Vec::new());
        let decoded = match self.header("content-encoding") {
            Some("gzip") => flate2::read::GzDecoder::new(&sent[..]).read_to_end(&mut plain),
            Some("br") => brotli::Decompressor::new(&sent[..], 4096).read_to_end(&mut plain),
            Some(other) => panic!("unknown encoding {other}"),
            None => return sent,
        };
        assert!(decoded.is_ok() || !self.is_complete, "{decoded:?}");
        plain
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}
