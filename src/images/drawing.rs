//! Reads an SVG, makes it safe to publish, and turns it into pixels.

use super::effort::is_affordable;
use super::error::{Error, damaged, incomplete};
use super::location;
use super::measures::{Kind, Measures, SHARE_SIZE};
use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Size, Tree, roxmltree};
use std::thread;
use xml::reader::XmlEvent;

pub const PLACEHOLDER: &[u8] = include_bytes!("placeholder.svg");

const MOST_MB: usize = 25;
const MOST_DEPTH: usize = 1024;
/// Each of these may use the next, which nests them as surely as writing one inside another.
const LINKING: [&str; 5] = ["clipPath", "filter", "marker", "mask", "pattern"];
const MOST_LINKING: usize = 10_000;
/// The libraries recurse for each level. Only the part of the stack that is used takes memory.
const STACK_BYTES: usize = 256 << 20;

/// How a drawing meets a frame of another shape.
#[derive(Clone, Copy)]
pub enum Fit {
    Inside,
    Cropped,
}

pub fn measure(bytes: &[u8]) -> Result<Measures, Error> {
    if bytes.len() > MOST_MB * 1_000_000 {
        return Err(Error::TooManyBytes(MOST_MB));
    }
    on_large_stack(|| {
        let tree = tree(&without_wrapper(bytes)?, "")?;
        let (transform, canvas) = placed(tree.size(), SHARE_SIZE, Fit::Cropped);
        let (width, height) = tree.size().to_int_size().dimensions();
        let is_heavy = !is_affordable(&tree, transform, canvas);
        Ok(Measures { kind: Kind::Drawing, width, height, is_heavy })
    })
}

/// The file as it is published.
pub fn made_safe(bytes: &[u8]) -> Result<String, Error> {
    let text = on_large_stack(|| without_wrapper(bytes))?;
    String::from_utf8(location::remove(text.into_bytes())).map_err(damaged)
}

/// One that is too much work loses its filters. If it still is, the placeholder is drawn instead.
pub fn rasterise(bytes: &[u8], frame: (u32, u32), fit: Fit) -> Result<DynamicImage, Error> {
    on_large_stack(|| {
        for (bytes, style) in [(bytes, ""), (bytes, "*{filter:none!important}"), (PLACEHOLDER, "")]
        {
            let tree = tree(&without_wrapper(bytes)?, style)?;
            let (transform, canvas) = placed(tree.size(), frame, fit);
            if is_affordable(&tree, transform, canvas) {
                return paint(&tree, transform, canvas).ok_or_else(|| damaged("it has no size"));
            }
        }
        Err(damaged("it is too much work to draw"))
    })
}

fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|_| Err(damaged("it could not be drawn")))
    })
}

/// Illustrator and others put a `<foreignObject>` first in a `<switch>`, and the drawing after it.
/// That is cut out, with Illustrator's own copy of the artwork. Any other way to a script is refused,
/// as a static host may send an SVG with no policy to stop one.
fn without_wrapper(bytes: &[u8]) -> Result<String, Error> {
    let text = within_limits(bytes)?;
    let (mut kept, mut from) = (String::new(), 0);
    for node in parse(text)?.descendants() {
        let is_in_switch = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
        let is_unwanted = match node.tag_name().name() {
            "foreignObject" => is_in_switch,
            "pgf" | "aipgf" => from > 0,
            _ => false,
        };
        if is_unwanted && let Some(before) = text.get(from..node.range().start) {
            kept.push_str(before);
            from = node.range().end;
        }
    }
    kept.push_str(&text[from..]);
    if parse(&kept)?.descendants().any(can_run_script) {
        return Err(Error::Script);
    }
    Ok(kept)
}

/// Uses a reader that does not recurse, since running out of stack would end the process.
fn within_limits(bytes: &[u8]) -> Result<&str, Error> {
    let text = std::str::from_utf8(bytes).map_err(damaged)?;
    if text.matches('<').count() <= MOST_DEPTH {
        return Ok(text);
    }
    let config = xml::ParserConfig::new()
        .override_encoding(Some(xml::Encoding::Utf8))
        .ignore_invalid_encoding_declarations(true);
    let (mut depth, mut linking) = (0, 0);
    for event in config.create_reader(text.trim_start_matches('\u{feff}').as_bytes()) {
        match event.map_err(incomplete)? {
            XmlEvent::StartElement { name, .. } => {
                depth += 1;
                linking += usize::from(LINKING.contains(&name.local_name.as_str()));
            }
            XmlEvent::EndElement { .. } => depth -= 1,
            _ => {}
        }
        if depth > MOST_DEPTH {
            return Err(Error::TooComplex { what: "too many nested levels", limit: MOST_DEPTH });
        }
        if linking > MOST_LINKING {
            let what = "too many clips, filters, markers, masks and patterns";
            return Err(Error::TooComplex { what, limit: MOST_LINKING });
        }
    }
    Ok(text)
}

fn parse(text: &str) -> Result<roxmltree::Document<'_>, Error> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(damaged)
}

fn can_run_script(node: roxmltree::Node) -> bool {
    let is_script = |attribute: roxmltree::Attribute| {
        let value = attribute.value().replace(char::is_whitespace, "").to_lowercase();
        attribute.name().to_lowercase().starts_with("on") || value.contains("javascript:")
    };
    let name = node.tag_name().name().to_lowercase();
    ["script", "foreignobject", "iframe", "embed", "object"].contains(&name.as_str())
        || node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet")
        || node.attributes().any(is_script)
}

fn tree(text: &str, style: &str) -> Result<Tree, Error> {
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(move |mime, data, options| {
            let is_bounded = image::guess_format(&data).is_ok() || within_limits(&data).is_ok();
            is_bounded.then(|| embedded(mime, data, options))?
        }),
        // By default a drawing could pull in any picture on the server's disk.
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options {
        image_href_resolver,
        style_sheet: Some(style.into()),
        ..Default::default()
    };
    Tree::from_str(text, &options).map_err(damaged)
}

/// Where the drawing goes, and the size of the canvas.
fn placed(size: Size, frame: (u32, u32), fit: Fit) -> (Transform, (u32, u32)) {
    let (across, down) = (frame.0 as f32 / size.width(), frame.1 as f32 / size.height());
    let scale = match fit {
        Fit::Inside => across.min(down),
        Fit::Cropped => across.max(down),
    };
    let (width, height) = (size.width() * scale, size.height() * scale);
    let side = |drawn: f32, most: u32| (drawn.round() as u32).clamp(1, most);
    let canvas = (side(width, frame.0), side(height, frame.1));
    let (left, top) = ((canvas.0 as f32 - width) / 2.0, (canvas.1 as f32 - height) / 2.0);
    (Transform::from_scale(scale, scale).post_translate(left, top), canvas)
}

fn paint(tree: &Tree, transform: Transform, (width, height): (u32, u32)) -> Option<DynamicImage> {
    let mut canvas = Pixmap::new(width, height)?;
    resvg::render(tree, transform, &mut canvas.as_mut());
    let colours = canvas.pixels().iter().map(|pixel| pixel.demultiply());
    let samples = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
    RgbaImage::from_raw(width, height, samples.collect()).map(Into::into)
}
