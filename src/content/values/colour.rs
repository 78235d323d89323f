use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};

/// The darkest background that brand-coloured text stands on (`--sand` in the stylesheet).
const DARKEST_PAPER: Colour = Colour([0xf3, 0xea, 0xd7]);
/// The text on an accent-coloured button (`--ink`).
const INK: Colour = Colour([0x14, 0x24, 0x2b]);
/// The palest dark panel (`--dusk`) is the brand colour with 30% of this.
const NEAR_BLACK: Colour = Colour([0x0a; 3]);
const WHITE: Colour = Colour([0xff; 3]);
/// WCAG 2.2, success criterion 1.4.3.
const LEAST_CONTRAST: f64 = 4.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads a colour, and refuses one too pale to use for text.
    pub fn parse_readable(typed: &str) -> Result<Self, Fault> {
        let colour = Self::parse(typed)?;
        let contrast = colour.contrast(DARKEST_PAPER);
        if contrast >= LEAST_CONTRAST {
            return Ok(colour);
        }
        let mut darker = colour;
        while darker.contrast(DARKEST_PAPER) < LEAST_CONTRAST {
            darker = Self(darker.0.map(|level| (f64::from(level) * 0.95) as u8));
        }
        Err(Fault::new(
            format!(
                "`{typed}` is too pale to read: its contrast is {contrast:.2}, and text needs {LEAST_CONTRAST}"
            ),
            format!("use a darker shade, such as \"{}\"", darker.hex()),
            Owner::cause("this colour is too pale to read as text"),
        ))
    }

    /// Reads a colour, and refuses one too dark to lie under ink or on the brand's dark panels.
    pub fn parse_accent(typed: &str, brand: Self) -> Result<Self, Fault> {
        let (colour, panel) = (Self::parse(typed)?, brand.mixed(NEAR_BLACK, 0.3));
        let worst = |colour: Self| colour.contrast(INK).min(colour.contrast(panel));
        let contrast = worst(colour);
        if contrast >= LEAST_CONTRAST {
            return Ok(colour);
        }
        let mut shades = (1..50).map(|step| colour.mixed(WHITE, f64::from(step) / 50.0));
        let lighter = shades.find(|shade| worst(*shade) >= LEAST_CONTRAST).unwrap_or(WHITE);
        Err(Fault::new(
            format!(
                "`{typed}` is too dark for an accent: its contrast is {contrast:.2}, and text needs {LEAST_CONTRAST}"
            ),
            format!("use a lighter shade, such as \"{}\"", lighter.hex()),
            Owner::cause("this colour is too dark for buttons"),
        ))
    }

    fn parse(typed: &str) -> Result<Self, Fault> {
        Self::from_hex(typed.trim().trim_start_matches('#')).ok_or_else(|| {
            Fault::new(
                msg![Part::typed(typed), " is not a colour"],
                "write it in hex, like \"#0f4c5c\"",
                Owner::fix("pick one, or write it like #0f4c5c"),
            )
        })
    }

    fn mixed(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|at| {
            (f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share).round() as u8
        }))
    }

    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn from_hex(hex: &str) -> Option<Self> {
        let digits: Option<Vec<u8>> =
            hex.chars().map(|c| c.to_digit(16).map(|d| d as u8)).collect();
        match digits?[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r, rr, g, gg, b, bb] => Some(Self([r * 16 + rr, g * 16 + gg, b * 16 + bb])),
            _ => None,
        }
    }

    fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|level| match f64::from(level) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
