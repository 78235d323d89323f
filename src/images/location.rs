//! Finds where a photo or film was taken, so that it can be published without that.
//!
//! The data is overwritten where it stands. Every other byte and offset stays, so one method serves
//! any container: JPEG, HEIC, TIFF, WebP, PNG, MP4, and a photo inside a PDF or an SVG.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use regex::bytes::Regex;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::LazyLock;

/// Bytes that replace as many at an offset.
pub struct Patch {
    at: usize,
    bytes: Vec<u8>,
}

const GPS_DIRECTORY: u32 = 0x8825;
const PNG: &[u8] = b"\x89PNG";

static EXIF: LazyLock<Regex> = LazyLock::new(|| pattern(r"II\*\x00|MM\x00\*"));
/// XMP's attributes and elements, then a film's ISO 6709 string.
static IN_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i):(?:GPS\w{0,9})?(?:Latitude|Longt?itude|Altitude)(?:\s*=\s*["']|>)([^"'<]{1,60})|([+-]\d\d\.\d{3,}[+-]\d{3}\.\d{3,}(?:[+-][\d.]{1,12})?)(?:CRS\w{1,12})?/"#,
    )
});
static DATA_URL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"data:[^;,"']{0,40}(?:;[^;,"']{1,40}){0,3}?;base64,([^"')<]+)"#));
/// A drawing program breaks base64 into lines, with or without entities.
static BASE64_OR_ENTITY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"&#?\w+;|%\w\w|[A-Za-z0-9+/]+"));

fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?-u){source}")).expect("the pattern is valid")
}

/// The patches that remove a file's location data. Most files need none.
pub fn find(mut file: impl Read) -> io::Result<Vec<Patch>> {
    const WINDOW: usize = 4 << 20;
    /// More than the largest block of EXIF or XMP.
    const OVERLAP: usize = 256 << 10;
    let mut bytes = Vec::new();
    file.by_ref().take(WINDOW as u64).read_to_end(&mut bytes)?;
    let is_film_or_pdf = bytes.starts_with(b"%PDF") || bytes.get(4..8) == Some(b"ftyp");
    if !is_film_or_pdf {
        if !is_picture(&bytes) {
            return Ok(Vec::new());
        }
        file.read_to_end(&mut bytes)?;
        return Ok(in_picture(&bytes));
    }
    // These may be too large to hold.
    let (mut patches, mut start) = (Vec::new(), 0);
    loop {
        patches.extend(in_metadata(&bytes).map(|it| Patch { at: start + it.at, ..it }));
        start += bytes.drain(..bytes.len().saturating_sub(OVERLAP)).len();
        if file.by_ref().take(WINDOW as u64).read_to_end(&mut bytes)? == 0 {
            return Ok(patches);
        }
    }
}

/// A picture's bytes without its location data.
pub fn remove(mut bytes: Vec<u8>) -> Vec<u8> {
    apply(&in_picture(&bytes), &mut bytes, 0);
    bytes
}

/// Patches `part`, which stands at `start` in its file.
pub fn apply(patches: &[Patch], part: &mut [u8], start: usize) {
    for Patch { at, bytes } in patches {
        let (from, to) = (start.max(*at), (start + part.len()).min(at + bytes.len()));
        if from < to {
            part[from - start..to - start].copy_from_slice(&bytes[from - at..to - at]);
        }
    }
}

fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok() || is_drawing(start)
}

fn is_drawing(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&start[..start.len().min(64 << 10)]);
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<') && text.contains("<svg")
}

fn in_picture(bytes: &[u8]) -> Vec<Patch> {
    match bytes.starts_with(PNG) {
        true => in_png(bytes),
        false => in_metadata(bytes).chain(in_data_urls(bytes)).collect(),
    }
}

fn in_metadata(bytes: &[u8]) -> impl Iterator<Item = Patch> {
    let exif = EXIF.find_iter(bytes).flat_map(|header| {
        let parts = gps_parts(&bytes[header.start()..]).unwrap_or_default().into_iter();
        parts.map(move |it| Patch { at: header.start() + it.start, bytes: vec![0; it.len()] })
    });
    let text = IN_TEXT.captures_iter(bytes).filter_map(|found| {
        let value = found.get(1).or(found.get(2))?;
        let zeroed = value.as_bytes().iter().map(|it| if it.is_ascii_digit() { b'0' } else { *it });
        Some(Patch { at: value.start(), bytes: zeroed.collect() })
    });
    exif.chain(text)
}

