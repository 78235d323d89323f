//! An article's one category and its tags, and the categories that the site still lacks.

use super::existing::Existing;
use super::page::safe_slug;
use super::page_file::{field, shortened};
use crate::content::read::decode::guess_encoding;
use crate::content::values::slug::slugify;
use crate::import::found::{OldPage, Term};
use crate::import::text::plain;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use std::collections::{BTreeMap, HashSet};

pub const FILE: &str = "categories.toml";
const LONGEST_NAME: usize = 80;
/// For an article with no category that can be used.
const GENERAL: &str = "Articles";

#[derive(Clone)]
pub struct Category {
    pub slug: String,
    pub name: String,
    pub is_new: bool,
}

pub struct Filing {
    pub category: Category,
    pub tags: Vec<String>,
}

pub struct Categories<'a> {
    pub site: &'a Existing,
    /// Why `check` would not have each of these slugs.
    pub refused: BTreeMap<String, String>,
}

impl Categories<'_> {
    pub fn filing(&self, old: &OldPage) -> Filing {
        let is_telling =
            |name: &String| !["uncategorized", "uncategorised"].contains(&slugify(name).as_str());
        let mut names: Vec<String> =
            old.categories.iter().map(name_of).filter(is_telling).collect();
        let first = names.iter().enumerate().find_map(|(at, name)| Some((at, self.named(name)?)));
        let category = first.map(|(at, category)| {
            names.remove(at);
            category
        });
        let category = (category.or_else(|| self.named(GENERAL)))
            .or_else(|| self.named(&self.site.categories.first()?.0))
            .unwrap_or_else(|| Category {
                slug: slugify(GENERAL),
                name: GENERAL.into(),
                is_new: true,
            });
        let mut seen = HashSet::from([String::new()]);
        names.extend(old.tags.iter().map(name_of));
        names
            .retain(|name| seen.insert(slugify(name)) && !self.site.is_redirected(&tag_list(name)));
        Filing { category, tags: names }
    }

    /// The lists that could take an old one's place, best first.
    pub fn lists_for(&self, term: &Term, is_category: bool) -> Vec<String> {
        let name = name_of(term);
        let category = self.named(&name).filter(|_| is_category).map(|it| it.list());
        category.into_iter().chain([tag_list(&name), "/blog".into()]).collect()
    }

    fn named(&self, name: &str) -> Option<Category> {
        let slug = Some(safe_slug(name)).filter(|slug| !slug.is_empty())?;
        let own =
            self.site.categories.iter().find(|(own, name)| *own == slug || safe_slug(name) == slug);
        let category = match own {
            Some((slug, name)) => {
                Category { slug: slug.clone(), name: name.clone(), is_new: false }
            }
            None => Category { slug, name: name.into(), is_new: true },
        };
        let is_usable = !self.refused.contains_key(&category.slug)
            && !self.site.is_redirected(&category.list());
        is_usable.then_some(category)
    }
}

impl Category {
    fn list(&self) -> String {
        format!("/blog/category/{}", self.slug)
    }

    /// As `categories.toml` has it, after a blank line.
    pub fn block(&self) -> String {
        let description = format!("Articles filed under {}.", self.name);
        let description = if self.name == GENERAL {
            "Articles on locks, keys and security."
        } else {
            &description
        };
        let fields = [("slug", &*self.slug), ("name", &self.name), ("description", description)];
        format!(
            "\n[[blog_category]]\n{}\n",
            fields.map(|(name, value)| field(name, value)).join("\n")
        )
    }
}

impl Filing {
    /// The lists that show the article.
    pub fn lists(&self) -> impl Iterator<Item = String> {
        self.tags.iter().map(|name| tag_list(name)).chain([self.category.list(), "/blog".into()])
    }
}

/// The owner's file byte for byte, and then `blocks` in its encoding and with its line ending.
pub fn appended(file: &[u8], blocks: &str) -> Vec<u8> {
    let encoding = Encoding::for_bom(file).map_or_else(|| guess_encoding(file), |(it, _)| it);
    let text = encoding.decode(file).0;
    let ending = ["\r\n", "\r"].into_iter().find(|it| text.contains(it)).unwrap_or("\n");
    let start = if text.ends_with(['\r', '\n']) { "" } else { "\n" };
    let added = format!("{start}{blocks}").replace('\n', ending);
    let added: Vec<u8> = if encoding == UTF_16LE {
        added.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        added.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else if std::str::from_utf8(file).is_ok() {
        added.into()
    } else {
        // TOML's escapes can say what Windows-1252 cannot.
        let escaped =
            |it: char| if it.is_ascii() { it.into() } else { format!("\\U{:08X}", u32::from(it)) };
        added.chars().map(escaped).collect::<String>().into()
    };
    [file, &added].concat()
}

fn name_of(term: &Term) -> String {
    plain(&shortened(&term.name, LONGEST_NAME))
}

fn tag_list(name: &str) -> String {
    format!("/blog/tag/{}", slugify(name))
}
