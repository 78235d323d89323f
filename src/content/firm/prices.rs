use super::settings::{JobFields, PricesFields, Vat};
use crate::content::problem::Fault;
use crate::content::reader::Reader;
use crate::content::values::money;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Prices {
    vat: Vat,
    day: String,
    night: String,
    rates_note: Option<String>,
    table_note: Option<String>,
    pub jobs: Vec<JobPrice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JobPrice {
    pub id: String,
    label: String,
    amount: String,
    from: bool,
    unit: Option<String>,
}

/// Reads the price list, and gives each price its placeholder.
pub fn read(reader: &mut Reader, fields: &PricesFields) -> Prices {
    let (day, night) =
        (reader.scalar(&fields.day, money::parse), reader.scalar(&fields.night, money::parse));
    reader.placeholders.set("price.day", &day);
    reader.placeholders.set("price.night", &night);
    reader.refuse_duplicates("price id", fields.job.iter().map(|job| &job.id), str::to_owned);
    let jobs = fields.job.iter().map(|job| read_job(reader, job)).collect();
    let [rates_note, table_note] =
        [&fields.rates_note, &fields.table_note].map(|note| reader.optional_text(note));
    Prices { vat: fields.vat, day, night, rates_note, table_note, jobs }
}

fn read_job(reader: &mut Reader, job: &JobFields) -> JobPrice {
    let (id, amount) = (reader.text(&job.id), reader.scalar(&job.amount, money::parse));
    if ["day", "night"].contains(&id.as_str()) {
        reader.error(
            &job.id,
            Fault::new(
                format!("the id `{id}` is reserved for the emergency rate"),
                "choose another",
            ),
        );
    }
    reader.placeholders.set(&format!("price.{id}"), &amount);
    JobPrice {
        id,
        amount,
        from: job.from,
        label: reader.text(&job.label),
        unit: reader.optional_text(&job.unit),
    }
}
