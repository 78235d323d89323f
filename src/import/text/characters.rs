//! Characters that a content file may not hold.

use super::Notes;
use crate::content::read::decode::GARBLED;
use crate::import::report::Note;
use encoding_rs::WINDOWS_1252;
use regex::Captures;

pub fn mend(text: &str, notes: &mut Notes) -> String {
    let is_garbled = |text: &str| GARBLED.iter().any(|garbled| text.contains(garbled));
    let mut text = text.to_owned();
    if is_garbled(&text) {
        notes.insert(Note::GarbledMended);
        // A character's UTF-8 bytes, each shown as a character of its own.
        text = pattern!(r"[ÂÃ][^\x00-\x7f]|â[^\x00-\x7f]{2}")
            .replace_all(&text, read_again)
            .into_owned();
    }
    if text.contains('\u{fffd}') {
        notes.insert(Note::UnreadableCharacter);
    }
    let mut mended = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\n' | '\t' => mended.push(letter),
            '\u{fffd}' => mended.push('?'),
            _ if letter.is_whitespace() => mended.push(' '),
            _ if letter.is_control() || ['\u{feff}', '\u{200b}'].contains(&letter) => {}
            // What is left of a garbled sequence. A closing quote often loses its last byte.
            '£' => mended.replace_range(mended.trim_end_matches('Â').len().., "£"),
            '€' if mended.ends_with('â') => mended.replace_range(mended.len() - 2.., "”"),
            '©' if mended.ends_with('Ã') => mended.replace_range(mended.len() - 2.., "é"),
            _ => mended.push(letter),
        }
    }
    mended
}

fn read_again(found: &Captures) -> String {
    let (bytes, _, is_lossy) = WINDOWS_1252.encode(&found[0]);
    str::from_utf8(&bytes).ok().filter(|_| !is_lossy).unwrap_or(&found[0]).into()
}
