//! The fields of `site.toml`, as typed.

use super::legal::LegalFields;
use crate::content::blocks::PointFields;
use crate::content::read::{Scalar, Text};
use serde::{Deserialize, Serialize};
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "format")]
    _format: u32,
    pub mode: Spanned<Mode>,
    pub indexable: Option<bool>,
    pub base_url: Text,
    pub firm: Identity,
    pub phones: Phones,
    pub address: AddressFields,
    pub hours: HoursFields,
    pub promises: Promises,
    pub prices: PricesFields,
    pub rating: Option<RatingFields>,
    #[serde(default)]
    pub claims: Claims,
    #[serde(default)]
    pub badge: Vec<PointFields>,
    #[serde(default)]
    pub accreditation: Vec<AccreditationFields>,
    pub legal: Option<LegalFields>,
    #[serde(default)]
    pub social: SocialFields,
}

impl Settings {
    pub fn is_live(&self) -> bool {
        *self.mode.get_ref() == Mode::Live
    }
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Sample,
    Live,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: Text,
    pub tagline: Text,
    pub email: Text,
    pub logo: Option<Text>,
    pub brand_colour: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phones {
    pub emergency: Text,
    pub office: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AddressFields {
    pub street: Text,
    pub town: Text,
    pub postcode: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HoursFields {
    pub emergency: Text,
    pub office_days: Text,
    pub office_times: Text,
    pub weekends: Text,
    pub night_starts: Scalar,
    pub night_ends: Scalar,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promises {
    pub response_minutes: Scalar,
    pub guarantee: Option<Text>,
    #[serde(default)]
    pub no_call_out_fee: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PricesFields {
    pub vat: Vat,
    pub day: Scalar,
    pub night: Scalar,
    pub rates_note: Option<Text>,
    pub table_note: Option<Text>,
    #[serde(default)]
    pub job: Vec<JobFields>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Vat {
    Included,
    Excluded,
    NotRegistered,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JobFields {
    pub id: Text,
    pub label: Text,
    pub amount: Scalar,
    #[serde(default)]
    pub from: bool,
    pub unit: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingFields {
    pub score: Spanned<f64>,
    pub count: Spanned<u32>,
    pub source: Text,
    pub url: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claims {
    pub years: Option<Text>,
    pub jobs: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AccreditationFields {
    pub name: Text,
    pub logo: Option<Text>,
    pub url: Option<Text>,
    pub expires: Option<Scalar>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SocialFields {
    pub facebook: Option<Text>,
    pub instagram: Option<Text>,
    pub x: Option<Text>,
}
