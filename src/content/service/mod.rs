//! `services/<slug>.toml`

pub mod text;

use super::blocks::{self, Faq, FaqFields, PointFields};
use super::collection::{self, Entry};
use super::form;
use super::icon::ContentIcon;
use super::local::Local;
use super::markdown;
use super::message::{Part, msg};
use super::placeholders::Placeholders;
use super::problem::{Fault, Owner, Place};
use super::read::{Scalar, Text, given, says_none};
use super::reader::{Context, Reader, filled, one_line};
use super::search::{self, Search};
use super::values::response_time::ResponseTime;
use super::wording::Templates;
use super::words::Need;
use crate::images::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use text::{ServiceText, TypedText};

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
    /// Where it is done.
    done_at: Option<DoneAt>,
    /// Shops that do it. With none, they all do.
    #[serde(default)]
    #[schemars(with = "Vec<form::ShopId>", transform = form::more, extend("item" = "Shop"))]
    shops: Vec<Text>,
    /// What to send for a quote. A whole sentence, only if it differs from your usual one.
    #[schemars(with = "Option<form::Line>")]
    what_to_send: Option<Text>,
    /// Features. With none, your standard features are shown.
    #[serde(default)]
    #[schemars(with = "Vec<form::Line>", extend("item" = "Feature"))]
    features: Vec<Text>,
    /// What to do now. Steps that are shown first. Say when to ring 999 or 101.
    #[serde(default)]
    #[schemars(with = "Vec<form::Paragraph>", extend("item" = "Step"))]
    what_to_do_now: Vec<Text>,
    /// Steps of this job. With none, a visit has your usual steps, and a job in the shop has none.
    #[serde(default)]
    #[schemars(extend("item" = "Step"))]
    step: Vec<PointFields>,
    /// Leave out your usual steps.
    #[serde(default)]
    #[schemars(transform = form::more)]
    no_steps: bool,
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
    /// Minutes to arrive. Only if it differs from your usual time. Write none to promise no time.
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

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DoneAt {
    /// At the customer's.
    Customer,
    /// Only in the shop.
    Shop,
    /// At the customer's or in the shop.
    Both,
    /// By post.
    Post,
}

impl DoneAt {
    pub fn is_visit(self) -> bool {
        matches!(self, Self::Customer | Self::Both)
    }
}

/// What `shops` calls the firm's own.
const MAIN_SHOP: &str = "main";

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
    pub description: String,
    /// With its placeholders, which a town fills in with its own facts.
    #[serde(skip)]
    pub typed_description: String,
    pub done_at: DoneAt,
    /// Branches' ids, or `main`. With none, every shop does it.
    shops: Vec<String>,
    local: Local,
    #[serde(flatten)]
    text: ServiceText,
    #[serde(skip)]
    pub typed_text: TypedText,
    related: Vec<String>,
    #[serde(skip)]
    related_places: Vec<Place>,
    pub review_labels: Vec<String>,
    emergency: bool,
    pub price: Option<String>,
    #[serde(skip)]
    pub response_time: Option<ResponseTime>,
    /// Set only if it is not the firm's.
    #[serde(skip)]
    pub own_time: Option<ResponseTime>,
    /// It promises no arrival time, wherever it is done.
    #[serde(skip)]
    pub is_booked: bool,
    what_to_send: Option<String>,
    image: Option<Image>,
    about_html: Option<String>,
    faqs: Vec<Faq>,
    search: Search,
}

/// What a service may refer to. A list is `None` when its file could not be read.
pub struct Known<'a> {
    pub services: &'a [String],
    pub categories: Option<&'a [String]>,
    pub prices: Option<&'a [String]>,
    pub branches: Option<&'a [String]>,
    pub templates: &'a Templates,
}

