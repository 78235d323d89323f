//! Whose bank holidays a postcode has.

use super::settings::Region;

pub const SCOTTISH_AREAS: [&str; 16] =
    ["AB", "DD", "DG", "EH", "FK", "G", "HS", "IV", "KA", "KW", "KY", "ML", "PA", "PH", "TD", "ZE"];
/// The districts that cross or touch the border of England and Scotland.
pub const BORDER_DISTRICTS: [&str; 9] =
    ["CA6", "DG14", "DG16", "TD5", "TD8", "TD9", "TD12", "TD14", "TD15"];
/// Berwick-upon-Tweed, which is in England.
pub const BERWICK: &str = "TD15";

pub fn of(postcode: &str) -> Region {
    let district = district(postcode);
    match area(&district) {
        "BT" => Region::NorthernIreland,
        area if SCOTTISH_AREAS.contains(&area) && district != BERWICK => Region::Scotland,
        _ => Region::EnglandAndWales,
    }
}

pub fn is_on_border(postcode: &str) -> bool {
    BORDER_DISTRICTS.contains(&district(postcode).as_str())
}

/// The first half, in capitals. The second is always a digit and two letters.
pub fn district(postcode: &str) -> String {
    let mut text = String::from_iter(postcode.chars().filter(char::is_ascii_alphanumeric));
    if let [_, _, .., b'0'..=b'9', b'A'..=b'z', b'A'..=b'z'] = text.as_bytes() {
        text.truncate(text.len() - 3);
    }
    text.to_uppercase()
}

/// The opening letters of a district.
pub fn area(district: &str) -> &str {
    district.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default()
}
