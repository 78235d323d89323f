//! The postcodes that a place covers: an area, a district, or a range of districts.

use super::problem::Fault;
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Default, Serialize)]
#[serde(transparent)]
pub struct Postcodes {
    label: String,
    #[serde(skip)]
    area: String,
    /// `None` for the whole area.
    #[serde(skip)]
    districts: Option<RangeInclusive<u8>>,
}

impl Postcodes {
    pub fn include(&self, area: &str, district: u8) -> bool {
        self.area == area && self.districts.as_ref().is_none_or(|own| own.contains(&district))
    }
}

/// `LS`, `LS17`, `SW1A` or `HG1-HG5`, however it is spaced and in either case.
pub fn parse(typed: &str) -> Result<Postcodes, Fault> {
    read(&typed.to_uppercase().replace(" TO ", "-")).ok_or_else(|| {
        Fault::not_a(
            typed,
            "a postcode area, district or range",
            "write an area like \"LS\", a district like \"LS17\", or a range like \"HG1-HG5\"",
        )
    })
}

fn read(typed: &str) -> Option<Postcodes> {
    let (first, last) = typed.split_once(['-', '–', '—']).unzip();
    let (area, district) = split(first.unwrap_or(typed))?;
    if area.is_empty() {
        return None;
    }
    let listed = |label, districts| Postcodes { label, area: area.clone(), districts };
    let Some(last) = last else {
        let (number, letter) = match district.as_bytes() {
            [] => return Some(listed(area.clone(), None)),
            [digit @ b'1'..=b'9', b'A'..=b'Z'] => (digit - b'0', &district[1..]),
            _ => (number(district)?, ""),
        };
        return Some(listed(format!("{area}{number}{letter}"), Some(number..=number)));
    };
    let (last_area, last) = split(last)?;
    let (first, last) = (number(district)?, number(last)?);
    let rises = first < last && (last_area.is_empty() || last_area == area);
    rises.then(|| listed(format!("{area}{first}-{area}{last}"), Some(first..=last)))
}

/// The opening letters and the rest. Spaces in the rest stay, so that `LS1 4` is never `LS14`.
fn split(typed: &str) -> Option<(String, &str)> {
    let rest = typed.trim_start_matches(|c: char| c.is_ascii_uppercase() || c.is_whitespace());
    let area: String = typed[..typed.len() - rest.len()].split_whitespace().collect();
    (area.len() <= 2).then_some((area, rest.trim_end()))
}

fn number(district: &str) -> Option<u8> {
    district.parse().ok().filter(|_| matches!(district.as_bytes(), [_] | [b'0'..=b'9', _]))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn each_form_has_one_spelling() {
        for (tidy, spellings) in [
            ("LS", &[" ls ", "L S"][..]),
            ("LS17", &["ls17", "LS 17"]),
            ("LS1", &["LS01"]),
            ("CR0", &["cr0"]),
            ("SW1A", &["sw1a"]),
            ("HG1-HG5", &["hg1-5", "HG1 – HG5", "HG1 to HG5"]),
            ("B9-B12", &["B9-12"]),
        ] {
            spellings.iter().for_each(|typed| assert_eq!(parse(typed).unwrap().label, tidy));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let wrong =
            "|17|Leeds|LS1 4AP|LS1 4|LS100|LS+1|LS17A|HG5-HG1|HG1-LS5|HG-5|HG1-|LS1, LS2|Ŵ1";
        wrong.split('|').for_each(|typed| assert!(parse(typed).is_err(), "{typed}"));
    }
}
