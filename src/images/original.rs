//! An image file as the owner supplied it.

use super::error::{Error, damaged};
use crate::digest::digest;
use bytes::Bytes;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader};
use resvg::usvg::{self, roxmltree};
use std::io::{self, Cursor};

const MOST_MEGAPIXELS: u64 = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Drawing,
    Photo,
    Transparent,
}

pub struct Original {
    read_again: Box<dyn Fn() -> io::Result<Bytes> + Send + Sync>,
    pub(super) digest: String,
    pub(super) kind: Kind,
    /// As seen, after any turn that the camera asked for.
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Original {
    /// Decodes only a photo's header, so that many photos do not slow start-up.
    /// The bytes are not kept: `read_again` fetches them for each conversion.
    pub fn inspect(
        bytes: &[u8],
        read_again: impl Fn() -> io::Result<Bytes> + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let (kind, width, height) = match image::guess_format(bytes) {
            Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP) => {
                measure_photo(bytes).map_err(damaged)?
            }
            _ if String::from_utf8_lossy(bytes).contains("<svg") => measure_drawing(bytes)?,
            _ => return Err(Error::UnknownFormat),
        };
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(Error::TooManyPixels { width, height, limit: MOST_MEGAPIXELS });
        }
        Ok(Self { read_again: Box::new(read_again), digest: digest(&[bytes]), kind, width, height })
    }

    /// The bytes, provided that they are still the ones that were checked.
    pub(super) fn read(&self) -> Result<Bytes, Error> {
        let bytes = (self.read_again)()?;
        if digest(&[&bytes]) == self.digest { Ok(bytes) } else { Err(Error::Changed) }
    }
}

pub fn photo_decoder(bytes: &[u8]) -> image::ImageResult<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()
}

pub fn drawing(bytes: &[u8]) -> Result<usvg::Tree, Error> {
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

fn measure_drawing(bytes: &[u8]) -> Result<(Kind, u32, u32), Error> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let text = std::str::from_utf8(bytes).map_err(damaged)?;
    let xml = roxmltree::Document::parse_with_options(text, options).map_err(damaged)?;
    // A static host may send an SVG with no policy to stop its scripts.
    if xml.descendants().any(can_run_script) {
        return Err(Error::Script);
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
