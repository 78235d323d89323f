//! The details that UK law asks a trading website to show.

use super::settings::{Settings, Vat};
use crate::content::problem::Fault;
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LegalFields {
    structure: Spanned<Structure>,
    owner: Option<Text>,
    registered_name: Option<Text>,
    company_number: Option<Text>,
    registered_office: Option<Text>,
    registered_in: Option<Text>,
    vat_number: Option<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Structure {
    Company,
    SoleTrader,
}

impl LegalFields {
    pub fn identifying(&self) -> [&Option<Text>; 5] {
        [
            &self.owner,
            &self.registered_name,
            &self.company_number,
            &self.registered_office,
            &self.vat_number,
        ]
    }
}

/// The footer's legal statement. A live site must have every part of it.
pub fn statement(reader: &mut Reader, settings: &Settings, name: &str) -> Option<String> {
    let Some(legal) = &settings.legal else {
        if settings.is_live() {
            let fix = "add a [legal] section with structure = \"company\" or \"sole-trader\"";
            reader.error(&settings.mode, Fault::new("the legal details are missing", fix));
        }
        return None;
    };
    let mut required = |field: &Option<Text>, key: &str| {
        if filled(field).is_none() && settings.is_live() {
            let cause = format!("the legal detail `{key}` is missing");
            reader.error(
                &legal.structure,
                Fault::new(cause, format!("add `{key} = \"...\"` under [legal]")),
            );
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
