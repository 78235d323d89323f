//! `services/<slug>.toml`

use super::blocks::{self, Faq, FaqFields, Point};
use super::collection::Entry;
use super::form;
use super::icon::ContentIcon;
use super::markdown;
use super::problem::{Fault, Owner, Place};
use super::read::{Scalar, Text};
use super::reader::{Context, filled};
use super::search::{self, Search};
use super::values::response_time::ResponseTime;
use super::wording::Templates;
use crate::images::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ServiceFile {
    /// Title.
    #[schemars(with = "form::Line")]
    title: Text,
    /// Summary. One sentence, for cards and search results.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// Category.
    #[schemars(with = "form::ServiceCategoryId")]
    category: Text,
    /// Icon.
    #[serde(default)]
    icon: ContentIcon,
    /// About this service.
    #[schemars(with = "Option<form::Markdown>")]
    about: Option<Text>,
    /// Photo.
    #[schemars(with = "Option<form::Picture>")]
    image: Option<Text>,
    /// What the photo shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    image_alt: Option<Text>,
    /// Price to show. One from your price list.
    #[schemars(with = "Option<form::PriceId>")]
    price: Option<Text>,
    /// Show the call-out rates. For an emergency service.
    #[serde(default)]
    emergency: bool,
    /// Features. With none, your standard features are shown.
    #[serde(default)]
    #[schemars(with = "Vec<form::Line>", extend("item" = "Feature"))]
    features: Vec<Text>,
    /// What to do now. Steps that are shown first. Say when to ring 999 or 101.
    #[serde(default)]
    #[schemars(with = "Vec<form::Paragraph>", extend("item" = "Step"))]
    what_to_do_now: Vec<Text>,
    /// Questions and answers.
    #[serde(default)]
    faq: Vec<FaqFields>,
    /// Sentence above the call button.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    call_to_action: Option<Text>,
    /// Related services. Four are shown. With none, they are chosen for you.
    #[serde(default)]
    #[schemars(with = "Vec<form::ServiceSlug>", transform = form::more, extend("item" = "Service"))]
    related: Vec<Text>,
    /// Reviews to show. Those whose job contains one of these. With none, the title is used.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", transform = form::more, extend("item" = "Word or phrase"))]
    review_labels: Vec<Text>,
    /// Minutes to arrive. Only if it differs from your usual time.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    response_minutes: Option<Scalar>,
    /// Position in lists. The lowest comes first. The first six are on the home page.
    #[schemars(with = "Option<form::Whole>", transform = form::more)]
    order: Option<i64>,
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>", transform = form::more)]
    search_description: Option<Text>,
    /// Hidden from the site. It is kept here, but visitors cannot see it.
    #[serde(default)]
    draft: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Service {
    pub slug: String,
    pub title: String,
    #[serde(skip)]
    pub order: i64,
    category: String,
    icon: ContentIcon,
    description: String,
    call_to_action: Option<String>,
    related: Vec<String>,
    #[serde(skip)]
    related_places: Vec<Place>,
    features: Vec<String>,
    pub review_labels: Vec<String>,
    emergency: bool,
    price: Option<String>,
    #[cfg_attr(test, ts(as = "String"))]
    pub response_time: ResponseTime,
    what_to_do_now: Vec<String>,
    image: Option<Image>,
    about_html: Option<String>,
    faqs: Vec<Faq>,
    process: Vec<Point>,
    search: Search,
}

/// What a service may refer to. A list is `None` when its file could not be read.
pub struct Known<'a> {
    pub services: &'a [String],
    pub categories: Option<&'a [String]>,
    pub prices: Option<&'a [String]>,
    pub templates: &'a Templates,
}

pub fn load(context: &mut Context, entry: &Entry, known: &Known) -> Option<Service> {
    let (file, mut reader) = context.open_toml::<ServiceFile>(&entry.path, &entry.file)?;
    reader.start_page(entry, file.draft);
    let response_time = reader.response_time(file.response_minutes.as_ref());
    let related = file
        .related
        .iter()
        .map(|slug| reader.reference("related service", slug, Some(known.services)));
    let service = Service {
        related: related.collect(),
        related_places: file.related.iter().map(|slug| reader.place(slug)).collect(),
        slug: entry.slug.clone(),
        title: reader.title(&file.title),
        order: file.order.unwrap_or(i64::MAX),
        category: reader.reference("category", &file.category, known.categories),
        icon: file.icon,
        description: reader.text(&file.description),
        call_to_action: reader.optional_text(&file.call_to_action),
        features: match file.features.is_empty() {
            true => known.templates.default_features(&reader.placeholders),
            false => reader.texts(&file.features),
        },
        review_labels: reader.texts(&file.review_labels),
        emergency: file.emergency,
        price: filled(&file.price).map(|id| reader.reference("price", id, known.prices)),
        response_time,
        what_to_do_now: reader.texts(&file.what_to_do_now),
        image: reader.image(&file.image, &file.image_alt),
        about_html: filled(&file.about).map(|about| markdown::field(&mut reader, about)),
        faqs: blocks::faqs(&mut reader, &file.faq),
        process: known.templates.process(&reader.placeholders),
        search: search::read(&mut reader, &file.search_title, &file.search_description),
    };
    (!file.draft).then_some(service)
}

/// For when every service is read, as only then are the drafts known.
pub fn drop_related_drafts(context: &mut Context, services: &mut [Service]) {
    for service in services {
        let mut places = service.related_places.iter();
        service.related.retain(|slug| {
            let is_draft = context.drafts.contains_key(&format!("/services/{slug}"));
            if let Some(place) = places.next().filter(|_| is_draft) {
                let cause = format!("the related service `{slug}` is a draft, so it is left out");
                let fix = "remove it from this list, or remove `draft = true` from its file";
                context.problems.warn(
                    place.clone(),
                    Fault::new(
                        cause,
                        fix,
                        Owner::both(
                            "this related service is hidden, so it is left out",
                            "remove it from this list, or show it on the site again",
                        ),
                    ),
                );
            }
            !is_draft
        });
    }
}
