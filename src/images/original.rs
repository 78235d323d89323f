//! An image file as the owner supplied it.

use crate::content::folder::File;
use crate::content::problem::Fault;
use crate::digest::digest;
use bytes::Bytes;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader};
use resvg::usvg::{self, roxmltree};
use std::io::Cursor;

const FILE_LIMIT_MB: u64 = 25;
const MOST_PIXELS: u64 = 64_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Drawing,
    Photo,
    Transparent,
}

pub struct Original {
    file: File,
    pub digest: String,
    pub kind: Kind,
    /// As seen, after any turn that the camera asked for.
    pub width: u32,
    pub height: u32,
}

impl Original {
    /// Reads only a photo's header, so that many photos do not slow start-up.
    pub fn inspect(file: &File) -> Result<Self, Fault> {
        let bytes = file.read(FILE_LIMIT_MB)?;
        let (kind, width, height) = match image::guess_format(&bytes) {
            Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP) => {
                measure_photo(&bytes).map_err(damaged)?
            }
            _ if String::from_utf8_lossy(&bytes).contains("<svg") => measure_drawing(&bytes)?,
            _ => {
                let fix = "export it as JPEG (an iPhone saves HEIC unless Camera > Formats is Most Compatible)";
                return Err(Fault::new("this is not a JPEG, PNG, WebP or SVG image", fix));
            }
        };
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            let cause = format!(
                "{width} x {height} pixels is over the limit of {} megapixels",
                MOST_PIXELS / 1_000_000
            );
            return Err(Fault::new(cause, "export a smaller copy"));
        }
        Ok(Self { file: file.clone(), digest: digest(&[&bytes]), kind, width, height })
    }

    /// Originals stay on disk, so this makes sure that the file is still the one that was checked.
    pub fn read(&self) -> Result<Bytes, Fault> {
        let bytes = self.file.read(FILE_LIMIT_MB)?;
        match digest(&[&bytes]) == self.digest {
            true => Ok(bytes),
            false => Err(Fault::new(
                "the image changed after the site was loaded",
                "restart, or use --watch",
            )),
        }
    }
}

pub fn damaged(error: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the image is damaged: {error}"), "export it again")
}

pub fn photo_decoder(bytes: &[u8]) -> image::ImageResult<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()
}

pub fn drawing(bytes: &[u8]) -> Result<usvg::Tree, Fault> {
    let mut options = usvg::Options::default();
    // By default a drawing could pull in any picture on the server's disk.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    usvg::Tree::from_data(bytes, &options).map_err(damaged)
}

fn measure_photo(bytes: &[u8]) -> image::ImageResult<(Kind, u32, u32)> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let mut decoder = photo_decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    let kind = if decoder.color_type().has_alpha() { Kind::Transparent } else { Kind::Photo };
    Ok(match decoder.orientation()? {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (kind, height, width),
        _ => (kind, width, height),
    })
}

fn measure_drawing(bytes: &[u8]) -> Result<(Kind, u32, u32), Fault> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let text = std::str::from_utf8(bytes).map_err(damaged)?;
    let xml = roxmltree::Document::parse_with_options(text, options).map_err(damaged)?;
    // A static host may send an SVG with no policy to stop its scripts.
    if xml.descendants().any(can_run_script) {
        return Err(Fault::new("this SVG holds a script", "export it as a plain SVG, or as PNG"));
    }
    let size = drawing(bytes)?.size().to_int_size();
    Ok((Kind::Drawing, size.width(), size.height()))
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
