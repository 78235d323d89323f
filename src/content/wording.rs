//! `wording.toml`: the firm's own words for blocks that many pages share.

use super::blocks::{self, Point, PointFields};
use super::form;
use super::local::Local;
use super::look::sections::{self, ChosenSection, SectionFields};
use super::menu::{self, MenuItem, MenuItemFields, Section};
use super::message::{CITY, msg};
use super::placeholders::Placeholders;
use super::problem::{Fault, Owner};
use super::read::Text;
use super::reader::{Reader, filled, one_line};
use super::search::{self, Search};
use super::values::whereabouts::Whereabouts;
use super::words::{self, OwnWords, Sentence, Words, WordsFields};
use crate::images::Image;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The pages that have no file of their own.
const PAGES: [&str; 7] = ["home", "services", "locations", "reviews", "blog", "contact", "sitemap"];
const SAMPLE_BANNER: &str = "Most Trusted in {{city}}";
const LIVE_BANNER: &str = "Serving {{city}}";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WordingFile {
    /// Headline. At the top of the home page.
    #[schemars(with = "form::Line")]
    headline: Text,
    /// Introduction. Under the headline.
    #[schemars(with = "form::Paragraph")]
    introduction: Text,
    /// Home page photo.
    #[schemars(with = "Option<form::Picture>")]
    image: Option<Text>,
    /// What the photo shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    image_alt: Option<Text>,
    /// Sections of the home page. In order, below the headline. With none, it has the usual ones.
    #[serde(default)]
    section: Vec<SectionFields>,
    /// Reasons to choose you. On the home, services, town and about pages.
    #[serde(default)]
    #[schemars(extend("item" = "Reason"))]
    why_choose: Vec<PointFields>,
    /// Steps of a job. On each service's page.
    #[serde(default)]
    #[schemars(extend("item" = "Step"))]
    process: Vec<PointFields>,
    /// Standard features. Listed for each service that has none of its own.
    #[serde(default)]
    #[schemars(with = "Vec<form::Line>", extend("item" = "Feature"))]
    default_features: Vec<Text>,
    /// Common services. Listed on each suburb's page. Give each as its service's title.
    #[serde(default)]
    #[schemars(with = "Vec<form::Line>", extend("item" = "Service"))]
    common_services: Vec<Text>,
    /// Banner on town pages. If this is empty, a live site says Serving and the town's name.
    #[schemars(with = "Option<form::Line>")]
    city_banner: Option<Text>,
    /// Reviews policy. How you collect and publish reviews. The law asks you to show one, and to
    /// keep to it.
    #[schemars(with = "Option<form::Paragraph>")]
    reviews_policy: Option<Text>,
    /// Headings and sentences. Your own words in place of any of the site's.
    #[serde(default)]
    #[schemars(schema_with = "words::catalogue::form")]
    words: WordsFields,
    /// Main menu. Up to eight links, which replace the automatic menu.
    #[serde(default)]
    #[schemars(transform = form::more)]
    main_menu: Vec<MenuItemFields>,
    /// Footer links. These replace the automatic ones.
    #[serde(default)]
    #[schemars(transform = form::more)]
    footer_menu: Vec<MenuItemFields>,
    /// Search results. Your own words for the main pages, as search engines list them.
    #[serde(default)]
    #[schemars(schema_with = "pages", transform = form::more)]
    page: BTreeMap<Text, PageFields>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PageFields {
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>")]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>")]
    search_description: Option<Text>,
}

#[derive(Clone, Default, Serialize)]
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
    pub words: Words,
    sections: Vec<ChosenSection>,
}

impl Wording {
    /// Without the menus' links to sections that have nothing in them.
    pub fn for_sections(&self, has_content: impl Fn(Section) -> bool) -> Self {
        let mut wording = self.clone();
        for menu in [&mut wording.main_menu, &mut wording.footer_menu] {
            menu.retain(|item| item.section.is_none_or(&has_content));
        }
        wording
    }

