//! Finds where a document names a page, a picture, a download or an item with an id.

use super::pages::suburb_ending;
use super::service_pages::ServicePage;
use crate::content::folder::{Folder, PUBLIC};
use crate::content::kind::{self, Kind, Page};
use crate::content::links::path_of;
use crate::content::markdown::SYNTAX;
use crate::content::pictures;
use crate::content::values::slug::slugify;
use crate::editor::parsed::{Parsed, pointer, value_in};
use crate::site::address::tidy;
use pulldown_cmark::{Event, LinkType, Parser, Tag};
use serde_json::Value;
use std::ops::Range;
use url::Url;

const SERVICE_FIELDS: &[(Kind, &str)] = &[
    (Kind::Service, "related"),
    (Kind::City, "service"),
    (Kind::City, "not_offered"),
    (Kind::Wording, "services"),
    (Kind::Page, "services"),
];

/// One thing, by each way in which it can be named.
#[derive(Default)]
pub struct Target {
    /// Tidy.
    address: Option<String>,
    /// A town's address also starts those of its suburbs, and a service's those of its pages for towns.
    has_pages_under: bool,
    /// A town's slug, which also ends the address of each service's page for it.
    town: Option<String>,
    /// The site's own, as a link may be written in full.
    host: Option<String>,
    picture: Option<String>,
    /// In documents of these kinds, the field with that key holds this id.
    id: Option<(&'static [(Kind, &'static str)], String)>,
    /// A placeholder's name, or what comes before its last dot.
    fact: Option<String>,
}

impl Target {
    pub fn of_file(file: &str, folder: &Folder) -> Self {
        let site = Self::on_site(folder);
        match Page::of(file) {
            Some(Page { kind, slug, address, .. }) => Self {
                address: Some(address),
                has_pages_under: matches!(kind, Kind::City | Kind::Service),
                town: (kind == Kind::City).then(|| slug.clone()),
                id: (kind == Kind::Service).then_some((SERVICE_FIELDS, slug)),
                ..site
            },
            None if file.starts_with(PUBLIC) => {
                Self { address: Some(format!("/{}", file.to_lowercase())), ..site }
            }
            None => Self { picture: Some(file.into()), ..site },
        }
    }

    /// `field` is such as `prices.job[1]`. An item of another sort has no names.
    pub fn of_item(document: &Parsed, field: &str, folder: &Folder) -> Self {
        let item = document.value.pointer(&pointer(field)).unwrap_or(&Value::Null);
        let text = |key: &str| item[key].as_str().unwrap_or_default().trim().to_owned();
        let (id, slug) = (text("id"), slugify(&text("slug")));
        let (address, fact, id): (_, _, Option<(&[_], _)>) = match field
            .split('[')
            .next()
            .unwrap_or_default()
        {
            "prices.job" | "prices.rate" => {
                let fields = &[
                    (Kind::Service, "price"),
                    (Kind::City, "price"),
                    (Kind::Wording, "prices"),
                    (Kind::Page, "prices"),
                ];
                (None, Some(format!("price.{id}")), Some((fields, id)))
            }
            "branch" => {
                let fields = &[(Kind::City, "branch"), (Kind::Service, "shops")];
                (None, Some(format!("branch.{id}")), Some((fields, id)))
            }
            "phones.line" => {
                let fields = &[(Kind::Wording, "line"), (Kind::Page, "line")];
                (None, Some(format!("line.{id}")), Some((fields, id)))
            }
            "rating" | "other_rating" => {
                (None, Some(format!("rating.{}", slugify(&text("source")).replace('-', "_"))), None)
            }
            "service_page" => {
                let page = |town: Page| ServicePage { service: text("service"), town: town.slug };
                (Page::of(&document.file).map(|town| page(town).address()), None, None)
            }
            "service_category" => {
                let address = format!("/services/category/{slug}");
                (Some(address), None, Some((&[(Kind::Service, "category")], id)))
            }
            "blog_category" => {
                let address = format!("/blog/category/{slug}");
                (Some(address), None, Some((&[(Kind::Article, "category")], slug)))
            }
            "suburb" => {
                (Page::of(&document.file).map(|it| it.address + &suburb_ending(item)), None, None)
            }
            _ => (None, None, None),
        };
        Self { address, fact, id, ..Self::on_site(folder) }
    }

    fn on_site(folder: &Folder) -> Self {
        let host = || {
            let settings = value_in(folder, kind::SETTINGS)?;
            Url::parse(settings["base_url"].as_str()?).ok()?.host_str().map(str::to_owned)
        };
        Self { host: host(), ..Self::default() }
    }

