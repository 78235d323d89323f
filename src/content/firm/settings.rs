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
    pub search_console: Option<Text>,
    pub firm: Identity,
    pub phones: Phones,
    pub address: AddressFields,
    #[serde(default)]
    pub hours: HoursFields,
    pub opening_hours: Option<Spanned<WeekFields>>,
    #[serde(default)]
    pub closure: Vec<ClosureFields>,
    #[serde(default)]
    pub notice: Vec<NoticeFields>,
    #[serde(default)]
    pub branch: Vec<BranchFields>,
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
    pub analytics: Option<Spanned<AnalyticsFields>>,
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
    pub wordmark: Option<Text>,
    pub brand_colour: Text,
    pub accent_colour: Option<Text>,
    pub review_url: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phones {
    pub emergency: Text,
    pub emergency_charge: Option<Text>,
    pub office: Option<Text>,
    pub office_charge: Option<Text>,
    pub whatsapp: Option<Text>,
    pub text: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AddressFields {
    pub street: Text,
    pub town: Text,
    pub postcode: Text,
    #[serde(default)]
    pub private: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HoursFields {
    pub emergency: Option<Text>,
    pub office_days: Option<Text>,
    pub office_times: Option<Text>,
    pub weekends: Option<Text>,
    pub night_starts: Option<Scalar>,
    pub night_ends: Option<Scalar>,
    #[serde(default)]
    pub bank_holidays: Region,
    #[serde(default)]
    pub extra_bank_holidays: Vec<Scalar>,
}

/// Whose bank holidays the firm keeps.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Region {
    #[default]
    EnglandAndWales,
    Scotland,
    NorthernIreland,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeekFields {
    pub every_day: Option<Text>,
    pub weekdays: Option<Text>,
    pub weekends: Option<Text>,
    pub monday: Option<Text>,
    pub tuesday: Option<Text>,
    pub wednesday: Option<Text>,
    pub thursday: Option<Text>,
    pub friday: Option<Text>,
    pub saturday: Option<Text>,
    pub sunday: Option<Text>,
    pub bank_holidays: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClosureFields {
    pub from: Scalar,
    pub to: Option<Scalar>,
    pub reason: Option<Text>,
    pub notice_days: Option<Scalar>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoticeFields {
    pub text: Text,
    pub from: Option<Scalar>,
    pub to: Option<Scalar>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BranchFields {
    pub id: Text,
    pub name: Text,
    pub phone: Text,
    pub phone_charge: Option<Text>,
    pub street: Text,
    pub town: Text,
    pub postcode: Text,
    pub opening_hours: Option<Spanned<WeekFields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsFields {
    pub plausible: Option<Text>,
    pub goatcounter: Option<Text>,
    pub server: Option<Text>,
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
    pub night: Option<Scalar>,
    pub call_out_fee: Option<Scalar>,
    #[serde(default)]
    pub rate: Vec<RateFields>,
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
pub struct RateFields {
    pub id: Text,
    pub amount: Scalar,
    #[serde(default)]
    pub days: Vec<Text>,
    pub times: Option<Text>,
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
    #[serde(default)]
    pub partners: Vec<Text>,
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
    Partnership,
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
