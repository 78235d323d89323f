//! Numbers and addresses: the firm's own, and those of its branches.

use super::settings::{AddressFields, BranchFields};
use super::shop::{self, Finding};
use super::week::{self, Week};
use crate::content::read::Text;
use crate::content::reader::Reader;
use crate::content::values::{phone::Phone, slug};
use crate::content::words::Need;
use serde::Serialize;

/// A private address has only its town.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Address {
    street: Option<String>,
    pub town: String,
    postcode: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Branch {
    pub id: String,
    pub name: String,
    pub phone: Phone,
    pub address: Address,
    /// When the shop is open. Calls are answered in the firm's hours.
    pub week: Option<Week>,
    finding: Finding,
}

pub fn phone(reader: &mut Reader, number: &Text, charge: &Option<Text>) -> Phone {
    Phone { charge: reader.optional_text(charge), ..reader.parsed(number, Phone::parse) }
}

/// The address that any page may show, and the whole of it if that is private.
pub fn address(reader: &mut Reader, fields: &AddressFields) -> (Address, Option<String>) {
    let (address, line) = whole(reader, [&fields.street, &fields.town, &fields.postcode]);
    let whereabouts = reader.whereabouts(&fields.whereabouts, &address.town);
    reader.placeholders.set_place("town", &address.town, whereabouts.as_ref());
    reader.placeholders.set("address", if fields.private { &address.town } else { &line });
    reader.placeholders.set_need(Need::PrivateAddress, fields.private);
    match fields.private {
        true => (Address { street: None, postcode: None, ..address }, Some(line)),
        false => (address, None),
    }
}

pub fn branches(reader: &mut Reader, all: &[BranchFields]) -> Vec<Branch> {
    let ids = all.iter().map(|fields| &fields.id);
    reader.refuse_duplicates("branch id", ids, |id| id.trim().to_owned());
    reader.placeholders.set_need(Need::Branches, !all.is_empty());
    all.iter().map(|fields| branch(reader, fields)).collect()
}

fn branch(reader: &mut Reader, fields: &BranchFields) -> Branch {
    let id = reader.parsed(&fields.id, slug::id);
    let phone = phone(reader, &fields.phone, &fields.phone_charge);
    let (address, line) = whole(reader, [&fields.street, &fields.town, &fields.postcode]);
    reader.placeholders.set_phone(&format!("branch.{id}.phone"), &phone);
    reader.placeholders.set(&format!("branch.{id}.address"), line);
    let week = fields.opening_hours.as_ref().map(|table| week::read(reader, table));
    let finding = shop::finding(reader, [&fields.directions, &fields.parking, &fields.coordinates]);
    Branch { id, name: reader.text(&fields.name), phone, address, week, finding }
}

fn whole(reader: &mut Reader, parts: [&Text; 3]) -> (Address, String) {
    let [street, town, postcode] = parts.map(|field| reader.text(field));
    let line = format!("{street}, {town} {postcode}");
    (Address { street: Some(street), town, postcode: Some(postcode) }, line)
}