    /// The parts of `text`, which is the value of `key`, that name the thing.
    pub fn find(&self, kind: Kind, key: &str, text: &str) -> Vec<Mention> {
        let whole = 0..text.len();
        let is_id = self
            .id
            .as_ref()
            .is_some_and(|(fields, id)| fields.contains(&(kind, key)) && id == text.trim());
        let targets = match key {
            _ if is_id => return vec![Mention::Id],
            "link" | "url" | "to" => vec![(false, whole)],
            "image" | "logo" | "wordmark" | "before" | "after" => vec![(true, whole)],
            _ => markdown_targets(text),
        };
        let named = targets.into_iter().filter_map(|(is_picture, at)| match is_picture {
            true => self.is_picture(&text[at]).then_some(Mention::Other),
            false => {
                let within = |part: Range<usize>| at.start + part.start..at.start + part.end;
                let link = &text[at.clone()];
                let address = self.address_in(link).map(within).map(Mention::Address);
                address.or_else(|| self.town_in(link).map(within).map(Mention::Slug))
            }
        });
        named.chain(self.is_inserted_in(text).then_some(Mention::Other)).collect()
    }

    /// The part of `link` that is the thing's address, without any suburb, query or fragment.
    pub fn address_in(&self, link: &str) -> Option<Range<usize>> {
        let (address, (start, path)) = (self.address.as_ref()?, self.path_in(link)?);
        let mut ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
        let end = ends.find(|end| tidy(&path[..*end]) == *address)?;
        (self.has_pages_under || tidy(path) == *address).then_some(start..start + end)
    }

    /// Whether `link` leads to a page that goes when the thing does.
    pub fn is_reached_by(&self, link: &str) -> bool {
        self.address_in(link).or_else(|| self.town_in(link)).is_some()
    }

    /// The town's slug, in a link to a service's page for it.
    fn town_in(&self, link: &str) -> Option<Range<usize>> {
        let (town, (start, path)) = (self.town.as_ref()?, self.path_in(link)?);
        ServicePage::at(&tidy(path)).filter(|page| page.town == *town)?;
        let path = path.trim_end_matches('/');
        Some(start + path.rfind('/')? + 1..start + path.len())
    }

    /// The path of a link to this site, and where it starts.
    fn path_in<'a>(&self, link: &'a str) -> Option<(usize, &'a str)> {
        let mut start = link.len() - link.trim_start().len();
        if !link[start..].starts_with('/') {
            let url = Url::parse(link).ok()?;
            url.host_str().filter(|host| Some(*host) == self.host.as_deref())?;
            start = link.match_indices('/').nth(2)?.0;
        }
        Some((start, path_of(link[start..].trim_end())))
    }

    fn is_picture(&self, name: &str) -> bool {
        self.picture.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(&pictures::path_for(name)))
    }

    fn is_inserted_in(&self, text: &str) -> bool {
        let mut inserted = text.split("{{").skip(1).filter_map(|rest| rest.split_once("}}"));
        inserted.any(|(name, _)| {
            let rest = self.fact.as_ref().and_then(|fact| name.trim().strip_prefix(fact));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }
}

pub enum Mention {
    /// The whole field is its id.
    Id,
    Address(Range<usize>),
    /// The last part of another page's address.
    Slug(Range<usize>),
    Other,
}

/// Where each link's or picture's target is written, and whether it is a picture's. Code holds none.
fn markdown_targets(text: &str) -> Vec<(bool, Range<usize>)> {
    let mut events = Parser::new_ext(text, SYNTAX).into_offset_iter();
    let mut targets = Vec::new();
    while let Some((event, whole)) = events.next() {
        let Event::Start(tag) = event else { continue };
        let (Tag::Link { link_type, dest_url, id, .. }
        | Tag::Image { link_type, dest_url, id, .. }) = &tag
        else {
            continue;
        };
        let after =
            |span: Range<usize>, found: Option<usize>| found.map(|at| span.start + at..span.end);
        let span = match (link_type, events.reference_definitions().get(id)) {
            (LinkType::Inline, _) => after(whole.clone(), text[whole].rfind("](")),
            (_, Some(it)) => after(it.span.clone(), text[it.span.clone()].find("]:")),
            _ => Some(whole),
        };
        // What follows the path may be written with escapes.
        let path = path_of(dest_url);
        let start = span.and_then(|span| Some(span.start + text[span].find(path)?));
        targets.extend(
            start.map(|start| (matches!(tag, Tag::Image { .. }), start..start + path.len())),
        );
    }
    // Links may share a definition.
    targets.sort_by_key(|(_, at)| at.start);
    targets.dedup();
    targets
}
