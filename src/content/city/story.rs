//! A job that was done in the town, with its photos.

use crate::content::form;
use crate::content::problem::{Fault, Owner, Severity};
use crate::content::read::{Scalar, Text, given};
use crate::content::reader::{Reader, filled};
use crate::content::values::{date, money};
use crate::images::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Job.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoryFields {
    /// What the job was. Give no name, street, house number or number plate.
    #[schemars(with = "form::Plain")]
    title: Text,
    /// Service. The job is on that service's page too.
    #[schemars(with = "Option<form::ServiceSlug>")]
    service: Option<Text>,
    /// Day of the job.
    #[schemars(with = "form::Date")]
    date: Scalar,
    /// What you found and did.
    #[schemars(with = "Option<form::Paragraph>")]
    text: Option<Text>,
    /// What you charged. The whole amount.
    #[schemars(with = "Option<form::Money>")]
    charged: Option<Scalar>,
    /// Photo before.
    #[schemars(with = "Option<form::Picture>")]
    before: Option<Text>,
    /// What the photo before shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    before_alt: Option<Text>,
    /// Photo after.
    #[schemars(with = "Option<form::Picture>")]
    after: Option<Text>,
    /// What the photo after shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    after_alt: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Story {
    title: String,
    /// A slug. That service may be a draft.
    service: Option<String>,
    date: String,
    text: Option<String>,
    pub charged: Option<String>,
    before: Option<Image>,
    after: Option<Image>,
}

pub fn read(reader: &mut Reader, fields: &StoryFields, services: &[String]) -> Option<Story> {
    let day = reader.try_scalar(&fields.date, date::parse);
    if let Some(day) = day.filter(|day| *day > reader.context.today) {
        let cause = format!("this job is dated {day}, which is still to come");
        let fault = Fault::new(cause, "give the day on which you did it", Owner::Same);
        reader.context.problems.add(Severity::FailsCheck, reader.place(&fields.date), fault);
    }
    let service = filled(&fields.service);
    Some(Story {
        title: reader.text(&fields.title),
        service: service.map(|slug| reader.reference("service", slug, Some(services))),
        text: reader.optional_text(&fields.text),
        charged: given(&fields.charged).map(|it| money::label(reader.scalar(it, money::pence))),
        before: reader.image(&fields.before, &fields.before_alt),
        after: reader.image(&fields.after, &fields.after_alt),
        date: day?.to_string(),
    })
}
