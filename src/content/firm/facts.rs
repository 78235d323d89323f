//! The facts about the firm that every page shows, each with its placeholder.

use super::legal;
use super::prices::{self, Prices};
use super::settings::{AddressFields, HoursFields, Settings};
use super::trust::{self, Rating};
use crate::content::problem::Fault;
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use crate::content::values::{phone::Phone, time, web};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Firm {
    pub sample: bool,
    pub indexable: bool,
    pub base_url: String,
    pub name: String,
    tagline: String,
    email: String,
    phone: Phone,
    office_phone: Option<Phone>,
    address: Address,
    hours: Hours,
    response_time: String,

    no_call_out_fee: bool,
    pub prices: Prices,
    rating: Option<Rating>,
    legal: Option<String>,
    social: Social,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Address {
    street: String,
    town: String,
    postcode: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Hours {
    emergency: String,
    office_days: String,
    office_times: String,
    weekends: String,
    night: String,
    /// Minutes after midnight, UK time.
    night_starts: u16,
    night_ends: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Social {
    facebook: Option<String>,
    instagram: Option<String>,
    x: Option<String>,
}

pub fn read(reader: &mut Reader, settings: &Settings, base_url: Option<&str>) -> Firm {
    let name = reader.text(&settings.firm.name);
    let configured_url = reader.parsed(&settings.base_url, web::origin);
    let base_url = base_url.map_or(configured_url, str::to_owned);
    let email = reader.parsed(&settings.firm.email, web::email);
    let phone = reader.parsed(&settings.phones.emergency, Phone::parse);
    let office_phone =
        filled(&settings.phones.office).map(|field| reader.parsed(field, Phone::parse));
    let response_time = reader.scalar(&settings.promises.response_minutes, response_time);
    let guarantee = reader.optional_text(&settings.promises.guarantee);

    let facts = &mut reader.placeholders;
    facts.set("name", &name);
    facts.set("website", base_url.rsplit('/').next().unwrap_or_default());
    facts.set("email", &email);
    facts.set("phone", &phone.display);
    facts.set("office_phone", &office_phone.as_ref().unwrap_or(&phone).display);
    facts.set("response_time", &response_time);
    if let Some(guarantee) = &guarantee {
        facts.set("guarantee", guarantee);
    }

    let mut link = |field: &Option<Text>| filled(field).map(|url| reader.parsed(url, web::url));
    let links = &settings.social;
    let social = Social {
        facebook: link(&links.facebook),
        instagram: link(&links.instagram),
        x: link(&links.x),
    };
    Firm {
        sample: !settings.is_live(),
        indexable: settings.indexable.as_ref().is_none_or(|field| *field.get_ref()),
        no_call_out_fee: settings.promises.no_call_out_fee,
        address: address(reader, &settings.address),
        hours: hours(reader, &settings.hours),
        prices: prices::read(reader, &settings.prices),
        rating: settings.rating.as_ref().map(|fields| trust::rating(reader, fields)),
        legal: legal::statement(reader, settings, &name),
        tagline: reader.text(&settings.firm.tagline),
        base_url,
        name,
        email,
        phone,
        office_phone,
        response_time,
        social,
    }
}

/// `30` or `30-45`, as `30 minutes` or `30-45 minutes`.
pub fn response_time(typed: &str) -> Result<String, Fault> {
    let ends: Result<Vec<u16>, _> = typed.split(['-', '–']).map(|end| end.trim().parse()).collect();
    match ends.as_deref() {
        Ok([minutes]) => Ok(format!("{minutes} minutes")),
        Ok([least, most]) => Ok(format!("{least}-{most} minutes")),
        _ => Err(Fault::new(
            format!("`{typed}` is not a number of minutes"),
            "write it like 30 or \"30-45\"",
        )),
    }
}

fn address(reader: &mut Reader, fields: &AddressFields) -> Address {
    let [street, town, postcode] =
        [&fields.street, &fields.town, &fields.postcode].map(|field| reader.text(field));
    reader.placeholders.set("address", format!("{street}, {town} {postcode}"));
    Address { street, town, postcode }
}

fn hours(reader: &mut Reader, fields: &HoursFields) -> Hours {
    let texts = [&fields.emergency, &fields.office_days, &fields.office_times, &fields.weekends];
    let [emergency, office_days, office_times, weekends] = texts.map(|field| reader.text(field));
    let [night_starts, night_ends] =
        [&fields.night_starts, &fields.night_ends].map(|field| reader.scalar(field, time::parse));
    let night = format!("{}-{}", time::label(night_starts), time::label(night_ends));
    reader.placeholders.set("emergency_hours", &emergency);
    reader.placeholders.set("office_hours", format!("{office_days}, {office_times}"));
    reader.placeholders.set("night_hours", &night);
    Hours { emergency, office_days, office_times, weekends, night, night_starts, night_ends }
}
