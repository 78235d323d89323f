//! The details that UK law asks a trading website to show.

use super::settings::{LegalFields, Settings, Structure, Vat};
use crate::content::problem::{Fault, Owner};
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use crate::content::values::days::list;

/// The footer's legal statement. A live site must have every part of it.
pub fn statement(reader: &mut Reader, settings: &Settings, name: &str) -> Option<String> {
    let Some(legal) = &settings.legal else {
        if settings.is_live() {
            let fix = "add a [legal] section with structure = \"company\", \"partnership\" or \"sole-trader\"";
            let place = reader.place(&settings.mode).sibling("legal");
            reader.context.problems.error(
                place,
                Fault::new(
                    "the legal details are missing",
                    fix,
                    Owner::fix("choose your type of business, then fill in its details"),
                ),
            );
        }
        return None;
    };
    let partners = partners(reader, legal);
    let mut required = |field: &Option<Text>, key: &str| {
        if filled(field).is_none() && settings.is_live() {
            let cause = format!("the legal detail `{key}` is missing");
            let for_owner = match key {
                "vat_number" => {
                    "fill it in, or say under Prices that you are not registered for VAT"
                }
                _ => "fill it in",
            };
            let fault = Fault::new(
                cause,
                format!("add `{key} = \"...\"` under [legal]"),
                Owner::both("the law asks a live site to show this", for_owner),
            );
            let place = reader.place(&legal.structure).sibling(key);
            reader.context.problems.error(place, fault);
        }
        reader.optional_text(field)
    };
    let vat_number = match settings.prices.vat {
        Vat::NotRegistered => None,
        Vat::Included | Vat::Excluded => required(&legal.vat_number, "vat_number"),
    };
    let trader = match legal.structure.get_ref() {
        Structure::SoleTrader => format!("{}, a sole trader", required(&legal.owner, "owner")?),
        Structure::Partnership => format!("a partnership of {}", list(&partners)),
        Structure::Company => {
            let company = required(&legal.registered_name, "registered_name");
            let part_of_uk = required(&legal.registered_in, "registered_in");
            let number = required(&legal.company_number, "company_number");
            let office = required(&legal.registered_office, "registered_office");
            format!(
                "{}, registered in {}, company number {}. Registered office: {}",
                company?, part_of_uk?, number?, office?
            )
        }
    };
    let vat = vat_number.map(|number| format!(" VAT number {number}.")).unwrap_or_default();
    Some(format!("{name} is a trading name of {trader}.{vat}"))
}

fn partners(reader: &mut Reader, legal: &LegalFields) -> Vec<String> {
    let is_partnership = matches!(legal.structure.get_ref(), Structure::Partnership);
    if is_partnership && legal.partners.len() < 2 {
        let fix = "name them all, like partners = [\"First Name\", \"Second Name\"]";
        let fault = Fault::new(
            "a partnership needs at least two partners",
            fix,
            Owner::fix("name them all"),
        );
        reader.context.problems.error(reader.place(&legal.structure).sibling("partners"), fault);
    } else if !is_partnership && !legal.partners.is_empty() {
        let fix = "write structure = \"partnership\", or remove `partners`";
        reader.error(
            &legal.structure,
            Fault::new(
                "only a partnership has partners",
                fix,
                Owner::fix("choose Partnership, or remove the partners"),
            ),
        );
    }
    reader.texts(&legal.partners)
}