    /// An owner may redirect an empty section's address, as to their reviews on another site.
    pub fn keep_redirected_links(&mut self, redirects: &[super::redirects::Redirect]) {
        for item in self.main_menu.iter_mut().chain(&mut self.footer_menu) {
            item.section
                .take_if(|it| redirects.iter().any(|row| Section::at(&row.from) == Some(*it)));
        }
    }
}

/// Wording that each service or city fills in with its own facts.
/// Its faults are reported once, against `wording.toml`.
#[derive(Default)]
pub struct Templates {
    /// The firm's own.
    pub facts: Placeholders,
    pub words: Words,
    tagline: String,
    city_banner: String,
    pub default_features: Vec<Text>,
    pub process: Vec<PointFields>,
    why_choose: Vec<PointFields>,
    own_words: OwnWords,
}

pub fn read(
    reader: &mut Reader,
    file: WordingFile,
    tagline: String,
    sample: bool,
    known: &sections::Known,
) -> (Wording, Templates) {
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
        words: Words::new(),
        sections: home_sections(reader, &file.section, known),
    };
    let own_words = OwnWords::read(reader, &file.words);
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
                msg!["the sample firm's ", CITY, " banner is left over"],
                "remove the line, or use your own words",
                Owner::fix("leave this empty, or use your own words"),
            ),
        );
    }
    let city_banner = filled(&file.city_banner).map_or_else(
        || if sample { SAMPLE_BANNER } else { LIVE_BANNER }.into(),
        |own| one_line(own.get_ref()),
    );
    let WordingFile { default_features, process, why_choose, .. } = file;
    let templates = Templates {
        tagline,
        city_banner,
        default_features,
        process,
        why_choose,
        own_words,
        ..Templates::default()
    };
    (wording, templates)
}

fn home_sections(
    reader: &mut Reader,
    fields: &[SectionFields],
    known: &sections::Known,
) -> Vec<ChosenSection> {
    reader.page = Some("/".into());
    let sections = sections::read(reader, fields, &sections::ON_HOME_PAGE, known);
    reader.page = None;
    sections
}

fn pages(generator: &mut SchemaGenerator) -> Schema {
    let page = |name: &str| {
        let label = if name == "locations" { "areas" } else { name };
        (
            name.to_owned(),
            form::labelled(PageFields::json_schema(generator), &format!("The {label} page")),
        )
    };
    json_schema!({ "type": "object", "properties": serde_json::Map::from_iter(PAGES.map(page)) })
}

fn page(reader: &mut Reader, name: &Text, fields: &PageFields) -> (String, Search) {
    let name = reader.reference("page", name, Some(&PAGES.map(String::from)));
    (name, search::read(reader, &fields.search_title, &fields.search_description))
}

impl Templates {
    pub fn city_banner(
        &self,
        city: &str,
        whereabouts: Option<&Whereabouts>,
        facts: &Placeholders,
    ) -> String {
        let mut facts = facts.clone();
        facts.set_place("city", whereabouts.map_or(city, Whereabouts::name), whereabouts);
        facts.fill(&self.city_banner, |_, _, _| {})
    }

    /// For when the firm's facts are all known.
    pub fn set_facts(&mut self, facts: &Placeholders) {
        self.words = self.own_words.with(facts);
        self.facts = facts.clone();
    }

    /// `local`, with whatever reads differently with `facts` than with the firm's.
    pub fn localised(&self, mut local: Local, facts: &Placeholders) -> Local {
        if facts.is_like(&self.facts) {
            return local;
        }
        let (mut here, usual) = (self.own_words.with(facts), &self.words);
        for key in usual.keys() {
            here.entry(key.clone()).or_insert(Sentence::Whole(String::new()));
        }
        here.retain(|key, sentence| usual.get(key) != Some(sentence));
        local.words = Some(here);
        let [here, usual] = [facts, &self.facts].map(|facts| facts.try_fill(&self.tagline));
        local.tagline = (here != usual).then(|| here.unwrap_or_default());
        let [here, usual] =
            [facts, &self.facts].map(|facts| blocks::refilled_points(&self.why_choose, facts));
        local.why_choose = (here != usual).then_some(here);
        local
    }
}
