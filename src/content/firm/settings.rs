//! The fields of `site.toml`, as typed.

use crate::content::blocks::PointFields;
use crate::content::folder::Folder;
use crate::content::problem::Problems;
use crate::content::read::{Document, Scalar, Text};
use serde::{Deserialize, Serialize};
use toml::Spanned;

pub const FILE: &str = "site.toml";

/// The settings of the sample firm.
pub fn sample() -> Option<(Settings, Document)> {
    let problems = &mut Problems::default();
    let mut document = Document::read(FILE, Folder::built_in().files().get(FILE)?, problems)?;
    Some((document.parse(problems)?, document))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "format")]
    _format: u32,
    pub mode: Spanned<Mode>,
    pub indexable: Option<Spanned<bool>>,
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LegalFields {
    pub structure: Spanned<Structure>,
    pub owner: Option<Text>,
    pub registered_name: Option<Text>,
    pub company_number: Option<Text>,
    pub registered_office: Option<Text>,
    pub registered_in: Option<Text>,
    pub vat_number: Option<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Structure {
    Company,
    SoleTrader,
}

impl LegalFields {
    pub fn identifying(&self) -> [&Option<Text>; 5] {
        [
            &self.owner,
            &self.registered_name,
            &self.company_number,
            &self.registered_office,
            &self.vat_number,
        ]
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SocialFields {
    pub facebook: Option<Text>,
    pub instagram: Option<Text>,
    pub x: Option<Text>,
}
