mod drawings;
mod keeping;
mod photos;

use crate::support::{Content, Server, assert_has, html};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

pub const LATITUDE: &[u8; 24] = b"6\0\0\0\x01\0\0\0\x1d\0\0\0\x01\0\0\0\x0b\0\0\0\x01\0\0\0";

/// 1200 x 900 as stored, red on the left. Turned as its EXIF asks, it is a portrait with a red top.
pub fn phone_photo() -> Vec<u8> {
    let exif: [&[u8]; 6] = [
        b"II*\0\x08\0\0\0\x02\0",
        // Orientation 6, then the offset of the GPS directory.
        b"\x12\x01\x03\0\x01\0\0\0\x06\0\0\0",
        b"\x25\x88\x04\0\x01\0\0\0\x26\0\0\0\0\0\0\0",
        b"\x01\0\x02\0\x05\0\x03\0\0\0\x38\0\0\0",
        b"\0\0\0\0",
        LATITUDE,
    ];
    let pixels =
        RgbImage::from_fn(1200, 900, |x, _| Rgb(if x < 600 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.concat()).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    jpeg
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn with_article_image(name: &str, bytes: impl AsRef<[u8]>) -> Content {
    let content = Content::fixture();
    content.write(&format!("images/{name}"), bytes).edit("blog/salt.md", "anchor.svg", name);
    content
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// The address of the article's picture.
fn shown(server: &Server) -> String {
    let page = server.page("/blog/salt");
    html::only(&html::body(&page), r#" src="(/images/(?:a|b|placeholder)-.*?)""#)
}

fn preview(server: &Server) -> String {
    html::only(&server.page("/blog/salt"), r#"og:image" content="https://[^/]+(.*?)""#)
}

#[test]
fn a_phone_photo_is_served_upright_in_several_widths_with_no_location() {
    assert!(holds(&phone_photo(), LATITUDE));
    let content = with_article_image("IMG 0042.JPG", phone_photo());
    let server = content.serve();
    let page = server.page("/blog/salt");
    assert_has(&page, r#"width="408" height="544""#);
    let srcset = html::only(&html::body(&page), r#"(?i) srcset="(.*?)""#);
    assert_eq!(html::all(&srcset, r" (\d+)w"), ["480", "800", "900"]);
    for (address, width) in html::all(&srcset, r"(/\S+) ").iter().zip([480, 800, 900]) {
        let jpeg = server.get(address).bytes();
        assert!(!holds(&jpeg, b"Exif") && !holds(&jpeg, LATITUDE));
        let photo = image::load_from_memory(&jpeg).unwrap().into_rgb8();
        assert_eq!((photo.width(), photo.height().abs_diff(width * 4 / 3) <= 1), (width, true));
        let Rgb([red, _, blue]) = *photo.get_pixel(width - 10, 10);
        assert!(red > 200 && blue < 50, "the top right corner is not red");
    }
}

#[test]
fn neither_the_link_preview_nor_the_original_gives_the_location_away() {
    let content = with_article_image("door.jpg", phone_photo());
    let server = content.serve();
    let jpeg = server.get(&preview(&server)).bytes();
    assert_eq!(image::load_from_memory(&jpeg).unwrap().width(), 1200);
    assert!(!holds(&jpeg, LATITUDE));
    assert_eq!(server.get("/images/door.jpg").status, 404);
}

#[test]
fn a_missing_image_gets_the_placeholder_and_a_warning() {
    let content = Content::fixture();
    content.edit("blog/salt.md", "anchor.svg", "ancor.svg");
    content.check().assert_passed().assert_reports(
        "blog/salt.md:8: warning",
        "is missing",
        "`anchor.svg`",
    );
    let server = content.serve();
    let address =
        html::only(&html::body(&server.page("/blog/salt")), r#"src="(/images/placeholder.*?)""#);
    assert_has(&server.page(&address), "<svg");
}

#[test]
fn an_svg_that_could_run_a_script_is_an_error() {
    for inside in [
        "<script>alert(1)</script>",
        r#"<s:script xmlns:s="http://www.w3.org/2000/svg">alert(1)</s:script>"#,
        r#"<rect onclick="alert(1)"/>"#,
        r#"<a href="java&#9;script:alert(1)"/>"#,
        "<foreignObject/>",
    ] {
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{inside}</svg>"#);
        let outcome = with_article_image("a.svg", svg).check();
        outcome.assert_failed().assert_reports(
            "images/a.svg:1: error",
            "holds a script",
            "plain SVG",
        );
    }
}

#[test]
fn an_image_that_cannot_be_used_is_an_error_that_says_why() {
    let claiming = |kind: u8, side: u16| {
        let mut jpeg = phone_photo();
        let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
        jpeg[frame + 1] = kind;
        jpeg[frame + 5..frame + 9].copy_from_slice(&side.to_be_bytes().repeat(2));
        jpeg
    };
    let (baseline, progressive) = (0xc0, 0xc2);
    for (bytes, cause, fix) in [
        (b"\0\0\0\x18ftypheic".to_vec(), "not a JPEG, PNG, WebP or SVG", "HEIC"),
        (phone_photo()[..40].to_vec(), "damaged", "export it again"),
        (claiming(baseline, 16_000), "over the limit of 250 megapixels", "smaller"),
        (
            claiming(progressive, 9000),
            "9000 x 9000 pixels is over the limit of 64 megapixels",
            "smaller",
        ),
        (vec![0; 80_000_001], "over the limit of 80 MB", "smaller"),
    ] {
        let outcome = with_article_image("a.jpg", bytes).check();
        outcome.assert_failed().assert_reports("images/a.jpg:1: error", cause, fix);
    }
}
