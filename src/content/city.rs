//! `locations/<slug>.toml`

use super::collection::Entry;
use super::markdown;
use super::problem::Fault;
use super::read::Text;
use super::reader::{Context, Reader, filled};
use super::values::slug::{self, slugify};
use super::wording::Templates;
use crate::images::Image;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CityFile {
    name: Text,
    order: Option<i64>,
    description: Text,
    #[serde(default)]
    postcode_areas: Vec<Text>,
    #[serde(default)]
    nearby_areas: Vec<Text>,
    image: Option<Text>,
    image_alt: Option<Text>,
    about: Option<Text>,
    #[serde(default)]
    suburb: Vec<SuburbFields>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SuburbFields {
    name: Text,
    slug: Option<Text>,
    description: Text,
    about: Option<Text>,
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
    slug: String,
    name: String,
    #[serde(skip)]
    pub order: i64,
    description: String,
    banner: String,
    postcode_areas: Vec<String>,
    nearby_areas: Vec<String>,
    image: Option<Image>,
    about_html: Option<String>,
    suburbs: Vec<Suburb>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Suburb {
    slug: String,
    name: String,
    description: String,
    about_html: Option<String>,
}

pub fn load(context: &mut Context, entry: &Entry, templates: &Templates) -> Option<City> {
    let (file, mut reader) = context.open_toml::<CityFile>(&entry.path, &entry.file)?;
    reader.refuse_duplicates("slug", file.suburb.iter().map(SuburbFields::slug_source), slugify);
    let name = reader.title(&file.name);
    Some(City {
        slug: entry.slug.clone(),
        order: file.order.unwrap_or(i64::MAX),
        description: reader.text(&file.description),
        banner: templates.city_banner(&name),
        postcode_areas: file
            .postcode_areas
            .iter()
            .map(|area| reader.parsed(area, postcode_area))
            .collect(),
        nearby_areas: reader.texts(&file.nearby_areas),
        image: reader.image(&file.image, &file.image_alt),
        about_html: filled(&file.about).map(|about| markdown::field(&mut reader, about)),
        suburbs: file.suburb.iter().map(|fields| suburb(&mut reader, fields)).collect(),
        name,
    })
}

fn suburb(reader: &mut Reader, fields: &SuburbFields) -> Suburb {
    Suburb {
        slug: reader.parsed(fields.slug_source(), slug::parse),
        name: reader.text(&fields.name),
        description: reader.text(&fields.description),
        about_html: filled(&fields.about).map(|about| markdown::field(reader, about)),
    }
}

fn postcode_area(typed: &str) -> Result<String, Fault> {
    let area = typed.trim().to_uppercase();
    if (1..=2).contains(&area.len()) && area.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return Ok(area);
    }
    Err(Fault::new(
        format!("`{typed}` is not a postcode area"),
        "give only the opening letters: \"LS\" for LS1 4AP",
    ))
}
