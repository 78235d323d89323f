//! The rows of the price list: fixed, from, a range or on request.

use super::prices::{Amounts, NamedPrice};
use super::settings::{JobFields, Vat};
use crate::content::message::{Part, msg};
use crate::content::placeholders::Placeholders;
use crate::content::price_terms::PriceTerms;
use crate::content::problem::{Fault, Owner};
use crate::content::read::{Scalar, given};
use crate::content::reader::Reader;
use crate::content::values::money;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JobPrice {
    pub id: String,
    label: String,
    group: Option<String>,
    /// Such as `£60` or `£120 to £180`. A price on request has none.
    amount: Option<String>,
    from: bool,
    unit: Option<String>,
    /// For business customers, and so not in the price list.
    pub plus_vat: bool,
    #[serde(skip)]
    no_travel: bool,
    /// Whether the amount is all that a member of the public pays, and not a price by the unit.
    is_whole: bool,
    /// The least and the most.
    #[cfg_attr(test, ts(as = "Option<[f64; 2]>"))]
    pence: Option<[u64; 2]>,
}

impl JobPrice {
    pub fn is_listed_amount(&self) -> bool {
        self.pence.is_some() && !self.plus_vat
    }

    /// A price by the unit cannot hold the journey, so that is said beside it.
    pub fn with_travel(&self, travel: u64) -> Self {
        let mut job = self.clone();
        match (&self.unit, self.pence.filter(|_| !self.no_travel)) {
            (_, None) => {}
            (Some(unit), _) => {
                job.unit = Some(format!("{unit}, plus {} for travel", money::label(travel)));
            }
            (None, Some(pence)) => {
                job.pence = Some(pence.map(|it| it + travel));
                job.amount = job.pence.map(range);
                job.unit = Some(WITH_TRAVEL.into());
            }
        }
        job
    }

    pub fn set_placeholder(&self, facts: &mut Placeholders) {
        let Some(amount) = &self.amount else { return };
        let name = format!("price.{}", self.id);
        facts.set(&name, amount);
        facts
            .set_terms(&name, PriceTerms { is_starting_price: self.from, unit: self.unit.clone() });
    }
}

pub const WITH_TRAVEL: &str = "including travel";

fn range([least, most]: [u64; 2]) -> String {
    match least == most {
        true => money::label(least),
        false => format!("{} to {}", money::label(least), money::label(most)),
    }
}

pub fn read(reader: &mut Reader, amounts: &mut Amounts, fields: &JobFields, vat: Vat) -> JobPrice {
    let id = reader.text(&fields.id);
    let pence = pence(reader, amounts, fields, &format!("price.{id}"));
    if fields.plus_vat && vat == Vat::NotRegistered {
        let cause = "this price is plus VAT, but you are not registered for VAT";
        let fix = msg!["turn off ", Part::field("plus_vat")];
        reader.error(&fields.label, Fault::new(cause, fix, Owner::Same));
    }
    let terms = reader.optional_text(&fields.unit).into_iter();
    let terms = Vec::from_iter(terms.chain(fields.plus_vat.then(|| "plus VAT".to_owned())));
    let job = JobPrice {
        id,
        label: reader.text(&fields.label),
        group: reader.optional_text(&fields.group),
        amount: pence.map(range),
        from: fields.from && pence.is_some_and(|[least, most]| least == most),
        unit: (pence.is_some() && !terms.is_empty()).then(|| terms.join(" ")),
        plus_vat: fields.plus_vat,
        no_travel: fields.no_travel,
        is_whole: terms.is_empty(),
        pence,
    };
    job.set_placeholder(&mut reader.placeholders);
    job
}

fn pence(
    reader: &mut Reader,
    amounts: &mut Amounts,
    fields: &JobFields,
    name: &str,
) -> Option<[u64; 2]> {
    let (least, most) = match (given(&fields.amount), given(&fields.up_to), fields.on_request) {
        (None, None, true) => return None,
        (Some(least), most, false) => (least, most),
        (Some(field), _, true) | (None, Some(field), true) => {
            let fix = msg!["take out the amount, or turn off ", Part::field("on_request")];
            reader.error(field, Fault::new("a price on request has no amount", fix, Owner::Same));
            return Some([0; 2]);
        }
        (None, _, false) => {
            let place = match &fields.amount {
                Some(blank) => reader.place(blank),
                None => reader.place(&fields.label).sibling("amount"),
            };
            let fix = "give it an `amount`, or write on_request = true";
            let owner = Owner::fix(msg!["fill it in, or turn on ", Part::field("on_request")]);
            reader.context.problems.error(place, Fault::new("this job has no price", fix, owner));
            return Some([0; 2]);
        }
    };
    let least = amounts.read(reader, least, name, fields.label.get_ref()).unwrap_or_default();
    let most = most.and_then(|field| top(reader, field, least));
    if let (Some(pence), Some(bottom)) = (most, amounts.0.last_mut()) {
        bottom.is_whole = false;
        let top = NamedPrice { pence, ..bottom.clone() };
        amounts.0.push(top);
    }
    Some([least, most.unwrap_or(least)])
}

fn top(reader: &mut Reader, field: &Scalar, least: u64) -> Option<u64> {
    let most = reader.try_scalar(field, money::pence)?;
    if most <= least {
        let cause =
            format!("a range from {} cannot end at {}", money::label(least), money::label(most));
        reader.error(field, Fault::new(cause, "give a higher amount, or none", Owner::Same));
    }
    (most > least).then_some(most)
}
