//! A page that the owner has written about one service in one town.

use super::Known;
use super::visits::Visits;
use crate::content::blocks::{self, Faq, FaqFields};
use crate::content::form;
use crate::content::local::Local;
use crate::content::markdown;
use crate::content::read::{Scalar, Text, given};
use crate::content::reader::{Reader, filled};
use crate::content::search::{self, Search};
use crate::content::service::text::ServiceText;
use crate::content::values::response_time::ResponseTime;
use crate::content::visibility::Visibility;
use crate::images::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Page for a service.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ServicePageFields {
    /// Service.
    #[schemars(with = "form::ServiceSlug")]
    pub service: Text,
    /// Summary. One sentence, for the top of the page and search results.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// About this work here. Write what is particular to the town: search engines treat
    /// near-copies as spam.
    #[schemars(with = "form::Markdown")]
    about: Text,
    /// Photo.
    #[schemars(with = "Option<form::Picture>")]
    image: Option<Text>,
    /// What the photo shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    image_alt: Option<Text>,
    /// Questions and answers.
    #[serde(default)]
    faq: Vec<FaqFields>,
    /// Price to show. Only if it differs from the service's. The town's travel charge is added.
    #[schemars(with = "Option<form::PriceId>", transform = form::more)]
    pub price: Option<Text>,
    /// Minutes to arrive. Without this, it is the longer of the town's and the service's.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    response_minutes: Option<Scalar>,
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>", transform = form::more)]
    search_description: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ServiceInCity {
    /// Its slug.
    pub service: String,
    /// Such as `service_page[1].service`.
    #[serde(skip)]
    pub field: String,
    #[serde(skip)]
    pub response_time: Option<ResponseTime>,
    description: String,
    about_html: String,
    image: Option<Image>,
    faqs: Vec<Faq>,
    price: Option<String>,
    search: Search,
    local: Local,
    /// The service's own, with this town's facts.
    shared: ServiceText,
}

pub fn address(service: &str, city: &str) -> String {
    format!("/services/{service}/{city}")
}

/// `None` if the service is hidden, as its pages then are.
pub fn read(
    reader: &mut Reader,
    fields: &ServicePageFields,
    (city, visits): (&str, &Visits),
    known: &Known,
) -> Option<ServiceInCity> {
    let slug = reader.reference("service", &fields.service, Some(known.service_slugs));
    let service = known.services.iter().find(|service| service.slug == slug);
    let (towns, visibility) = (reader.placeholders.clone(), reader.visibility);
    reader.page = Some(address(&slug, city));
    if service.is_none() {
        reader.visibility = Visibility::Never;
    }
    let mut local = Local::default();
    if let Some(service) = service {
        (reader.placeholders, local) = visits.for_service(service, known);
    }
    let response_time = reader.response_time(given(&fields.response_minutes));
    let price = filled(&fields.price).map(|id| reader.reference("price", id, known.price_ids));
    let page = ServiceInCity {
        service: slug,
        field: reader.place(&fields.service).field,
        response_time,
        description: reader.text(&fields.description),
        about_html: markdown::field(reader, &fields.about),
        image: reader.image(&fields.image, &fields.image_alt),
        faqs: blocks::faqs(reader, &fields.faq),
        search: search::read(reader, &fields.search_title, &fields.search_description),
        shared: service.map_or_else(ServiceText::default, |service| {
            // The service's own text must not quote the price that this page replaces.
            let both = price.as_ref().zip(service.price.as_ref());
            let facts = both.map(|(own, usual)| reader.placeholders.with_price_of(own, usual));
            let facts = facts.as_ref().unwrap_or(&reader.placeholders);
            service.typed_text.filled(facts, known.templates)
        }),
        price,
        local: known.templates.localised(local, &reader.placeholders),
    };
    if fields.about.get_ref().trim().is_empty() {
        reader.text(&fields.about);
    }
    (reader.placeholders, reader.visibility) = (towns, visibility);
    service.map(|_| page)
}
