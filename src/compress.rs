//! Brotli and gzip, quick while a visitor waits and thorough afterwards.

use bytes::Bytes;
use flate2::write::GzEncoder;
use std::io::Write;
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Identity,
    Gzip,
    Brotli,
}

#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    Best,
}

pub enum Encoder {
    Identity,
    Gzip(GzEncoder<Vec<u8>>),
    Brotli(Box<brotli::CompressorWriter<Vec<u8>>>),
}

impl Encoder {
    pub fn new(encoding: Encoding, effort: Effort) -> Self {
        // Brotli's window is 2^n bytes; a small one is much cheaper to set up.
        let (gzip_level, brotli_quality, window) = match effort {
            Effort::Quick => (4, 5, 17),
            // Brotli's top two qualities would take a sixth of the time of the tests that start a server.
            Effort::Best if cfg!(all(debug_assertions, not(test))) => (9, 9, 20),
            Effort::Best => (9, 11, 20),
        };
        match encoding {
            Encoding::Identity => Self::Identity,
            Encoding::Gzip => {
                Self::Gzip(GzEncoder::new(Vec::new(), flate2::Compression::new(gzip_level)))
            }
            Encoding::Brotli => Self::Brotli(Box::new(brotli::CompressorWriter::new(
                Vec::new(),
                4096,
                brotli_quality,
                window,
            ))),
        }
    }

    /// Flushes as it goes, so that the browser can decode each chunk on arrival.
    pub fn push(&mut self, chunk: Bytes) -> Bytes {
        let write = |out: &mut dyn Write| {
            out.write_all(&chunk).and_then(|()| out.flush()).expect("writing to memory")
        };
        match self {
            Self::Identity => chunk,
            Self::Gzip(encoder) => {
                write(encoder);
                take(encoder.get_mut()).into()
            }
            Self::Brotli(encoder) => {
                write(encoder);
                take(encoder.get_mut()).into()
            }
        }
    }

    pub fn finish(self) -> Bytes {
        match self {
            Self::Identity => Bytes::new(),
            Self::Gzip(encoder) => encoder.finish().expect("writing to memory").into(),
            Self::Brotli(encoder) => encoder.into_inner().into(),
        }
    }
}

pub fn compress(plain: Bytes, encoding: Encoding, effort: Effort) -> Bytes {
    let mut encoder = Encoder::new(encoding, effort);
    [encoder.push(plain), encoder.finish()].concat().into()
}
