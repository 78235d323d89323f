//! `locations/<slug>.toml`

pub mod service_page;
mod story;
mod visits;

use super::collection::{self, Entry};
use super::firm::facts::Firm;
use super::form;
use super::local::Local;
use super::markdown;
use super::postcodes;
use super::read::{Scalar, Text};
use super::reader::{Context, Reader, filled};
use super::search::{self, Search};
use super::service::Service;
use super::values::response_time::ResponseTime;
use super::values::slug::{self, slugify};
use super::values::whereabouts::Whereabouts;
use super::values::{days, money};
use super::wording::Templates;
use crate::images::Image;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use service_page::{ServiceInCity, ServicePageFields};
use story::{Story, StoryFields};
use visits::Visits;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CityFile {
    /// Name.
    #[schemars(with = "form::Plain")]
    name: Text,
    /// Summary. One sentence, for cards and search results.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// Postcodes that you cover. An area, a district or a range, such as WF, LS17 or HG1-HG5.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", extend("item" = "Postcode"))]
    postcode_areas: Vec<Text>,
    /// About your work here. Write each town's own: search engines treat near-copies as spam.
    #[schemars(with = "Option<form::Markdown>")]
    about: Option<Text>,
    /// Photo.
    #[schemars(with = "Option<form::Picture>")]
    image: Option<Text>,
    /// What the photo shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    image_alt: Option<Text>,
    /// Neighbourhoods. Places that you cover, with no page of their own.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", extend("item" = "Neighbourhood"))]
    neighbourhoods: Vec<Text>,
    /// Nearby places. Visitors from these are asked to ring and confirm.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", extend("item" = "Place"))]
    nearby_areas: Vec<Text>,
    /// Suburbs. Each has a page of its own.
    #[serde(default)]
    suburb: Vec<SuburbFields>,
    /// Recent jobs. The newest are shown here, and on their service's page.
    #[serde(default)]
    job: Vec<StoryFields>,
    /// Pages for a service here. Add one only where you have something particular to say.
    #[serde(default)]
    service_page: Vec<ServicePageFields>,
    /// Travel charge. It is added to each price for a visit here. Give 0 if there is none, though
    /// you charge by the mile elsewhere.
    #[schemars(with = "Option<form::Money>")]
    travel_charge: Option<Scalar>,
    /// Days on which you visit. Only if you do not come every day that you work.
    #[serde(default)]
    #[schemars(schema_with = "weekdays", extend("item" = "Day"))]
    visit_days: Vec<Text>,
    /// Times at which you visit. Such as 9am-4pm. Only if they are shorter than your usual hours.
    #[schemars(with = "Option<form::Hours>")]
    visit_times: Option<Text>,
    /// Dates on which you visit. Only if you do not come every week, such as by arrangement, or on the
    /// first Monday of each month.
    #[schemars(with = "Option<form::Plain>")]
    visit_dates: Option<Text>,
    /// Services that you do not offer here.
    #[serde(default)]
    #[schemars(with = "Vec<form::ServiceSlug>", transform = form::more, extend("item" = "Service"))]
    not_offered: Vec<Text>,
    /// Other names. What else the town is called, such as Caerdydd.
    #[serde(default)]
    #[schemars(with = "Vec<form::Plain>", transform = form::more, extend("item" = "Name"))]
    other_names: Vec<Text>,
    /// How to say where. Such as on the Isle of Skye. Only if in and the name would be wrong.
    #[serde(rename = "where")]
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    whereabouts: Option<Text>,
    /// Branch. Call buttons on this town's pages dial its number.
    #[schemars(with = "Option<form::BranchId>", transform = form::more)]
    branch: Option<Text>,
    /// Minutes to arrive. Only if it differs from your usual time. Write none to promise no time here.
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    response_minutes: Option<Scalar>,
    /// Position in lists. The lowest comes first. The first three are on the home page.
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

fn weekdays(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": "array", "items": { "enum": days::NAMES[..7] } })
}

/// Suburb.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SuburbFields {
    /// Name.
    #[schemars(with = "form::Plain")]
    name: Text,
    /// Summary. One sentence, for cards and search results.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// About your work here.
    #[schemars(with = "Option<form::Markdown>")]
    about: Option<Text>,
    /// End of its web address.
    #[schemars(with = "Option<form::Slug>")]
    slug: Option<Text>,
    /// How to say where. Such as on the Isle of Skye. Only if in and the name would be wrong.
    #[serde(rename = "where")]
    #[schemars(with = "Option<form::Plain>", transform = form::more)]
    whereabouts: Option<Text>,
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>", transform = form::more)]
    search_description: Option<Text>,
}

