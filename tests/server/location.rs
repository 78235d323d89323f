//! Where a photo was taken is not published, whatever holds the photo.

use crate::support::{Content, html};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageDecoder, ImageEncoder, ImageReader, metadata::Orientation};
use std::io::Cursor;

/// Stands for the three rationals of a latitude.
const LATITUDE: &[u8; 24] = b"53 deg 59 min 31 sec ZQZ";

/// A quarter turn, then a GPS directory with one value.
fn exif() -> Vec<u8> {
    let entry = |tag: u16, kind: u16, count: u32, value: u32| {
        [&tag.to_le_bytes()[..], &kind.to_le_bytes(), &count.to_le_bytes(), &value.to_le_bytes()]
            .concat()
    };
    let first = [entry(0x112, 3, 1, 6), entry(0x8825, 4, 1, 38)].concat();
    [
        b"II*\0\x08\0\0\0\x02\0",
        &first[..],
        b"\0\0\0\0\x01\0",
        &entry(2, 5, 3, 56),
        &[0; 4],
        LATITUDE,
    ]
    .concat()
}

fn photo(ending: &str) -> Vec<u8> {
    fn write(mut encoder: impl ImageEncoder) {
        encoder.set_exif_metadata(exif()).unwrap();
        encoder.write_image(&[90; 4 * 2 * 3], 4, 2, ExtendedColorType::Rgb8).unwrap();
    }
    let mut bytes = Vec::new();
    match ending {
        "jpg" => write(JpegEncoder::new(&mut bytes)),
        "png" => write(PngEncoder::new(&mut bytes)),
        _ => write(WebPEncoder::new_lossless(&mut bytes)),
    }
    assert!(has_location(&bytes));
    bytes
}

fn has_location(bytes: &[u8]) -> bool {
    [&LATITUDE[..], b"53.9921", b"53,59.5"]
        .iter()
        .any(|it| bytes.windows(it.len()).any(|run| run == *it))
}

#[track_caller]
fn assert_clean_and_upright(bytes: &[u8]) {
    assert!(!has_location(bytes));
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().unwrap();
    assert_eq!(reader.into_decoder().unwrap().orientation().unwrap(), Orientation::Rotate90);
    assert_eq!(image::load_from_memory(bytes).unwrap().width(), 4);
}

#[test]
fn a_download_loses_its_location_and_nothing_else() {
    let (content, out) = (Content::fixture(), Content::empty());
    let photos = ["jpg", "png", "webp"].map(|ending| (format!("van.{ending}"), photo(ending)));
    let across_two_windows = [&b"%PDF-"[..], &vec![b' '; (4 << 20) - 60], &photo("jpg")].concat();
    let others = [
        ("no-ending", photo("jpg")),
        ("iphone.heic", [b"\0\0\0\x18ftypheic....Exif\0\0", &exif()[..]].concat()),
        ("film.mp4", b"\0\0\0\x18ftypmp42\xa9xyz\0\x12\x15\xc7+53.9921-001.5418/".into()),
        ("edited.jpg", [&photo("jpg")[..], b"<x exif:GPSLatitude=\"53,59.5N\"/>"].concat()),
        ("leaflet.pdf", across_two_windows),
    ];
    let all = Vec::from_iter(others.map(|(name, it)| (name.into(), it)).into_iter().chain(photos));
    all.iter().for_each(|(name, bytes)| _ = content.write(&format!("files/{name}"), bytes));
    content.write("files/notes.txt", LATITUDE).export_to(&out).assert_passed();

    let server = content.serve();
    for (name, original) in &all {
        let bytes = server.get(&format!("/files/{name}")).bytes();
        assert!(!has_location(&bytes) && bytes.len() == original.len(), "{name}");
        assert!(bytes == std::fs::read(out.path(&format!("files/{name}"))).unwrap(), "{name}");
        let part = server.request("GET", &format!("/files/{name}"), &["range: bytes=20-"]);
        assert!(part.bytes() == bytes[20..], "{name}");
        assert!(std::fs::read(content.path(&format!("files/{name}"))).unwrap() == *original);
        if name.starts_with("van") {
            assert_clean_and_upright(&bytes);
        }
    }
    assert_eq!(server.get("/files/notes.txt").bytes(), LATITUDE);
}

#[test]
fn so_does_a_photo_inside_a_drawing() {
    let content = Content::fixture();
    let encoded = STANDARD.encode(photo("jpg"));
    let lines = Vec::from_iter(encoded.as_bytes().chunks(76).map(String::from_utf8_lossy));
    let drawing = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='2'>\
         <image width='4' height='2' href='data:image/jpeg;base64,{}'/></svg>",
        lines.join("&#10;")
    );
    content.write("images/van.svg", &drawing).write("files/van.svg", &drawing);
    content.append("pages/about.md", "\n![Our van](van.svg)");
    let server = content.serve();
    let shown = html::all(&server.page("/about"), r#"(/images/van-\w+\.svg)"#).remove(0);
    for address in [&shown, "/files/van.svg"] {
        let data = html::only(&server.page(address), "base64,(.*?)'").replace("&#10;", "");
        assert_clean_and_upright(&STANDARD.decode(data).unwrap());
    }
}
