//! The firm's numbers, each with its placeholder.

use super::contact;
use super::settings::{LineFields, Phones};
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Place};
use crate::content::reader::{Reader, filled};
use crate::content::values::{phone::Phone, slug};
use crate::content::words::Need;
use serde::Serialize;

pub struct Numbers {
    /// The one that call buttons dial.
    pub main: Phone,
    pub is_emergency: bool,
    pub office: Option<Phone>,
    pub whatsapp: Option<Phone>,
    pub text: Option<Phone>,
    pub lines: Vec<Line>,
}

/// A further number, for one kind of caller.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Line {
    #[serde(skip)]
    pub id: String,
    pub label: String,
    pub phone: Phone,
    pub hours: Option<String>,
    pub on_contact_page: bool,
    pub in_footer: bool,
}

pub fn read(reader: &mut Reader, fields: &Phones) -> Numbers {
    if let (None, Some(charge)) = (filled(&fields.office), filled(&fields.office_charge)) {
        let fix = "add the number, like office = \"0113 496 0000\", or remove this line";
        let owner = Owner::fix("add the number, or leave this empty");
        reader.error(charge, Fault::new("there is a charge but no office number", fix, owner));
    }
    let (main, is_emergency) = main(reader, fields);
    let [office, whatsapp, text] =
        [(&fields.office, &fields.office_charge), (&fields.whatsapp, &None), (&fields.text, &None)]
            .map(|(number, charge)| Some(contact::phone(reader, filled(number)?, charge)));
    let facts = &mut reader.placeholders;
    facts.set_need(Need::Emergency, is_emergency);
    facts.set_need(Need::Office, office.is_some());
    for (name, phone) in [
        ("phone", Some(&main)),
        ("office_phone", office.as_ref().or(Some(&main))),
        ("whatsapp", whatsapp.as_ref()),
        ("text_phone", text.as_ref()),
    ] {
        if let Some(phone) = phone {
            facts.set_phone(name, phone);
        }
    }
    let ids = fields.line.iter().map(|line| &line.id);
    reader.refuse_duplicates("line id", ids, |id| id.trim().to_owned());
    let lines = fields.line.iter().map(|fields| line(reader, fields)).collect();
    Numbers { main, is_emergency, office, whatsapp, text, lines }
}

fn main(reader: &mut Reader, fields: &Phones) -> (Phone, bool) {
    let either = msg![Part::field("emergency"), " or ", Part::field("main")];
    match (filled(&fields.emergency), filled(&fields.main)) {
        (Some(number), other) => {
            if let Some(other) = other {
                let fix = msg!["give only ", either, ", and list the other as a further line"];
                reader.error(other, Fault::new("call buttons dial one number", fix, Owner::Same));
            }
            (contact::phone(reader, number, &fields.emergency_charge), true)
        }
        (None, Some(number)) => (contact::phone(reader, number, &fields.main_charge), false),
        (None, None) => {
            let place = match &fields.emergency {
                Some(blank) => reader.place(blank),
                None => Place::new(&reader.document.path, 1).child("phones.emergency"),
            };
            let cause = "call buttons have no number to dial";
            let fault = Fault::new(cause, msg!["fill in ", either], Owner::Same);
            reader.context.problems.error(place, fault);
            (Phone::default(), true)
        }
    }
}

fn line(reader: &mut Reader, fields: &LineFields) -> Line {
    let id = reader.parsed(&fields.id, slug::id);
    let phone = contact::phone(reader, &fields.number, &fields.charge);
    let hours = reader.optional_text(&fields.hours);
    reader.placeholders.set_phone(&format!("line.{id}.phone"), &phone);
    if let Some(hours) = &hours {
        reader.placeholders.set(&format!("line.{id}.hours"), hours);
    }
    let LineFields { on_contact_page, in_footer, .. } = *fields;
    Line { id, label: reader.text(&fields.label), phone, hours, on_contact_page, in_footer }
}