pub fn load(context: &mut Context, entry: &Entry, known: &Known) -> Option<Service> {
    let (file, mut reader) = context.open_toml::<ServiceFile>(&entry.path, &entry.file)?;
    reader.start_page(entry, file.draft);
    let done_at = done_at(&mut reader, &file, known);
    let typed_time = given(&file.response_minutes);
    let is_booked = typed_time.is_some_and(says_none);
    if is_booked {
        reader.placeholders.remove_response_time();
    }
    let own_time = typed_time.filter(|_| !is_booked).and_then(|it| reader.response_time(Some(it)));
    let local = adjust(done_at, &mut reader.placeholders);
    // Read here for their faults, and filled in for each page that shows them.
    reader.optional_text(&file.call_to_action);
    reader.texts(&file.features);
    reader.texts(&file.what_to_do_now);
    blocks::points(&mut reader, &file.step);
    let typed_text = TypedText {
        has_usual_steps: file.step.is_empty() && !file.no_steps && done_at.is_visit(),
        has_usual_features: file.features.is_empty() && !matches!(done_at, DoneAt::Post),
        call_to_action: filled(&file.call_to_action).cloned(),
        features: file.features.clone(),
        what_to_do_now: file.what_to_do_now.clone(),
        steps: file.step.clone(),
    };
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
        typed_description: one_line(file.description.get_ref()),
        done_at,
        shops: shops(&mut reader, &file, known),
        local: known.templates.localised(local, &reader.placeholders),
        what_to_send: reader.optional_text(&file.what_to_send),
        text: typed_text.filled(&reader.placeholders, known.templates),
        typed_text,
        review_labels: reader.texts(&file.review_labels),
        emergency: file.emergency && done_at.is_visit(),
        price: filled(&file.price).map(|id| reader.reference("price", id, known.prices)),
        response_time: reader.placeholders.response_time,
        own_time,
        is_booked,
        image: reader.image(&file.image, &file.image_alt),
        about_html: filled(&file.about).map(|about| markdown::field(&mut reader, about)),
        faqs: blocks::faqs(&mut reader, &file.faq),
        search: search::read(&mut reader, &file.search_title, &file.search_description),
    };
    (!file.draft).then_some(service)
}

fn done_at(reader: &mut Reader, file: &ServiceFile, known: &Known) -> DoneAt {
    let done_at = file.done_at.unwrap_or(DoneAt::Customer);
    let has_shop = reader.placeholders.needs.contains(&Need::Premises);
    if matches!(done_at, DoneAt::Shop | DoneAt::Both) && !has_shop && known.prices.is_some() {
        let fault = Fault::new(
            "this is done in the shop, and you have not described one",
            "add [shop] to site.toml, or remove `done_at`",
            Owner::fix(msg![
                "give the shop's hours under ",
                Part::Section("shop"),
                ", or change this"
            ]),
        );
        reader.context.problems.error(reader.place(&file.title).sibling("done_at"), fault);
    }
    done_at
}

fn shops(reader: &mut Reader, file: &ServiceFile, known: &Known) -> Vec<String> {
    let own = reader.placeholders.needs.contains(&Need::Shop).then(|| MAIN_SHOP.to_owned());
    let ids = known.branches.map(|ids| Vec::from_iter(ids.iter().cloned().chain(own)));
    file.shops.iter().map(|id| reader.reference("shop", id, ids.as_deref())).collect()
}

/// Whether there are services, and none that is shown is done at the customer's.
pub fn none_is_a_visit(entries: &[Entry]) -> bool {
    #[derive(Deserialize)]
    struct Where {
        done_at: Option<DoneAt>,
        #[serde(default)]
        draft: bool,
    }
    let mut shown = collection::peek::<Where>(entries).filter(|file| !file.draft).peekable();
    shown.peek().is_some() && shown.all(|file| file.done_at.is_some_and(|it| !it.is_visit()))
}

impl Service {
    pub fn adjust(&self, facts: &mut Placeholders) -> Local {
        adjust(self.done_at, facts)
    }
}

/// A job in the shop or by post has no arrival time, call-out, journey or emergency.
fn adjust(done_at: DoneAt, facts: &mut Placeholders) -> Local {
    if done_at.is_visit() {
        return Local::default();
    }
    facts.remove_response_time();
    facts.remove_rates();
    for need in [Need::Visits, Need::Emergency, Need::Rates] {
        facts.set_need(need, false);
    }
    Local { rates: Some(Vec::new()), ..Local::default() }
}

/// The ids of prices that no service at the customer's has.
pub fn shop_jobs(services: &[Service]) -> Vec<String> {
    let (in_shop, visits): (Vec<_>, Vec<_>) =
        services.iter().partition(|service| !service.done_at.is_visit());
    let ids = in_shop.iter().filter(|it| visits.iter().all(|visit| visit.price != it.price));
    ids.filter_map(|service| service.price.clone()).collect()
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
