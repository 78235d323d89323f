//! Places that customers can come to: the firm's own shop, and its branches.

use super::contact::Address;
use super::settings::Settings;
use super::week::{self, Week};
use crate::content::message::{field_under, msg};
use crate::content::problem::{Fault, Owner};
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use crate::content::values::web;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shop {
    pub address: Address,
    pub week: Week,
    /// Whether calls are answered in the same hours, so that a date's own hours are the shop's too.
    is_call_hours: bool,
    finding: Finding,
}

/// How a customer gets there.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finding {
    directions: Option<String>,
    parking: Option<String>,
    coordinates: Option<Coordinates>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Coordinates {
    latitude: f64,
    longitude: f64,
}

/// The shop's hours, which are read first as calls may follow them.
pub fn hours(reader: &mut Reader, settings: &Settings) -> Option<Week> {
    let week = week::read(reader, &settings.shop.as_ref()?.opening_hours);
    reader.placeholders.set("shop_hours", week.summary());
    Some(week)
}

pub fn read(
    reader: &mut Reader,
    settings: &Settings,
    address: &Address,
    [own, calls]: [Option<&Week>; 2],
) -> Option<Shop> {
    let (fields, week) = (settings.shop.as_ref()?, own?.clone());
    if settings.address.private {
        let fault = Fault::new(
            "the shop is at your address, and that is private",
            "remove `private` under [address], or list the shop as a [[branch]]",
            Owner::fix(msg![
                "turn off ",
                field_under("private", "address"),
                ", or list the shop as a branch"
            ]),
        );
        reader.error(&fields.opening_hours, fault);
    }
    let mut finding = finding(reader, [&fields.directions, &fields.parking, &fields.coordinates]);
    finding.directions.get_or_insert_with(|| directions_to(reader.placeholders.get("address")));
    Some(Shop { address: address.clone(), is_call_hours: calls == Some(&week), week, finding })
}

pub fn finding(
    reader: &mut Reader,
    [directions, parking, coordinates]: [&Option<Text>; 3],
) -> Finding {
    let coordinates = filled(coordinates).and_then(|it| reader.try_parsed(it, parse_coordinates));
    let by_map = coordinates.map(|it| directions_to(&format!("{},{}", it.latitude, it.longitude)));
    Finding {
        directions: reader.optional(directions, web::url).or(by_map),
        parking: reader.optional_text(parking),
        coordinates,
    }
}

/// This form of address opens the map's app on a phone that has it.
fn directions_to(destination: &str) -> String {
    let query = url::form_urlencoded::byte_serialize(destination.as_bytes());
    format!("https://www.google.com/maps/dir/?api=1&destination={}", String::from_iter(query))
}

fn parse_coordinates(typed: &str) -> Result<Coordinates, Fault> {
    let text = typed.replace('−', "-");
    let numbers = text.split([',', ' ', '(', ')']).filter(|part| !part.is_empty());
    let numbers: Result<Vec<f64>, _> = numbers.map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[latitude, longitude])
            if (49.0..61.0).contains(&latitude) && (-9.0..2.0).contains(&longitude) =>
        {
            Ok(Coordinates { latitude, longitude })
        }
        _ => Err(Fault::not_a(
            typed,
            "a point in the UK",
            "give the latitude and then the longitude, like \"54.5973, -5.9301\"",
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::{Coordinates, parse_coordinates};

    #[test]
    fn coordinates_are_read_as_maps_give_them() {
        for typed in ["54.5, -5.9", "54.5,-5.9", " (54.5 −5.9) "] {
            let point = Coordinates { latitude: 54.5, longitude: -5.9 };
            assert_eq!(parse_coordinates(typed), Ok(point), "{typed}");
        }
        for typed in ["-5.9, 54.5", "54.5, 5.9", "54,5, -5,9", "54.5", "NaN, NaN"] {
            assert!(parse_coordinates(typed).is_err(), "{typed}");
        }
    }
}
