//! The shades that come from the owner's two colours. Whatever those are, text keeps WCAG's AA contrast.

use super::Theme;
use crate::content::values::colour::Colour;
use serde::{Serialize, Serializer};

/// The darkest `--shade` of any theme, on which links stand.
const DARKEST_PAPER: Colour = Colour([0xf3, 0xea, 0xd7]);
/// The palest `--ink` of any theme.
const INK: Colour = Colour([0x14, 0x24, 0x2b]);
const NEAR_BLACK: Colour = Colour([0x0a; 3]);
const CHARCOAL: Colour = Colour([0x26, 0x2a, 0x2e]);
const BLACK: Colour = Colour([0; 3]);
const WHITE: Colour = Colour([0xff; 3]);
/// Success criterion 1.4.3.
const LEAST_CONTRAST: f64 = 4.5;
/// The contrast with ink from which a colour is a light one.
const PALE: f64 = 8.0;
/// The contrast from which a button stands out from a white page.
const SEEN_ON_WHITE: f64 = 1.25;

/// Each is the custom property of the same name. `docs/look.md` says what each is for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub struct Palette {
    brand: Hex,
    on_brand: Hex,
    deep: Hex,
    dusk: Hex,
    night: Hex,
    tint: Hex,
    accent: Hex,
    on_accent: Hex,
    bright: Hex,
    glow: Hex,
}

#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hex(#[cfg_attr(test, ts(as = "String"))] Colour);

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.hex())
    }
}

impl Palette {
    pub fn new(theme: Theme, brand: Colour, accent: Option<Colour>) -> Self {
        let tint = brand.mixed(WHITE, 0.9);
        // A darkened yellow is olive, and a lightened navy is grey. So a pale brand colour goes on
        // the dark panels, and those take the other colour, or charcoal.
        let is_pale = |colour: &Colour| colour.contrast(INK) >= PALE;
        let dark_accent = accent.filter(|accent| !is_pale(accent));
        let dark = match is_pale(&brand) {
            true => dark_accent.unwrap_or(brand.mixed(CHARCOAL, 0.92)),
            false => brand,
        };
        let deep = readable(dark, BLACK, [DARKEST_PAPER, tint]);
        let dusk = deep.mixed(NEAR_BLACK, 0.3);
        let accent = accent.unwrap_or(match theme {
            // With no second colour, a pale one would otherwise be all but absent.
            _ if is_pale(&brand) && brand.contrast(WHITE) >= SEEN_ON_WHITE => brand,
            Theme::Classic => Colour([0xff, 0xb9, 0x38]),
            Theme::Bold => Colour([0xff, 0xd4, 0x00]),
            Theme::Clean => deep,
        });
        let light = if is_pale(&brand) && dark_accent.is_some() { brand } else { accent };
        let bright = readable(light, WHITE, [INK, dusk]);
        Self {
            brand: Hex(brand),
            on_brand: Hex(text_on(brand)),
            deep: Hex(deep),
            dusk: Hex(dusk),
            night: Hex(deep.mixed(NEAR_BLACK, 0.56)),
            tint: Hex(tint),
            accent: Hex(accent),
            on_accent: Hex(text_on(accent)),
            bright: Hex(bright),
            glow: Hex(bright.mixed(WHITE, 0.35)),
        }
    }
}

/// The shade nearest to `colour`, on the way to `limit`, that can be read on both backgrounds.
fn readable(colour: Colour, limit: Colour, backgrounds: [Colour; 2]) -> Colour {
    let passes =
        |shade: &Colour| backgrounds.iter().all(|it| shade.contrast(*it) >= LEAST_CONTRAST);
    (0..100).map(|step| colour.mixed(limit, f64::from(step) / 100.0)).find(passes).unwrap_or(limit)
}

/// A middling colour is too pale for white and too dark for ink, but never for black as well.
fn text_on(fill: Colour) -> Colour {
    [WHITE, INK].into_iter().find(|text| text.contrast(fill) >= LEAST_CONTRAST).unwrap_or(BLACK)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// `--muted` on a dark panel.
    const PALE_TEXT: Colour = Colour([0xdf, 0xe6, 0xe6]);

    fn colour() -> impl Strategy<Value = Colour> {
        let level = || prop_oneof![Just(0), Just(255), any::<u8>(), any::<u8>()];
        [level(), level(), level()].prop_map(Colour)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn text_can_be_read_with_any_colours(
            theme in prop::sample::select(&[Theme::Classic, Theme::Bold, Theme::Clean][..]),
            brand in colour(),
            accent in prop::option::of(colour()),
        ) {
            let it = Palette::new(theme, brand, accent);
            let on_light = [it.deep.0, it.night.0, INK];
            let on_dark = [it.bright.0, it.glow.0, WHITE, PALE_TEXT];
            let pairs = [
                (&on_light[..], &[WHITE, DARKEST_PAPER, it.tint.0][..]),
                (&on_dark, &[it.night.0, it.dusk.0, INK]),
                (&[it.on_brand.0], &[brand]),
                (&[it.on_accent.0], &[it.accent.0]),
            ];
            for (texts, fills) in pairs {
                for (text, fill) in texts.iter().flat_map(|text| fills.iter().map(move |fill| (text, fill))) {
                    prop_assert!(text.contrast(*fill) >= 4.5, "{} on {}", text.hex(), fill.hex());
                }
            }
            prop_assert_eq!(it.brand.0, brand);
            prop_assert!(accent.is_none_or(|accent| accent == it.accent.0));
        }
    }

    #[test]
    fn a_colour_that_can_be_read_is_left_as_it_is() {
        let (teal, red) = (Colour([0x0f, 0x4c, 0x5c]), Colour([0xd3, 0x2f, 0x2f]));
        assert_eq!(Palette::new(Theme::Classic, teal, None).deep.0, teal);
        assert_eq!(Palette::new(Theme::Classic, teal, None).bright.0.hex(), "#ffb938");
        let yellow = Colour([0xff, 0xd4, 0x00]);
        assert_eq!(Palette::new(Theme::Classic, yellow, None).accent.0, yellow);
        assert!(Palette::new(Theme::Classic, red, None).deep.0.contrast(red) < 1.15);
    }
}
