//! `pages/<slug>.md`: about, privacy, terms, a gallery, and any others that the owner adds.

use super::collection::Entry;
use super::form;
use super::look::sections::{self, ChosenSection, SectionFields};
use super::markdown;
use super::read::Text;
use super::reader::{Context, Reader};
use super::search::{self, Search};
use crate::images::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FrontMatter {
    /// Title.
    #[schemars(with = "form::Line")]
    title: Text,
    /// Summary. One sentence, for search results.
    #[schemars(with = "form::Paragraph")]
    description: Text,
    /// Picture. Beside the title.
    #[schemars(with = "Option<form::Picture>")]
    image: Option<Text>,
    /// What the picture shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    image_alt: Option<Text>,
    /// Photos. These make the page a gallery, which needs no text.
    #[serde(default)]
    photo: Vec<PhotoFields>,
    /// Sections. In order, below the text. A page that has some needs no text.
    #[serde(default)]
    section: Vec<SectionFields>,
    /// Title in search results. Used exactly as typed, with no firm's name added.
    #[schemars(with = "Option<form::Line>", transform = form::more)]
    search_title: Option<Text>,
    /// Description in search results. One or two sentences.
    #[schemars(with = "Option<form::Paragraph>", transform = form::more)]
    search_description: Option<Text>,
    /// Keep out of search engines. Visitors can still open it.
    #[serde(default)]
    #[schemars(transform = form::more)]
    noindex: bool,
    /// Hidden from the site. It is kept here, but visitors cannot see it.
    #[serde(default)]
    draft: bool,
}

/// Photo.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PhotoFields {
    /// Photo.
    #[schemars(with = "form::Picture")]
    image: Text,
    /// Caption.
    #[schemars(with = "form::Line")]
    caption: Text,
    /// What the photo shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>")]
    image_alt: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TextPage {
    slug: String,
    title: String,
    description: String,
    search: Search,
    noindex: bool,
    image: Option<Image>,
    photos: Vec<Photo>,
    sections: Vec<ChosenSection>,
    body_html: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Photo {
    image: Image,
    caption: String,
}

pub fn load(context: &mut Context, entry: &Entry, known: &sections::Known) -> Option<TextPage> {
    let (front, mut reader, body) =
        context.open_markdown::<FrontMatter>(&entry.path, &entry.file)?;
    reader.start_page(entry, front.draft);
    let needs_no_text =
        !(front.photo.is_empty() && front.section.is_empty()) && body.text.trim().is_empty();
    let usual: &[_] = if entry.slug == "about" { &sections::ON_ABOUT_PAGE } else { &[] };
    let page = TextPage {
        slug: entry.slug.clone(),
        title: reader.title(&front.title),
        description: reader.text(&front.description),
        search: search::read(&mut reader, &front.search_title, &front.search_description),
        noindex: front.noindex,
        image: reader.image(&front.image, &front.image_alt),
        photos: front.photo.iter().map(|fields| photo(&mut reader, fields)).collect(),
        sections: sections::read(&mut reader, &front.section, usual, known),
        body_html: if needs_no_text { String::new() } else { markdown::body(reader, body).html },
    };
    (!front.draft).then_some(page)
}

fn photo(reader: &mut Reader, fields: &PhotoFields) -> Photo {
    let (name, place) = (fields.image.get_ref(), reader.place(&fields.image));
    let alt = reader.optional_text(&fields.image_alt).unwrap_or_default();
    Photo { image: reader.picture(name, &alt, place), caption: reader.text(&fields.caption) }
}