impl SuburbFields {
    fn slug_source(&self) -> &Text {
        filled(&self.slug).unwrap_or(&self.name)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct City {
    pub slug: String,
    pub name: String,
    #[serde(rename = "where")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    whereabouts: Option<Whereabouts>,
    #[serde(skip)]
    pub order: i64,
    description: String,
    banner: String,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub postcode_areas: Vec<postcodes::Postcodes>,
    pub nearby_areas: Vec<String>,
    pub neighbourhoods: Vec<String>,
    pub other_names: Vec<String>,
    /// The id of the branch that takes its calls.
    branch: Option<String>,
    #[serde(skip)]
    pub response_time: Option<ResponseTime>,
    #[serde(skip)]
    pub travel_charge: Option<u64>,
    pub local: Local,
    /// Services' slugs.
    not_offered: Vec<String>,
    pub stories: Vec<Story>,
    pub service_pages: Vec<ServiceInCity>,
    search: Search,
    image: Option<Image>,
    about_html: Option<String>,
    pub suburbs: Vec<Suburb>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Suburb {
    slug: String,
    pub name: String,
    #[serde(rename = "where")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    whereabouts: Option<Whereabouts>,
    description: String,
    about_html: Option<String>,
    search: Search,
}

/// What a town may refer to. A list is `None` when `site.toml` could not be read.
pub struct Known<'a> {
    pub firm: &'a Firm,
    pub templates: &'a Templates,
    pub branch_ids: Option<&'a [String]>,
    pub price_ids: Option<&'a [String]>,
    /// Those that are not drafts.
    pub services: &'a [Service],
    pub service_slugs: &'a [String],
    /// The ids of prices that only services in the shop have.
    pub shop_jobs: Vec<String>,
}

/// Whether any town that is shown has a charge of its own, which prices elsewhere must then mention.
pub fn any_charges_travel(entries: &[Entry]) -> bool {
    #[derive(Deserialize)]
    struct Charge {
        travel_charge: Option<toml::Value>,
        #[serde(default)]
        draft: bool,
    }
    let is_charged = |amount: toml::Value| {
        let typed = amount.as_str().map_or_else(|| amount.to_string(), str::to_owned);
        money::pence(&typed).is_ok_and(|pence| pence > 0)
    };
    let mut files = collection::peek::<Charge>(entries);
    files.any(|file| !file.draft && file.travel_charge.is_some_and(is_charged))
}

/// Whether any town that is shown is visited only at times of its own.
pub fn any_has_timetable(entries: &[Entry]) -> bool {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Timetable {
        visit_days: Vec<String>,
        visit_times: String,
        visit_dates: String,
        draft: bool,
    }
    let has_own = |it: &Timetable| {
        (1..7).contains(&it.visit_days.len())
            || !(it.visit_times.clone() + &it.visit_dates).trim().is_empty()
    };
    collection::peek::<Timetable>(entries).any(|file| !file.draft && has_own(&file))
}

pub fn load(context: &mut Context, entry: &Entry, known: &Known) -> Option<City> {
    let (file, mut reader) = context.open_toml::<CityFile>(&entry.path, &entry.file)?;
    reader.start_page(entry, file.draft);
    let visits = Visits::read(&mut reader, &file, known);
    let (facts, local) = visits.for_town(known);
    reader.placeholders = facts;
    let services = file.service_page.iter().map(|page| &page.service);
    reader.refuse_duplicates("page for the service", services, |slug| slug.trim().to_owned());
    reader.refuse_duplicates("slug", file.suburb.iter().map(SuburbFields::slug_source), slugify);
    let name = reader.title(&file.name);
    let whereabouts = reader.whereabouts(&file.whereabouts, &name);
    let city = City {
        slug: entry.slug.clone(),
        order: file.order.unwrap_or(i64::MAX),
        description: reader.text(&file.description),
        banner: known.templates.city_banner(&name, whereabouts.as_ref(), &reader.placeholders),
        postcode_areas: file
            .postcode_areas
            .iter()
            .filter_map(|field| postcodes::listed(&mut reader, field, &name))
            .collect(),
        nearby_areas: reader.texts(&file.nearby_areas),
        neighbourhoods: reader.texts(&file.neighbourhoods),
        other_names: reader.texts(&file.other_names),
        response_time: reader.placeholders.response_time,
        travel_charge: visits.travel,
        local: known.templates.localised(local, &reader.placeholders),
        search: search::read(&mut reader, &file.search_title, &file.search_description),
        image: reader.image(&file.image, &file.image_alt),
        about_html: filled(&file.about).map(|about| markdown::field(&mut reader, about)),
        suburbs: file.suburb.iter().map(|fields| suburb(&mut reader, entry, fields)).collect(),
        not_offered: (file.not_offered.iter())
            .map(|slug| reader.reference("service", slug, Some(known.service_slugs)))
            .collect(),
        stories: (file.job.iter())
            .filter_map(|fields| story::read(&mut reader, fields, known.service_slugs))
            .collect(),
        service_pages: (file.service_page.iter())
            .filter_map(|it| service_page::read(&mut reader, it, (&entry.slug, &visits), known))
            .collect(),
        name,
        whereabouts,
        branch: visits.branch,
    };
    (!file.draft).then_some(city)
}

fn suburb(reader: &mut Reader, city: &Entry, fields: &SuburbFields) -> Suburb {
    let slug = reader.parsed(fields.slug_source(), slug::parse);
    reader.page = Some(format!("{}/{slug}", city.address()));
    let name = reader.text(&fields.name);
    Suburb {
        slug,
        whereabouts: reader.whereabouts(&fields.whereabouts, &name),
        name,
        description: reader.text(&fields.description),
        about_html: filled(&fields.about).map(|about| markdown::field(reader, about)),
        search: search::read(reader, &fields.search_title, &fields.search_description),
    }
}
