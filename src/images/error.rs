/// Why a picture cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this is not a JPEG, PNG, WebP or SVG image")]
    UnknownFormat,
    #[error("{width} x {height} pixels is over the limit of {limit} megapixels")]
    TooManyPixels { width: u32, height: u32, limit: u64 },
    #[error("this SVG holds a script")]
    Script,
    #[error("the image is damaged: {0}")]
    Damaged(String),
    #[error("the image changed after the site was loaded")]
    Changed,
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
}

pub fn damaged(error: impl std::fmt::Display) -> Error {
    Error::Damaged(error.to_string())
}
