//! An article's one category and its tags, and the categories that the site still lacks.

use super::existing::Existing;
use super::page::safe_slug;
use crate::content::document;
use crate::content::kind::Kind;
use crate::content::problem::Fault;
use crate::content::values::slug::slugify;
use crate::import::found::{OldPage, Term};
use crate::import::report::Cause;
use crate::import::text::{plain, shortened};
use serde_json::json;
use std::collections::{BTreeMap, HashSet};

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
    pub refused: BTreeMap<String, Box<Fault>>,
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
}

impl Filing {
    /// The lists that show the article.
    pub fn lists(&self) -> impl Iterator<Item = String> {
        self.tags.iter().map(|name| tag_list(name)).chain([self.category.list(), "/blog".into()])
    }
}

/// The owner's file of categories, with these after their own.
pub fn appended(file: &[u8], added: &[Category]) -> Result<Vec<u8>, Cause> {
    let mut fields = document::read(Kind::Categories, file).map_err(Cause::system)?;
    let mut all = fields["blog_category"].as_array().cloned().unwrap_or_default();
    all.extend(added.iter().map(|Category { slug, name, .. }| {
        let description = match name.as_str() {
            GENERAL => "Articles on locks, keys and security.".into(),
            _ => format!("Articles filed under {name}."),
        };
        json!({ "slug": slug, "name": name, "description": description })
    }));
    fields["blog_category"] = all.into();
    document::write(Kind::Categories, file, &fields).map_err(Cause::system)
}

fn name_of(term: &Term) -> String {
    plain(&shortened(&term.name, LONGEST_NAME))
}

fn tag_list(name: &str) -> String {
    format!("/blog/tag/{}", slugify(name))
}
