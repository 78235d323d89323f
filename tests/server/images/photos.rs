use super::{encoded, phone_photo, preview, shown, with_article_image};
use crate::support::{Content, assert_has, assert_lacks};
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse};

/// A JPEG of one colour, written by hand since no encoder here does inks, or 200 megapixels quickly.
/// Each channel is 160 where `channels` is true, and 96 where it is false.
pub fn flat_jpeg(width: u16, height: u16, channels: &[bool], icc: &[u8]) -> Vec<u8> {
    let count = channels.len() as u8;
    let mut jpeg = vec![0xff, 0xd8];
    let mut segment = |marker: u8, parts: &[&[u8]]| {
        jpeg.extend([0xff, marker]);
        jpeg.extend((parts.concat().len() as u16 + 2).to_be_bytes());
        jpeg.extend(parts.concat());
    };
    if !icc.is_empty() {
        segment(0xe2, &[b"ICC_PROFILE\0\x01\x01", icc]);
    }
    segment(0xdb, &[&[0], &[255; 64]]);
    let sampling = Vec::from_iter((1..=count).flat_map(|id| [id, 0x11, 0]));
    segment(0xc0, &[&[8], &height.to_be_bytes(), &width.to_be_bytes(), &[count], &sampling]);
    // The code 0 is "no change" and "end of block", and 10 is "one step, whose sign follows".
    segment(0xc4, &[&[0x00, 1, 1], &[0; 14], &[0, 1], &[0x10, 1], &[0; 15], &[0]]);
    segment(0xda, &[&[count], &Vec::from_iter((1..=count).flat_map(|id| [id, 0])), &[0, 63, 0]]);
    let step = |index: usize| channels.get(index).map_or(0, |up| 0b1000 | u8::from(*up) << 1);
    jpeg.extend([step(0) << 4 | step(1), step(2) << 4 | step(3)]);
    let blocks = usize::from(width.div_ceil(8)) * usize::from(height.div_ceil(8)) * channels.len();
    jpeg.extend(vec![0; blocks.div_ceil(4)]);
    jpeg.extend([0xff, 0xd9]);
    jpeg
}

fn grainy(alpha: impl Fn(u32, u32) -> u8) -> DynamicImage {
    let pixel = |x: u32, y: u32| Rgba([x as u8, y as u8, (x * y % 23) as u8, alpha(x, y)]);
    RgbaImage::from_fn(400, 300, pixel).into()
}

fn served(name: &str, bytes: &[u8]) -> (String, Vec<u8>) {
    let content = with_article_image(name, bytes);
    content.check().assert_passed();
    let server = content.serve();
    let address = shown(&server);
    let response = server.get(&address);
    assert_eq!(response.status, 200);
    (address, response.bytes())
}

#[track_caller]
fn assert_colour(file: &[u8], wanted: [u8; 3], within: u8) {
    let Rgb(found) = *image::load_from_memory(file).unwrap().into_rgb8().get_pixel(8, 8);
    assert!((0..3).all(|at| found[at].abs_diff(wanted[at]) <= within), "{found:?}");
}

#[test]
fn a_see_through_picture_shrinks_with_no_fringe_from_its_hidden_pixels() {
    let white_wedge_on_black = |x, y| Rgba([if x > y * 3 { 255 } else { 0 }; 4]);
    let picture = RgbaImage::from_fn(4000, 1000, white_wedge_on_black).into();
    let (_, file) = served("a.png", &encoded(&picture, ImageFormat::Png));
    let small = image::load_from_memory(&file).unwrap().into_rgba8();
    let edge = Vec::from_iter(small.pixels().filter(|it| (32..224).contains(&it[3])));
    assert!(edge.len() > 1000 && edge.iter().all(|it| it[0] > 245), "{:?}", edge.first());
}

#[test]
fn display_p3_is_served_as_srgb() {
    let pixels = RgbImage::from_pixel(64, 64, Rgb([186, 71, 50]));
    let icc = ColorProfile::new_display_p3().encode().unwrap();
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_icc_profile(icc.clone()).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    let mut encoder = PngEncoder::new(&mut png);
    encoder.set_icc_profile(icc).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    for (name, bytes) in [("a.jpg", jpeg), ("a.png", png)] {
        assert_colour(&served(name, &bytes).1, [201, 60, 39], 3);
    }
}

