//! `blog/<slug>.md`

use super::collection::Entry;
use super::markdown;
use super::read::{Scalar, Text};
use super::reader::Context;
use super::search::{self, Search};
use super::values::{date, slug};
use crate::images::Image;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FrontMatter {
    title: Text,
    excerpt: Text,
    date: Scalar,
    author: Option<Text>,
    category: Text,
    #[serde(default)]
    tags: Vec<Text>,
    image: Option<Text>,
    image_alt: Option<Text>,
    search_title: Option<Text>,
    search_description: Option<Text>,
    #[serde(default)]
    draft: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Post {
    pub slug: String,
    title: String,
    excerpt: String,
    pub date: String,
    author: String,
    category: String,
    tags: Vec<Tag>,
    search: Search,
    image: Option<Image>,
    /// A JPEG of the image, since link previews do not show SVG.
    share_image: Option<String>,
    body_html: String,
    body_text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tag {
    slug: String,
    name: String,
}

impl Post {
    pub fn forget_body(&mut self) {
        (self.body_html, self.body_text) = Default::default();
    }

    pub fn is_held_on(&self, today: jiff::civil::Date) -> bool {
        self.date > today.to_string()
    }

    /// The pages that show it. The bundle cannot say, as it never sees a held article.
    pub fn paths(&self) -> Vec<String> {
        let tags = self.tags.iter().map(|tag| format!("/blog/tag/{}", tag.slug));
        let (own, category) =
            (format!("/blog/{}", self.slug), format!("/blog/category/{}", self.category));
        tags.chain([own, category, "/blog".into()]).collect()
    }
}

pub fn load(context: &mut Context, entry: &Entry, categories: Option<&[String]>) -> Option<Post> {
    let (front, mut reader, body) =
        context.open_markdown::<FrontMatter>(&entry.path, &entry.file)?;
    reader.start_page(entry, front.draft);
    reader.refuse_duplicates("tag", front.tags.iter(), slug::slugify);
    let title = reader.title(&front.title);
    let excerpt = reader.text(&front.excerpt);
    let date = reader.scalar(&front.date, date::parse).to_string();
    let author = reader
        .optional_text(&front.author)
        .unwrap_or_else(|| reader.placeholders.get("name").into());
    let category = reader.reference("category", &front.category, categories);
    let tags = front
        .tags
        .iter()
        .map(|tag| Tag { slug: reader.parsed(tag, slug::parse), name: reader.text(tag) })
        .collect();
    let image = reader.image(&front.image, &front.image_alt);
    let share_image = front
        .image
        .filter(|_| !reader.is_draft)
        .and_then(|name| reader.context.pictures.publish_share_image(name.get_ref()));
    let search = search::read(&mut reader, &front.search_title, &front.search_description);
    let body = markdown::body(reader, body);
    (!front.draft).then_some(Post {
        slug: entry.slug.clone(),
        body_html: body.html,
        body_text: body.text,
        title,
        excerpt,
        date,
        author,
        category,
        tags,
        search,
        image,
        share_image,
    })
}
