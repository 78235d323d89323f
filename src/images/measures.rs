//! What is known of a picture once it has been looked at, and the sizes that bound it.

/// For a picture that has to be decoded at its full size.
pub const MOST_MEGAPIXELS: u64 = 64;
/// The tallest picture that is served, which is WebP's limit.
pub const MOST_HEIGHT: u32 = 16_383;
/// Of a link preview.
pub const SHARE_SIZE: (u32, u32) = (1200, 630);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Drawing,
    Photo,
    /// A photo with at least one pixel that can be seen through.
    Transparent,
}

pub struct Measures {
    pub kind: Kind,
    /// As seen, after any turn that the camera asked for.
    pub width: u32,
    pub height: u32,
    /// A drawing that would take too long to turn into pixels as it is.
    pub is_heavy: bool,
}

impl Measures {
    pub fn height_at(&self, width: u32) -> u32 {
        let height = f64::from(self.height) * f64::from(width) / f64::from(self.width);
        (height.round() as u32).clamp(1, MOST_HEIGHT)
    }

    /// The most that keeps its shape inside that frame.
    pub fn width_within(&self, (width, height): (u32, u32)) -> u32 {
        let by_height = u64::from(self.width) * u64::from(height) / u64::from(self.height);
        by_height.clamp(1, width.into()) as u32
    }
}
