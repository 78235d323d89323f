//! What the firm charges and promises.

use crate::content::form;
use crate::content::read::{Scalar, Text};
use crate::content::values::days;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Promises {
    /// Minutes to arrive. How soon you aim to be there, such as 30, 30-45 or 4 hours. Leave it empty to
    /// promise no time.
    #[schemars(with = "Option<form::Plain>")]
    pub response_minutes: Option<Scalar>,
    /// Guarantee. How long your work is guaranteed, such as 12 months.
    #[schemars(with = "Option<form::Plain>")]
    pub guarantee: Option<Text>,
    /// Wider area. Where else you travel, beyond your towns, such as England and Wales or the UK.
    #[schemars(with = "Option<form::Plain>")]
    pub wider_area: Option<Text>,
    /// No call-out fee. Only if a customer who declines your quote pays nothing.
    #[serde(default)]
    pub no_call_out_fee: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PricesFields {
    /// Standard rate. For a call-out, when no other rate applies. Leave it empty if you price by the
    /// job alone.
    #[schemars(with = "Option<form::Money>")]
    pub day: Option<Scalar>,
    /// When the standard rate applies. Such as 8PM to midnight, in place of Standard hours.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    pub day_label: Option<Text>,
    /// Night rate. It needs a start and an end, which are with your hours.
    #[schemars(with = "Option<form::Money>")]
    pub night: Option<Scalar>,
    /// Call-out fee. The part of each rate or visit that is owed even if your quote is declined.
    #[schemars(with = "Option<form::Money>")]
    pub call_out_fee: Option<Scalar>,
    /// VAT.
    pub vat: Vat,
    /// I work only for businesses. Only then may your prices exclude VAT.
    #[serde(default)]
    #[schemars(transform = form::more)]
    pub business_only: bool,
    /// Other rates. Such as for weekends. Where two overlap, the higher applies.
    #[serde(default)]
    pub rate: Vec<RateFields>,
    /// Note under the rates.
    #[schemars(with = "Option<form::Line>")]
    pub rates_note: Option<Text>,
    /// Price list.
    #[serde(default)]
    pub job: Vec<JobFields>,
    /// Note beside the price list.
    #[schemars(with = "Option<form::Line>")]
    pub table_note: Option<Text>,
    /// Travel. By the mile. A town can have a fixed charge of its own instead.
    pub travel: Option<TravelFields>,
    /// Discounts. Each is a line beside the price list.
    #[serde(default)]
    #[schemars(with = "Vec<form::Line>", extend("item" = "Discount"))]
    pub discounts: Vec<Text>,
    /// Ways to pay. Such as card, cash or bank transfer.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", extend("item" = "Way to pay"))]
    pub ways_to_pay: Vec<Text>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TravelFields {
    /// Price a mile.
    #[schemars(with = "form::Money")]
    pub per_mile: Scalar,
    /// Miles that are free.
    #[schemars(with = "Option<form::Whole>")]
    pub beyond_miles: Option<u16>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Vat {
    /// Prices include VAT.
    Included,
    /// Prices do not include VAT.
    Excluded,
    /// Not registered for VAT.
    NotRegistered,
}

/// Rate.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RateFields {
    /// Short name. One word, such as weekend. Visitors do not see it.
    #[schemars(with = "form::Plain")]
    pub id: Text,
    /// Price.
    #[schemars(with = "form::Money")]
    pub amount: Scalar,
    /// Days. With none, it applies every day.
    #[serde(default)]
    #[schemars(schema_with = "days", extend("item" = "Day"))]
    pub days: Vec<Text>,
    /// Times. Such as 6pm-10pm. If this is empty, it applies all day.
    #[schemars(with = "Option<form::Plain>")]
    pub times: Option<Text>,
}

/// Job.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct JobFields {
    /// Short name.
    #[schemars(with = "form::Id")]
    pub id: Text,
    /// Job.
    #[schemars(with = "form::Line")]
    pub label: Text,
    /// Price. For a range, the lowest.
    #[schemars(with = "Option<form::Money>")]
    pub amount: Option<Scalar>,
    /// Highest price. Only for a range.
    #[schemars(with = "Option<form::Money>")]
    pub up_to: Option<Scalar>,
    /// Price on request. It then has no amount.
    #[serde(default)]
    pub on_request: bool,
    /// Show “from” before the price.
    #[serde(default)]
    pub from: bool,
    /// Words after the price. Such as per lock.
    #[schemars(with = "Option<form::Line>")]
    pub unit: Option<Text>,
    /// Group. Jobs with the same group are listed together, under it.
    #[schemars(with = "Option<form::Plain>")]
    pub group: Option<Text>,
    /// Never add travel. For a part or an extra, which goes with another job.
    #[serde(default)]
    #[schemars(transform = form::more)]
    pub no_travel: bool,
    /// Plus VAT, for business customers. It is left out of the price list, and shown only in your
    /// text and on a service that has it.
    #[serde(default)]
    #[schemars(transform = form::more)]
    pub plus_vat: bool,
}

fn days(_: &mut SchemaGenerator) -> Schema {
    let groups = ["weekdays", "weekends", "bank holidays"].map(String::from);
    let names = groups.into_iter().chain((0..7).map(|day| days::names(&[day])));
    json_schema!({ "type": "array", "items": { "enum": Vec::from_iter(names) } })
}
