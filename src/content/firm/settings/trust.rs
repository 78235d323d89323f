//! The firm's standing, and its legal details.

use crate::content::form;
use crate::content::read::{Scalar, Text};
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RatingFields {
    /// Score.
    #[schemars(with = "form::Score")]
    pub score: Spanned<f64>,
    /// Out of. The top of that site's scale, if it is not 5.
    #[schemars(with = "Option<form::Whole>")]
    pub out_of: Option<Spanned<u8>>,
    /// A percentage of what. Only if the score is one: positive, for 99.8% positive.
    #[schemars(with = "Option<form::Plain>")]
    pub percent: Option<Text>,
    /// Number of reviews.
    #[schemars(with = "form::Whole")]
    pub count: Spanned<u32>,
    /// Review site. Such as Google.
    #[schemars(with = "form::Plain")]
    pub source: Text,
    /// Link to the rating. Where visitors can see it for themselves. A live site needs this.
    #[schemars(with = "Option<form::WebAddress>")]
    pub url: Option<Text>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Claims {
    /// Years in the trade. Such as 15+.
    #[schemars(with = "Option<form::Plain>")]
    pub years: Option<Text>,
    /// Jobs done. Such as 2,000+.
    #[schemars(with = "Option<form::Plain>")]
    pub jobs: Option<Text>,
}

/// Person.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StaffFields {
    /// Name.
    #[schemars(with = "form::Plain")]
    pub name: Text,
    /// Role.
    #[schemars(with = "Option<form::Plain>")]
    pub role: Option<Text>,
    /// About them.
    #[schemars(with = "Option<form::Paragraph>")]
    pub about: Option<Text>,
    /// Photo.
    #[schemars(with = "Option<form::Picture>")]
    pub image: Option<Text>,
    /// What the photo shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    pub image_alt: Option<Text>,
}

/// Accreditation.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AccreditationFields {
    /// Name.
    #[schemars(with = "form::Plain")]
    pub name: Text,
    /// Membership number.
    #[schemars(with = "Option<form::Plain>")]
    pub number: Option<Text>,
    /// Logo.
    #[schemars(with = "Option<form::Picture>")]
    pub logo: Option<Text>,
    /// Link to your entry. On the body's own site.
    #[schemars(with = "Option<form::WebAddress>")]
    pub url: Option<Text>,
    /// Expiry date. It is not shown after this day.
    #[schemars(with = "Option<form::Date>")]
    pub expires: Option<Scalar>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LegalFields {
    /// Type of business.
    #[schemars(with = "Structure")]
    pub structure: Spanned<Structure>,
    /// Owner's name. For a sole trader.
    #[schemars(with = "Option<form::Plain>")]
    pub owner: Option<Text>,
    /// Partners. For a partnership. Name them all.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", extend("item" = "Partner"))]
    pub partners: Vec<Text>,
    /// Registered name. For a company, as at Companies House.
    #[schemars(with = "Option<form::Plain>")]
    pub registered_name: Option<Text>,
    /// Company number. For a company.
    #[schemars(with = "Option<form::Plain>")]
    pub company_number: Option<Text>,
    /// Registered office. For a company.
    #[schemars(with = "Option<form::Plain>")]
    pub registered_office: Option<Text>,
    /// Where it is registered. For a company: England and Wales, Wales, Scotland or Northern
    /// Ireland.
    #[schemars(with = "Option<form::Plain>")]
    pub registered_in: Option<Text>,
    /// VAT number. Needed if you are registered for VAT.
    #[schemars(with = "Option<form::Plain>")]
    pub vat_number: Option<Text>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Structure {
    /// Limited company.
    Company,
    /// Partnership.
    Partnership,
    /// Sole trader.
    SoleTrader,
}
