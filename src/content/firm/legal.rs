//! The details that UK law asks a trading website to show.

use super::settings::{Settings, Structure, Vat};
use crate::content::problem::Fault;
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};

/// The footer's legal statement. A live site must have every part of it.
pub fn statement(reader: &mut Reader, settings: &Settings, name: &str) -> Option<String> {
    let Some(legal) = &settings.legal else {
        if settings.is_live() {
            let fix = "add a [legal] section with structure = \"company\" or \"sole-trader\"";
            let place = reader.place(&settings.mode).sibling("legal");
            reader.context.problems.error(place, Fault::new("the legal details are missing", fix));
        }
        return None;
    };
    let mut required = |field: &Option<Text>, key: &str| {
        if filled(field).is_none() && settings.is_live() {
            let cause = format!("the legal detail `{key}` is missing");
            let fault = Fault::new(cause, format!("add `{key} = \"...\"` under [legal]"));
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
