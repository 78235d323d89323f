//! Phone numbers that cannot ring, or that cost the caller without saying so.

use super::Values;
use super::sample::{drama_number, made_up};
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Problems, Severity};
use crate::content::values::phone::Phone;

pub fn check(settings: &Values, problems: &mut Problems) {
    let keys = [
        "phones.emergency",
        "phones.main",
        "phones.office",
        "phones.whatsapp",
        "phones.text",
        "phones.line.number",
        "branch.phone",
    ];
    for (place, typed) in keys.into_iter().flat_map(|key| settings.all(key)) {
        let Ok(phone) = Phone::parse(typed) else { continue };
        let digits = phone.international.trim_start_matches("+44");
        let charge = match place.field.ends_with(".number") {
            true => place.sibling("charge").field,
            false => format!("{}_charge", place.field),
        };
        let fault = if phone.is_drama_number() {
            made_up(place.clone(), drama_number(typed, "put your own number here"), problems);
            continue;
        } else if !can_exist(digits) {
            let cause = msg!["no UK phone number can be ", Part::typed(typed)];
            Fault::new(
                cause,
                "check its first digits and its length, as in 0161 496 0000",
                Owner::Same,
            )
        } else if starts_with_any(digits, "84 87 9") && settings.at(&charge).is_none() {
            let key = charge.rsplit('.').next().unwrap_or_default();
            let fix = format!(
                "add `{key} = \"Calls cost 7p a minute plus your access charge\"`, with your own rate"
            );
            Fault::new(
                msg![Part::typed(typed), " must be shown with its call charge"],
                fix,
                Owner::fix(msg![
                    "say what a call costs, such as \"Calls cost 7p a minute plus your access charge\", under ",
                    Part::field(key)
                ]),
            )
        } else {
            continue;
        };
        if !problems.has_error_at(place) {
            problems.add(Severity::FailsCheck, place.clone(), fault);
        }
    }
}

/// Ofcom's numbering plan, by prefix and length. `digits` has no leading 0.
fn can_exist(digits: &str) -> bool {
    const IN_USE: &str = "113 114 115 116 117 118 12 13 14 15 16 17 18 19 20 23 24 28 29 \
        30 33 34 37 55 56 7 800 808 84 87 90 91 98";
    const ONE_SHORT: &str = "800 1204 1208 1254 1276 1297 1298 1363 1364 1384 1386 1404 1420 1460 \
        1461 1480 1488 1524 1527 1562 1566 1606 1629 1635 1647 1659 1695 16977 1726 1744 1750 1768 \
        1827 1837 1884 1900 1905 1935 1946 1949 1963 1995";
    starts_with_any(digits, if digits.len() == 10 { IN_USE } else { ONE_SHORT })
}

fn starts_with_any(digits: &str, prefixes: &str) -> bool {
    prefixes.split(' ').any(|prefix| digits.starts_with(prefix))
}