/// The GPS directory of an EXIF block, and each value that is stored apart from it.
/// Zeroed, it reads as a directory with no entries.
fn gps_parts(tiff: &[u8]) -> Option<Vec<Range<usize>>> {
    /// The standard defines 32 tags, and only a little text among their values.
    const MOST_ENTRIES: u32 = 64;
    const LONGEST_VALUE: usize = 1024;
    let number = |at: usize, size: usize| {
        let bytes = tiff.get(at..at.checked_add(size)?)?.iter();
        let push = |number: u32, byte: &u8| number << 8 | u32::from(*byte);
        Some(if tiff[0] == b'I' { bytes.rfold(0, push) } else { bytes.fold(0, push) })
    };
    let entries = |at: usize, count: u32| (0..count as usize).map(move |it| at + 2 + 12 * it);
    let first = number(4, 4)? as usize;
    let is_pointer =
        |at: &usize| number(*at, 2) == Some(GPS_DIRECTORY) && number(at + 4, 4) == Some(1);
    let pointer = entries(first, number(first, 2)?.min(512)).find(is_pointer)?;
    let gps = number(pointer + 8, 4)? as usize;
    let count = number(gps, 2).filter(|count| (1..=MOST_ENTRIES).contains(count))?;
    let values = entries(gps, count).filter_map(|entry| {
        let unit = *[0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8].get(number(entry + 2, 2)? as usize)?;
        let (size, at) = (unit * number(entry + 4, 4)? as usize, number(entry + 8, 4)? as usize);
        (5..=LONGEST_VALUE).contains(&size).then_some(at..at + size)
    });
    let directory = gps..gps + 2 + 12 * count as usize;
    Some(values.chain([directory]).filter(|part| part.end <= tiff.len()).collect())
}

/// Each chunk has a checksum, and ImageMagick and others may compress or encode metadata as text.
fn in_png(bytes: &[u8]) -> Vec<Patch> {
    const OPAQUE_KEYWORDS: [&[u8]; 2] = [b"Raw profile type", b"exif:GPS"];
    const PACKED_XMP: [&[u8]; 2] = [b"iTXtXML:com.adobe.xmp\0\x01", b"zTXtXML:com.adobe.xmp"];
    let (mut patches, mut at) = (Vec::new(), 8);
    while let Some(length) = bytes.get(at..).and_then(<[u8]>::first_chunk)
        && let Some(chunk) = bytes.get(at + 4..at + 8 + u32::from_be_bytes(*length) as usize)
    {
        if matches!(&chunk[..4], b"eXIf" | b"tEXt" | b"zTXt" | b"iTXt") {
            let mut clean = chunk.to_vec();
            if OPAQUE_KEYWORDS.iter().any(|keyword| chunk[4..].starts_with(keyword))
                || PACKED_XMP.iter().any(|start| chunk.starts_with(start))
            {
                // Readers skip a private chunk that they do not know.
                clean.fill(0);
                clean[..4].copy_from_slice(b"skIp");
            }
            apply(&Vec::from_iter(in_metadata(&clean)), &mut clean, 0);
            if clean != chunk {
                let mut checksum = flate2::Crc::new();
                checksum.update(&clean);
                clean.extend(checksum.sum().to_be_bytes());
                patches.push(Patch { at: at + 4, bytes: clean });
            }
        }
        at += chunk.len() + 8;
    }
    patches
}

fn in_data_urls(bytes: &[u8]) -> Vec<Patch> {
    let mut patches = Vec::new();
    for data in DATA_URL.captures_iter(bytes).filter_map(|found| found.get(1)) {
        let lines = BASE64_OR_ENTITY.find_iter(data.as_bytes());
        let lines: Vec<_> = lines.filter(|it| !matches!(it.as_bytes()[0], b'&' | b'%')).collect();
        let text: Vec<u8> = lines.iter().flat_map(|line| line.as_bytes()).copied().collect();
        let Ok(picture) = STANDARD_NO_PAD.decode(&text) else { continue };
        let clean = STANDARD_NO_PAD.encode(remove(picture));
        let mut rest = clean.as_bytes();
        for line in lines {
            let (new, after) = rest.split_at(line.len());
            if new != line.as_bytes() {
                patches.push(Patch { at: data.start() + line.start(), bytes: new.to_vec() });
            }
            rest = after;
        }
    }
    patches
}
