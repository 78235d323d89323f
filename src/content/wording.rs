//! `wording.toml`: the firm's own words for blocks that many pages share.

use super::blocks::{self, Point, PointFields};
use super::menu::{self, MenuItem, MenuItemFields};
use super::placeholders::Placeholders;
use super::problem::Fault;
use super::read::Text;
use super::reader::{Reader, filled, one_line};
use super::search::{self, Search};
use crate::images::Image;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The pages that have no file of their own.
const PAGES: [&str; 7] = ["home", "services", "locations", "reviews", "blog", "contact", "sitemap"];
const SAMPLE_BANNER: &str = "Most Trusted in {{city}}";
const LIVE_BANNER: &str = "Serving {{city}}";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordingFile {
    headline: Text,
    introduction: Text,
    city_banner: Option<Text>,
    #[serde(default)]
    default_features: Vec<Text>,
    #[serde(default)]
    common_services: Vec<Text>,
    #[serde(default)]
    why_choose: Vec<PointFields>,
    #[serde(default)]
    process: Vec<PointFields>,
    image: Option<Text>,
    image_alt: Option<Text>,
    reviews_policy: Option<Text>,
    #[serde(default)]
    main_menu: Vec<MenuItemFields>,
    #[serde(default)]
    footer_menu: Vec<MenuItemFields>,
    #[serde(default)]
    page: BTreeMap<Text, PageFields>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageFields {
    search_title: Option<Text>,
    search_description: Option<Text>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Wording {
    headline: String,
    introduction: String,
    common_services: Vec<String>,
    why_choose: Vec<Point>,
    image: Option<Image>,
    pub reviews_policy: Option<String>,
    /// Empty for the automatic menu.
    main_menu: Vec<MenuItem>,
    footer_menu: Vec<MenuItem>,
    pages: BTreeMap<String, Search>,
}

/// Wording that each service or city fills in with its own facts.
/// Its faults are reported once, against `wording.toml`.
#[derive(Default)]
pub struct Templates {
    city_banner: String,
    default_features: Vec<Text>,
    process: Vec<PointFields>,
}

pub fn read(reader: &mut Reader, file: WordingFile, sample: bool) -> (Wording, Templates) {
    let wording = Wording {
        headline: reader.text(&file.headline),
        introduction: reader.text(&file.introduction),
        common_services: reader.texts(&file.common_services),
        why_choose: blocks::points(reader, &file.why_choose),
        image: reader.image(&file.image, &file.image_alt),
        reviews_policy: reader.optional_text(&file.reviews_policy),
        main_menu: menu::read_main(reader, &file.main_menu),
        footer_menu: menu::read(reader, &file.footer_menu),
        pages: file.page.iter().map(|(name, fields)| page(reader, name, fields)).collect(),
    };
    reader.texts(&file.default_features);
    blocks::points(reader, &file.process);
    reader.placeholders.set("city", "{{city}}");
    let own_banner = reader.optional_text(&file.city_banner);
    if let Some(field) = filled(&file.city_banner)
        .filter(|_| !sample && own_banner.as_deref() == Some(SAMPLE_BANNER))
    {
        reader.error(
            field,
            Fault::new(
                "the sample firm's city banner is left over",
                "remove the line, or use your own words",
            ),
        );
    }
    let city_banner = filled(&file.city_banner).map_or_else(
        || if sample { SAMPLE_BANNER } else { LIVE_BANNER }.into(),
        |own| one_line(own.get_ref()),
    );
    (
        wording,
        Templates { city_banner, default_features: file.default_features, process: file.process },
    )
}

fn page(reader: &mut Reader, name: &Text, fields: &PageFields) -> (String, Search) {
    let name = reader.reference("page", name, Some(&PAGES.map(String::from)));
    (name, search::read(reader, &fields.search_title, &fields.search_description))
}

impl Templates {
    pub fn city_banner(&self, city: &str, facts: &Placeholders) -> String {
        let mut facts = facts.clone();
        facts.set("city", city);
        facts.fill(&self.city_banner, |_, _, _| {})
    }

    pub fn default_features(&self, facts: &Placeholders) -> Vec<String> {
        self.default_features.iter().map(|feature| fill(facts, feature)).collect()
    }

    pub fn process(&self, facts: &Placeholders) -> Vec<Point> {
        let step = |step: &PointFields| Point {
            icon: step.icon,
            title: fill(facts, &step.title),
            text: fill(facts, &step.text),
        };
        self.process.iter().map(step).collect()
    }
}

fn fill(facts: &Placeholders, template: &Text) -> String {
    facts.fill(&one_line(template.get_ref()), |_, _, _| {})
}