#[test]
fn inks_are_served_as_their_profile_prints_them() {
    // A press on which only cyan shows, as grey: from white with none, to black with all.
    let lab = |corner| if corner < 8 { [0xff00, 0x8000, 0x8000] } else { [0, 0x8000, 0x8000] };
    let mut press = ColorProfile::default();
    (press.color_space, press.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    press.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: moxcms::Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: LutStore::Store16([0, 0xffff].repeat(4)),
        clut_table: LutStore::Store16((0..16).flat_map(lab).collect()),
        output_table: LutStore::Store16([0, 0xffff].repeat(3)),
        lut_type: LutType::Lut16,
    }));
    let jpeg = flat_jpeg(64, 64, &[true, false, false, false], &press.encode().unwrap());
    // 37% cyan is a lightness of 63.
    assert_colour(&served("a.jpg", &jpeg).1, [152; 3], 5);
}

#[test]
fn a_grey_profile_is_applied_and_a_broken_one_is_passed_over() {
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    assert_colour(&served("a.jpg", &flat_jpeg(64, 64, &[true], &linear)).1, [208; 3], 3);
    assert_colour(&served("a.jpg", &flat_jpeg(64, 64, &[true], b"nonsense")).1, [160; 3], 2);
}

#[test]
fn an_alpha_channel_is_kept_only_if_something_shows_through() {
    let opaque = grainy(|_, _| 255);
    let (address, with_alpha) = served("a.png", &encoded(&opaque, ImageFormat::Png));
    let (_, without) = served("a.png", &encoded(&opaque.into_rgb8().into(), ImageFormat::Png));
    assert!(address.ends_with(".webp") && with_alpha == without);

    let holed = grainy(|x, y| if (x, y) == (399, 299) { 0 } else { 255 });
    let (_, png) = served("a.png", &encoded(&holed, ImageFormat::Png));
    assert_eq!(image::load_from_memory(&png).unwrap().into_rgba8().get_pixel(399, 299)[3], 0);
}

#[test]
fn a_photo_cut_short_fails_check_and_the_site_still_serves_and_exports() {
    let (alpha, plain) = (grainy(|_, _| 9), grainy(|_, _| 255).into_rgb8().into());
    let whole = encoded(&plain, ImageFormat::Jpeg);
    // A thumbnail's ending must not pass for the photo's.
    let with_thumbnail = [&whole[..2], b"\xff\xe1\0\x06\xff\xd8\xff\xd9", &whole[2..]].concat();
    for (name, bytes) in [
        ("a.jpg", with_thumbnail),
        ("a.png", encoded(&plain, ImageFormat::Png)),
        ("b.png", encoded(&alpha, ImageFormat::Png)),
        ("a.webp", encoded(&plain, ImageFormat::WebP)),
    ] {
        let content = with_article_image(name, &bytes[..bytes.len() / 2]);
        let place = format!("images/{name}:1");
        content.check().assert_failed().assert_reports(&place, "cut short", "again");
        assert_has(&shown(&content.serve()), "placeholder");
        content.export_to(&Content::empty()).assert_passed();
    }
}

#[test]
fn check_finds_a_jpeg_that_lacks_its_middle() {
    let whole = phone_photo();
    let content = with_article_image("a.jpg", [&whole[..whole.len() / 2], b"\xff\xd9"].concat());
    content.check().assert_failed().assert_reports("images/a.jpg:1", "cut short", "again");
}

#[test]
fn a_jpeg_with_all_its_pixels_is_used_however_it_ends() {
    let whole = phone_photo();
    for bytes in [&whole[..whole.len() - 2], &[&whole[..], b"ftypmp42\xff\xe1\xff"].concat()] {
        assert_lacks(&served("a.jpg", bytes).0, "placeholder");
    }
}

#[test]
fn a_200_megapixel_photo_is_served() {
    let (_, jpeg) = served("a.jpg", &flat_jpeg(16320, 12240, &[true; 3], &[]));
    let photo = image::load_from_memory(&jpeg).unwrap();
    assert_eq!((photo.width(), photo.height()), (1600, 1200));
    assert_colour(&jpeg, [205, 126, 217], 3);
}

#[test]
fn a_thin_strip_is_served_and_its_middle_is_the_link_preview() {
    for (width, height) in [(20, 20_000), (20_000, 20), (2, 200_000)] {
        let is_middle = |x: u32, y: u32| x.max(y).abs_diff(width.max(height) / 2) < 100;
        let pixel = |x, y| Rgb(if is_middle(x, y) { [255, 0, 0] } else { [0, 0, 255] });
        let png = encoded(&RgbImage::from_fn(width, height, pixel).into(), ImageFormat::Png);
        let content = with_article_image("a.png", png);
        let server = content.serve();
        let strip = image::load_from_memory(&server.get(&shown(&server)).bytes()).unwrap();
        assert!(strip.height() <= 20_000);
        assert_colour(&server.get(&preview(&server)).bytes(), [255, 0, 0], 3);
    }
}
