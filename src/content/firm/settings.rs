//! The fields of `site.toml`, as typed.

mod contact;
mod hours;
mod prices;
mod trust;

pub use self::contact::*;
pub use self::hours::*;
pub use self::prices::*;
pub use self::trust::*;

use crate::content::blocks::PointFields;
use crate::content::confirmations::ConfirmedFields;
use crate::content::folder::Folder;
use crate::content::form;
use crate::content::problem::Problems;
use crate::content::read::{Document, Text};
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

pub const FILE: &str = crate::content::kind::SETTINGS;

/// The settings of the sample firm.
pub fn sample() -> Option<(Settings, Document)> {
    let problems = &mut Problems::default();
    let mut document = Document::read(FILE, Folder::built_in().files().get(FILE)?, problems)?;
    Some((document.parse(problems)?, document))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Format.
    #[serde(rename = "format")]
    #[schemars(extend("x-hidden" = true, "x-widget" = "number"))]
    _format: u32,
    /// Name and look.
    pub firm: Identity,
    /// Phone numbers.
    pub phones: Phones,
    /// Address. Your real trading address.
    pub address: AddressFields,
    /// Opening hours. When you answer calls. Cover every day: a single day overrides a group of
    /// days. With a shop, leave these empty if they are the shop's.
    #[schemars(with = "Option<WeekFields>")]
    pub opening_hours: Option<Spanned<WeekFields>>,
    /// Hours for visits. Only if they differ from your opening hours.
    #[schemars(with = "Option<WeekFields>")]
    pub visit_hours: Option<Spanned<WeekFields>>,
    /// Shop. Only if customers can come to your address.
    pub shop: Option<ShopFields>,
    /// Night, office and holiday hours.
    #[serde(default)]
    pub hours: HoursFields,
    /// Holidays and closures. When you are shut, or keep other hours for a day.
    #[serde(default)]
    pub closure: Vec<ClosureFields>,
    /// Notices. A message at the top of every page.
    #[serde(default)]
    pub notice: Vec<NoticeFields>,
    /// Prices.
    pub prices: PricesFields,
    /// Promises.
    #[serde(default)]
    pub promises: Promises,
    /// Branches. Shops at other addresses, which are listed on the contact page.
    #[serde(default)]
    pub branch: Vec<BranchFields>,
    /// Rating. Your score on a review site. Leave it all empty if you have none.
    pub rating: Option<RatingFields>,
    /// Other ratings. Your scores on further review sites.
    #[serde(default)]
    #[schemars(extend("item" = "Rating"))]
    pub other_rating: Vec<RatingFields>,
    /// Staff. Shown on the about page, or without one on the contact page.
    #[serde(default)]
    pub staff: Vec<StaffFields>,
    /// Experience. Shown on the about page.
    #[serde(default)]
    pub claims: Claims,
    /// Badges. Keep only what is true of your firm.
    #[serde(default)]
    #[schemars(extend("item" = "Badge"))]
    pub badge: Vec<PointFields>,
    /// Accreditations. Bodies that you belong to.
    #[serde(default)]
    pub accreditation: Vec<AccreditationFields>,
    /// Legal details. The law asks for these. They are shown at the foot of every page.
    pub legal: Option<LegalFields>,
    /// Social media.
    #[serde(default)]
    pub social: SocialFields,
    /// Visitor counts. Fill in one of the two counters, or neither.
    #[schemars(with = "Option<AnalyticsFields>")]
    pub analytics: Option<Spanned<AnalyticsFields>>,
    /// Confirmed as true. Your answers to our questions, which visitors never see.
    #[serde(default)]
    pub confirmed: Vec<ConfirmedFields>,
    /// Website address. Where the public will find the site, such as https://www.yourfirm.co.uk.
    /// If whoever hosts the site has given it an address, that one is used.
    #[schemars(with = "form::WebAddress")]
    pub base_url: Text,
    /// Sample or live. Go live when the facts are all your own.
    #[schemars(with = "Mode")]
    pub mode: Spanned<Mode>,
    /// Show in search engines. Turn this off for a trial copy.
    #[schemars(with = "Option<bool>", transform = form::more, extend("default" = true))]
    pub indexable: Option<Spanned<bool>>,
    /// Google Search Console. Paste the tag that Google gives you to prove that the site is yours.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub search_console: Option<Text>,
}

impl Settings {
    pub fn is_live(&self) -> bool {
        *self.mode.get_ref() == Mode::Live
    }
}

#[derive(Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Sample, while I try things out.
    Sample,
    /// Live, for my real firm.
    Live,
}
