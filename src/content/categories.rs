//! `categories.toml`: how services and articles are grouped.

use super::form;
use super::icon::ContentIcon;
use super::read::Text;
use super::reader::Reader;
use super::search::{self, Search};
use super::values::slug::{self, slugify};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CategoriesFile {
    /// Service categories.
    #[serde(default)]
    service_category: Vec<ServiceCategoryFields>,
    /// Article categories.
    #[serde(default)]
    blog_category: Vec<BlogCategoryFields>,
}

/// Service category.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ServiceCategoryFields {
    /// Short name.
    #[schemars(with = "form::Id")]
    id: Text,
    /// Web address.
    #[schemars(with = "form::Id")]
    slug: Text,
    /// Name.
    #[schemars(with = "form::Line")]
    name: Text,
    /// Description.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// Icon.
    #[serde(default)]
    icon: ContentIcon,
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>", transform = form::more)]
    search_description: Option<Text>,
}

/// Article category.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BlogCategoryFields {
    /// Web address.
    #[schemars(with = "form::Id")]
    slug: Text,
    /// Name.
    #[schemars(with = "form::Line")]
    name: Text,
    /// Description.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>", transform = form::more)]
    search_description: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServiceCategory {
    pub id: String,
    slug: String,
    name: String,
    description: String,
    icon: ContentIcon,
    search: Search,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BlogCategory {
    pub slug: String,
    pub name: String,
    description: String,
    search: Search,
}

pub fn read(
    reader: &mut Reader,
    file: &CategoriesFile,
) -> (Vec<ServiceCategory>, Vec<BlogCategory>) {
    reader.refuse_duplicates("id", file.service_category.iter().map(|c| &c.id), slugify);
    reader.refuse_duplicates("slug", file.service_category.iter().map(|c| &c.slug), slugify);
    reader.refuse_duplicates("slug", file.blog_category.iter().map(|c| &c.slug), slugify);
    let for_services = file.service_category.iter().map(|fields| ServiceCategory {
        id: reader.text(&fields.id),
        slug: reader.parsed(&fields.slug, slug::parse),
        name: reader.text(&fields.name),
        description: reader.text(&fields.description),
        icon: fields.icon,
        search: search::read(reader, &fields.search_title, &fields.search_description),
    });
    let for_services = for_services.collect();
    let for_blog = file.blog_category.iter().map(|fields| BlogCategory {
        slug: reader.parsed(&fields.slug, slug::parse),
        name: reader.text(&fields.name),
        description: reader.text(&fields.description),
        search: search::read(reader, &fields.search_title, &fields.search_description),
    });
    (for_services, for_blog.collect())
}
