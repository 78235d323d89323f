//! Who the firm is, and how to reach it.

use super::WeekFields;
use crate::content::form;
use crate::content::look::Theme;
use crate::content::read::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use toml::Spanned;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    /// Firm's name.
    #[schemars(with = "form::Plain")]
    pub name: Text,
    /// Tagline. One line for the foot of every page.
    #[schemars(with = "form::Line")]
    pub tagline: Text,
    /// Kind of trade. It chooses the site's usual headings, sentences and drawings.
    pub trade: Option<Trade>,
    /// What you call your trade. Such as master locksmith. Only if the usual name does not fit.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub trade_name: Option<Text>,
    /// Email address.
    #[schemars(with = "form::Email")]
    pub email: Text,
    /// Look. The typeface, shapes and drawings of every page.
    pub theme: Option<Theme>,
    /// Logo. Shown beside your name. A square one works best.
    #[schemars(with = "Option<form::Picture>")]
    pub logo: Option<Text>,
    /// Logo with your name in it. Replaces both the logo and the name. It is shown on white.
    #[schemars(with = "Option<form::Picture>")]
    pub wordmark: Option<Text>,
    /// Main colour. Any colour. Darker shades of it are made for text.
    #[schemars(with = "form::Colour")]
    pub brand_colour: Text,
    /// Button colour. Any colour, for call buttons and highlights.
    #[schemars(with = "Option<form::Colour>")]
    pub accent_colour: Option<Text>,
    /// Link for leaving a review. Where the Leave a Review button leads.
    #[schemars(with = "Option<form::WebAddress>")]
    pub review_url: Option<Text>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Trade {
    /// Locksmith, for homes and businesses.
    General,
    /// Auto locksmith.
    Auto,
    /// Commercial locksmith.
    Commercial,
    /// Safe engineer.
    Safes,
    /// Something else.
    Other,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phones {
    /// Emergency number. Call buttons dial this. Leave it empty if you have no emergency service.
    #[schemars(with = "Option<form::Phone>")]
    pub emergency: Option<Text>,
    /// Cost of calling the emergency number. Needed if it starts 084, 087 or 09.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub emergency_charge: Option<Text>,
    /// Main number. Only if you have no emergency service. Call buttons then dial this.
    #[schemars(with = "Option<form::Phone>")]
    pub main: Option<Text>,
    /// Cost of calling the main number. Needed if it starts 084, 087 or 09.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub main_charge: Option<Text>,
    /// Office number. It needs office days and times too.
    #[schemars(with = "Option<form::Phone>")]
    pub office: Option<Text>,
    /// Cost of calling the office. Needed if the number starts 084, 087 or 09.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub office_charge: Option<Text>,
    /// WhatsApp number.
    #[schemars(with = "Option<form::Phone>")]
    pub whatsapp: Option<Text>,
    /// Number for texts.
    #[schemars(with = "Option<form::Phone>")]
    pub text: Option<Text>,
    /// Further lines. Each is shown only where you put it.
    #[serde(default)]
    pub line: Vec<LineFields>,
}

/// Line.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LineFields {
    /// Short name.
    #[schemars(with = "form::Id")]
    pub id: Text,
    /// Who it is for. Such as Account customers.
    #[schemars(with = "form::Plain")]
    pub label: Text,
    /// Phone number.
    #[schemars(with = "form::Phone")]
    pub number: Text,
    /// Cost of calling. Needed if the number starts 084, 087 or 09.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub charge: Option<Text>,
    /// When it is answered. Such as at any hour.
    #[schemars(with = "Option<form::Plain>")]
    pub hours: Option<Text>,
    /// Show on the contact page.
    #[serde(default)]
    pub on_contact_page: bool,
    /// Show at the foot of every page.
    #[serde(default)]
    pub in_footer: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShopFields {
    /// Shop hours.
    #[schemars(with = "WeekFields")]
    pub opening_hours: Spanned<WeekFields>,
    /// Parking. A sentence on where to leave the car.
    #[schemars(with = "Option<form::Line>")]
    pub parking: Option<Text>,
    /// Coordinates. Latitude and longitude, as a map gives them: 54.5973, -5.9301.
    #[schemars(with = "Option<form::Plain>")]
    pub coordinates: Option<Text>,
    /// Link to directions. Without one, a link to Google Maps is made from the coordinates or
    /// address.
    #[schemars(with = "Option<form::WebAddress>")]
    pub directions: Option<Text>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AddressFields {
    /// Street.
    #[schemars(with = "form::Plain")]
    pub street: Text,
    /// Town.
    #[schemars(with = "form::Plain")]
    pub town: Text,
    /// Postcode.
    #[schemars(with = "form::Plain")]
    pub postcode: Text,
    /// Keep my address private. The street and postcode are then shown only once, at the foot of
    /// your terms.
    #[serde(default)]
    pub private: bool,
    /// How to say where. Such as on the Isle of Skye. Only if in and the name would be wrong.
    #[serde(rename = "where")]
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub whereabouts: Option<Text>,
}

/// Branch.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BranchFields {
    /// Short name.
    #[schemars(with = "form::Id")]
    pub id: Text,
    /// Name.
    #[schemars(with = "form::Plain")]
    pub name: Text,
    /// Phone number.
    #[schemars(with = "form::Phone")]
    pub phone: Text,
    /// Cost of calling. Needed if the number starts 084, 087 or 09.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub phone_charge: Option<Text>,
    /// Street.
    #[schemars(with = "form::Plain")]
    pub street: Text,
    /// Town.
    #[schemars(with = "form::Plain")]
    pub town: Text,
    /// Postcode.
    #[schemars(with = "form::Plain")]
    pub postcode: Text,
    /// Shop hours.
    #[schemars(with = "Option<WeekFields>")]
    pub opening_hours: Option<Spanned<WeekFields>>,
    /// Parking. A sentence on where to leave the car.
    #[schemars(with = "Option<form::Line>")]
    pub parking: Option<Text>,
    /// Coordinates. Latitude and longitude, as a map gives them: 54.5973, -5.9301.
    #[schemars(with = "Option<form::Plain>")]
    pub coordinates: Option<Text>,
    /// Link to directions. Without one, a link to Google Maps is made from the coordinates.
    #[schemars(with = "Option<form::WebAddress>")]
    pub directions: Option<Text>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SocialFields {
    /// Facebook. The whole address of your page.
    #[schemars(with = "Option<form::WebAddress>")]
    pub facebook: Option<Text>,
    /// Instagram.
    #[schemars(with = "Option<form::WebAddress>")]
    pub instagram: Option<Text>,
    /// X.
    #[schemars(with = "Option<form::WebAddress>")]
    pub x: Option<Text>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnalyticsFields {
    /// Plausible domain. Your domain, as Plausible knows it.
    #[schemars(with = "Option<form::Plain>")]
    pub plausible: Option<Text>,
    /// GoatCounter code.
    #[schemars(with = "Option<form::Plain>")]
    pub goatcounter: Option<Text>,
    /// Counter's address. Only if you host the counter yourself.
    #[schemars(with = "Option<form::WebAddress>", transform = form::more)]
    pub server: Option<Text>,
}
