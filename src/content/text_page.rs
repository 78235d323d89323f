//! `pages/<slug>.md`: about, privacy, terms, and any others that the owner adds.

use super::collection::Entry;
use super::markdown;
use super::read::Text;
use super::reader::Context;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FrontMatter {
    title: Text,
    description: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TextPage {
    slug: String,
    title: String,
    description: String,
    body_html: String,
}

pub fn load(context: &mut Context, entry: &Entry) -> Option<TextPage> {
    let (front, mut reader, body) =
        context.open_markdown::<FrontMatter>(&entry.path, &entry.file)?;
    Some(TextPage {
        slug: entry.slug.clone(),
        title: reader.title(&front.title),
        description: reader.text(&front.description),
        body_html: markdown::body(reader, body).html,
    })
}
