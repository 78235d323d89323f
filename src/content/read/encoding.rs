//! The encoding that a file was saved in, so that a change to it can be saved the same way.

use super::decode::guess_encoding;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub const MARK: &str = "\u{feff}";

pub struct SavedAs {
    /// `None` for plain ASCII, which does not say how its owner's programs read other letters.
    encoding: Option<&'static Encoding>,
    has_mark: bool,
}

impl SavedAs {
    /// With the text as it was saved, but for any byte-order mark.
    pub fn of(bytes: &[u8]) -> (Self, String) {
        let (text, encoding, _) = guess_encoding(bytes).decode(bytes);
        let encoding = (!bytes.is_ascii() || !encoding.is_ascii_compatible()).then_some(encoding);
        (Self { encoding, has_mark: Encoding::for_bom(bytes).is_some() }, text.into_owned())
    }

    /// `None` if this encoding cannot hold the text.
    pub fn bytes(&self, text: &str) -> Option<Vec<u8>> {
        let whole = [if self.has_mark { MARK } else { "" }, text].concat();
        let bytes: Vec<u8> = match self.encoding {
            Some(it) if it == UTF_16LE => whole.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(it) if it == UTF_16BE => whole.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            None if !text.is_ascii() => return None,
            other => other.unwrap_or(UTF_8).encode(&whole).0.into(),
        };
        let reads_back = guess_encoding(&bytes).decode(&bytes).0 == text;
        reads_back.then_some(bytes)
    }
}
