//! Who the firm is, and how to reach it.

use super::WeekFields;
use crate::content::form;
use crate::content::read::Text;
use schemars::JsonSchema;
use serde::Deserialize;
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
    /// Email address.
    #[schemars(with = "form::Email")]
    pub email: Text,
    /// Logo. Shown beside your name. A square one works best.
    #[schemars(with = "Option<form::Picture>")]
    pub logo: Option<Text>,
    /// Logo with your name in it. Replaces both the logo and the name, on light and dark
    /// backgrounds.
    #[schemars(with = "Option<form::Picture>")]
    pub wordmark: Option<Text>,
    /// Main colour. For headers and links. It must be dark enough to read as text.
    #[schemars(with = "form::Colour")]
    pub brand_colour: Text,
    /// Button colour. A bright colour for buttons and highlights.
    #[schemars(with = "Option<form::Colour>")]
    pub accent_colour: Option<Text>,
    /// Link for leaving a review. Where the Leave a Review button leads.
    #[schemars(with = "Option<form::WebAddress>")]
    pub review_url: Option<Text>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phones {
    /// Emergency number. Call buttons dial this.
    #[schemars(with = "form::Phone")]
    pub emergency: Text,
    /// Cost of calling the emergency number. Needed if it starts 084, 087 or 09.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub emergency_charge: Option<Text>,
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
