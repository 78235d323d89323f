//! The postcodes that a place covers: an area, a district, or a range of districts.

use super::message::{Part, msg};
use super::problem::{Fault, Owner, Place, Problems, Severity, did_you_mean};
use super::read::Text;
use super::reader::Reader;
use super::visibility::Visibility;
use serde::Serialize;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The UK's 121, with Guernsey, Jersey and the Isle of Man.
const AREAS: &str = "AB AL B BA BB BD BH BL BN BR BS BT CA CB CF CH CM CO CR CT CV CW DA DD DE DG DH DL DN DT DY \
    E EC EH EN EX FK FY G GL GU GY HA HD HG HP HR HS HU HX IG IM IP IV JE KA KT KW KY L LA LD LE LL LN LS LU \
    M ME MK ML N NE NG NN NP NR NW OL OX PA PE PH PL PO PR RG RH RM S SA SE SG SK SL SM SN SO SP SR SS ST SW SY \
    TA TD TF TN TQ TR TS TW UB W WA WC WD WF WN WR WS WV YO ZE";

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

/// One of a town's postcodes. Released folders may hold what is queried here, so none of that is an `Error`.
pub fn listed(reader: &mut Reader, field: &Text, town: &str) -> Option<Postcodes> {
    let (postcodes, place) = (reader.try_parsed(field, parse)?, reader.place(field));
    let context = &mut *reader.context;
    let is_public = reader.visibility != Visibility::Never;
    if !exists(&postcodes) {
        let severity = if is_public { Severity::FailsCheck } else { Severity::Warning };
        context.problems.add(severity, place, no_such_area(field.get_ref()));
    } else if is_public {
        context.postcodes.add(&postcodes, town, &place, &mut context.problems);
    }
    Some(postcodes)
}

fn exists(postcodes: &Postcodes) -> bool {
    AREAS.split(' ').any(|area| area == postcodes.area)
}

fn no_such_area(typed: &str) -> Fault {
    let with_letter = parse(&typed.replacen('0', "O", 1)).ok().filter(exists);
    let fix = match with_letter {
        Some(meant) => msg!["that is a zero, and not the letter O: ", did_you_mean(&meant.label)],
        None => msg!["check its letters, or remove it"],
    };
    Fault::new(msg!["no UK postcode starts ", Part::typed(typed)], fix, Owner::Same)
}

/// The towns that first listed each district, or each whole area. A district within another town's area is no
/// clash, as the district's town answers for it.
#[derive(Default)]
pub struct Listings(HashMap<(String, Option<u8>), Vec<Listing>>);

struct Listing {
    town: String,
    place: Place,
    /// The A of `SW1A`.
    letter: Option<char>,
    is_queried: bool,
}

impl Listings {
    /// A clash is reported in both towns, as the owner may be looking at either.
    fn add(&mut self, postcodes: &Postcodes, town: &str, place: &Place, problems: &mut Problems) {
        let Postcodes { label, area, districts } = postcodes;
        let letter = label[area.len()..].chars().last().filter(char::is_ascii_alphabetic);
        let numbers = districts.clone().map_or(vec![None], |all| all.map(Some).collect());
        let mut is_queried = false;
        for number in numbers {
            let earlier = self.0.entry((area.clone(), number)).or_default();
            let clash = earlier.iter_mut().find(|other| {
                other.place.file != place.file
                    && other.letter.zip(letter).is_none_or(|(a, b)| a == b)
            });
            let Some(other) = clash else {
                earlier.push(Listing {
                    town: town.into(),
                    place: place.clone(),
                    letter,
                    is_queried,
                });
                continue;
            };
            if !std::mem::replace(&mut is_queried, true) {
                let shared = number.map_or(area.clone(), |number| format!("{area}{number}"));
                problems.warn(place.clone(), also_listed(&other.town, &shared));
                if !std::mem::replace(&mut other.is_queried, true) {
                    problems.warn(other.place.clone(), also_listed(town, &shared));
                }
            }
        }
    }
}

fn also_listed(town: &str, shared: &str) -> Fault {
    Fault::new(
        msg![format!("{town} also lists "), Part::typed(shared)],
        "a visitor who types only the postcode is shown one town, so keep it in the nearer unless the other has its own terms",
        Owner::Same,
    )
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
