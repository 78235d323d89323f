//! The text of an imported page's file.

use super::categories::Filing;
use super::links::Text;
use super::page::Page;
use crate::digest::digest;
use crate::import::found::{Body, OldPage};
use crate::import::text::plain;

/// A comment that says which old page a file is, even once it is renamed or the record is lost.
const MARK: &str = "# Imported as ";
const FENCE: &str = "\n+++\n";
/// About what a search result shows.
const OPENING_LENGTH: usize = 160;
const LONGEST_FIELD: usize = 400;

pub fn mark(id: &str) -> String {
    digest(&[id.as_bytes()])
}

pub fn mark_in(text: &str) -> Option<&str> {
    text.split(FENCE).next()?.lines().find_map(|line| line.strip_prefix(MARK)).map(str::trim)
}

/// Changes when the old page's words do.
pub fn source_digest(old: &OldPage) -> String {
    let (Body::Html(body) | Body::Markdown(body)) = &old.body;
    digest(&[old.title.as_bytes(), body.as_bytes()])
}

/// `filing` is for an article.
pub fn new(page: &Page, text: &Text, filing: Option<&Filing>) -> String {
    let old = &page.old;
    let given = |field: &Option<String>| {
        field.as_deref().map(|it| plain(&shortened(it, LONGEST_FIELD))).filter(|it| !it.is_empty())
    };
    let summary = given(&old.excerpt)
        .or_else(|| given(&Some(shortened(&text.converted.opening, OPENING_LENGTH))))
        .unwrap_or_else(|| page.title.clone());
    let mut lines = vec![format!("{MARK}{}", mark(&old.id)), field("title", &page.title)];
    lines.push(field(if old.is_article { "excerpt" } else { "description" }, &summary));
    if let Some(Filing { category, tags }) = filing {
        lines.extend([format!("date = {}", page.date), field("category", &category.slug)]);
        lines.extend(
            (!tags.is_empty()).then(|| format!("tags = {}", toml::Value::from(tags.clone()))),
        );
    }
    lines.extend(image(page, text));
    lines.extend(given(&old.search_title).map(|it| field("search_title", &it)));
    lines.extend(given(&old.search_description).map(|it| field("search_description", &it)));
    lines.extend(page.draft.as_ref().map(|_| "draft = true".into()));
    joined(&format!("+++\n{}", lines.join("\n")), text)
}

/// An earlier import's file, with its settings kept and its pictures added.
pub fn completed(earlier: &str, page: &Page, text: &Text) -> String {
    let mut lines = vec![earlier.split(FENCE).next().unwrap_or(earlier).to_owned()];
    if !lines[0].contains("\nimage = ") {
        lines.extend(image(page, text));
    }
    joined(&lines.join("\n"), text)
}

fn joined(settings: &str, text: &Text) -> String {
    format!("{settings}{FENCE}\n{}\n", text.converted.markdown.trim_matches('\n'))
}

fn image(page: &Page, text: &Text) -> Vec<String> {
    let Some((name, old)) = text.image.as_ref().zip(page.old.image.as_ref()) else {
        return Vec::new();
    };
    let alt = Some(plain(&shortened(&old.alt, LONGEST_FIELD))).filter(|alt| !alt.is_empty());
    [field("image", name)].into_iter().chain(alt.map(|alt| field("image_alt", &alt))).collect()
}

pub fn field(name: &str, value: &str) -> String {
    // Plain text has no control characters, so JSON's string is TOML's, and always in double quotes.
    format!("{name} = {}", serde_json::Value::from(value))
}

/// At most `most` characters, ending with a sentence or else a word.
pub fn shortened(text: &str, most: usize) -> String {
    let text = text.trim();
    let Some((end, _)) = text.char_indices().nth(most) else { return text.to_owned() };
    let start = &text[..end];
    match [". ", "? ", "! "].iter().filter_map(|stop| start.rfind(stop)).max() {
        Some(stop) if stop > end / 3 => start[..=stop].to_owned(),
        _ => {
            let words = start.rsplit_once(' ').map_or(start, |(words, _)| words);
            format!("{}…", words.trim_end_matches([',', ';', ':', ' ']))
        }
    }
}
