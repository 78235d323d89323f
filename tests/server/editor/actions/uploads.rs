use super::{Editor, assert_refused, starter, state};
use crate::images::{LATITUDE, phone_photo};
use crate::support::assert_has;
use image::{DynamicImage, GenericImageView, ImageFormat, Rgba, RgbaImage};
use std::fs;
use std::io::Cursor;

const PDF: &[u8] = b"%PDF-1.4 prices";
const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">"#;

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_photo_is_stored_upright_and_its_location_is_nowhere() {
    let (content, photo) = (starter(), phone_photo());
    let editor = Editor::of(&content);
    assert!(holds(&photo, LATITUDE));
    assert_eq!(editor.upload("upload?to=images&name=IMG_1.JPEG", &photo).1["name"], "img-1.jpg");
    assert_eq!(editor.upload("upload?to=files&name=van.pdf", &photo).1["name"], "van.jpg");

    let small = editor.send("GET", "picture?name=img-1.jpg", b"");
    assert_eq!(small.header("content-type"), Some("image/jpeg"));
    assert_eq!(image::load_from_memory(&small.bytes()).unwrap().dimensions(), (300, 400));

    editor.publish();
    let stored = image::open(content.path("images/img-1.jpg")).unwrap();
    assert_eq!(stored.dimensions(), (900, 1200));
    assert!(stored.get_pixel(800, 100)[0] > 200, "the top is red");
    assert!(content.path("files/van.jpg").is_file());
    for name in content.files() {
        let bytes = fs::read(content.path(&name)).unwrap();
        assert!(!holds(&bytes, LATITUDE) && !holds(&bytes, b"Exif"), "{name}");
    }
}

#[test]
fn a_wide_picture_is_shrunk_and_stays_see_through() {
    let content = starter();
    let editor = Editor::of(&content);
    let pixel = |x, _| Rgba([9, 9, 9, if x < 2400 { 0 } else { 255 }]);
    let mut webp = Cursor::new(Vec::new());
    let picture = DynamicImage::from(RgbaImage::from_fn(4800, 20, pixel));
    picture.write_to(&mut webp, ImageFormat::WebP).unwrap();
    assert_eq!(editor.upload("upload?to=images&name=a.webp", webp.get_ref()).1["name"], "a.png");
    editor.publish();
    let stored = image::open(content.path("images/a.png")).unwrap();
    assert_eq!(stored.dimensions(), (2400, 10));
    assert_eq!([stored.get_pixel(5, 5)[3], stored.get_pixel(2000, 5)[3]], [0, 255]);
}

#[test]
fn any_name_becomes_a_safe_and_free_one() {
    let content = starter();
    content.write("images/VAN.svg", format!("{SVG}</svg>"));
    let (editor, before) = (Editor::of(&content), state(&content));
    let long = "x".repeat(500);
    for (sent, stored) in [
        ("../../x", "x.svg"),
        ("..%5C..%5Cx.html", "x-2.svg"),
        ("/x%00%0A.svg", "x-3.svg"),
        ("..", "picture.svg"),
        ("", "picture-2.svg"),
        ("Caf%C3%A9+door.svg", "cafe-door.svg"),
        ("logo.svg", "logo-2.svg"),
        ("van.svg", "van-2.svg"),
        (&long, &format!("{long:.60}.svg")),
    ] {
        let answer =
            editor.upload(&format!("upload?to=images&name={sent}"), format!("{SVG}</svg>"));
        assert_eq!(answer.1["name"], stored);
    }
    let answer = editor.upload("upload?to=files&name=../Price+List.PDF", PDF);
    assert_eq!(answer.1["name"], "price-list.pdf");
    assert_eq!(editor.send("GET", "picture?name=../site.toml", b"").status, 404);

    editor.publish();
    let mut after = state(&content);
    assert_eq!(after["files/price-list.pdf"], PDF);
    assert_eq!(after.len(), before.len() + 10);
    after.retain(|name, _| before.contains_key(name));
    assert!(after == before);
}

#[test]
fn what_cannot_be_used_is_refused_with_its_cause() {
    let content = starter();
    let editor = Editor::of(&content);
    let (photo, heic) = (phone_photo(), b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    let (script, drawing) = (format!("{SVG}<script>1</script></svg>"), format!("{SVG}</svg>"));
    for (target, bytes, words) in [
        ("images&name=a.heic", &heic[..], "Most Compatible"),
        ("images&name=a.jpg", &photo[..photo.len() / 2], "cut short"),
        ("images&name=a.svg", script.as_bytes(), "holds a script"),
        ("images&name=a.jpg", b"", "empty"),
        ("files&name=a.html", PDF, "must be a PDF"),
        ("files&name=a.pdf", b"<html><script>1</script>", "must be a PDF"),
        ("files&name=a.pdf", heic, "must be a PDF"),
        ("files&name=a.svg", drawing.as_bytes(), "must be a PDF"),
    ] {
        assert_refused(editor.upload(&format!("upload?to={target}"), bytes), words);
    }
    for (target, limit) in
        [("upload?to=images", 80), ("upload?to=files", 200), ("import/upload?part=export", 2000)]
    {
        let (status, message) = editor.announce(target, limit * 1_000_000 + 1);
        assert_eq!(status, 413);
        assert_has(&message, &format!("limit of {limit} MB"));
    }
    assert_eq!(editor.get("overview")["unpublished"], serde_json::json!([]));
}
