//! The addresses at which the old site answered for an item, a category or a tag.

use super::xml::{Entry, Export, Label};
use crate::import::found::Term;
use crate::import::html::words;
use percent_encoding::percent_decode_str;
use std::collections::{HashMap, HashSet};
use url::{Position, Url};

const LONGEST: usize = 2000;
/// Also ends a loop of categories that are each other's parents.
const MOST_ANCESTORS: usize = 10;

pub struct Site {
    /// Ends with a slash.
    pub url: Option<Url>,
    pub is_squarespace: bool,
}

impl Site {
    pub fn of(export: &Export) -> Self {
        let url = ["link", "wp:base_blog_url"].iter().find_map(|name| {
            let address = export.about.get(*name).filter(|it| it.len() < LONGEST)?;
            Url::parse(&format!("{}/", address.trim_end_matches('/'))).ok().filter(Url::has_host)
        });
        // WordPress never writes a relative link.
        let is_squarespace = export.items.iter().any(|item| item.get("link").starts_with('/'));
        Self { url, is_squarespace }
    }

    /// The same with or without `https` and `www`.
    pub fn key(&self) -> String {
        format!("{}{}", self.url.as_ref().map_or("", host), self.root())
    }

    fn root(&self) -> &str {
        self.url.as_ref().map_or("/", Url::path)
    }

    pub fn resolve(&self, link: &str) -> Option<Url> {
        let base = self.url.clone().or_else(|| Url::parse("https://unknown.invalid").ok())?;
        base.join(link).ok().filter(|url| !link.is_empty() && url.has_host())
    }

    /// The path and query of an item's own link.
    pub fn main(&self, item: &Entry) -> Option<String> {
        let url = self.resolve(item.get("link"))?;
        // With two slashes in front, as some links have, the first folder would be read as a host.
        Some(format!(
            "/{}",
            url[Position::BeforePath..Position::AfterQuery].trim_start_matches('/')
        ))
        .filter(|address| address.len() < LONGEST)
    }

    pub fn all(&self, item: &Entry) -> Vec<String> {
        let kind = item.get("wp:post_type");
        // Squarespace gives an attachment no page, only its file's address.
        if self.is_squarespace && kind == "attachment" {
            return Vec::new();
        }
        let mut all = Vec::from_iter(self.main(item));
        if let Some(main) = all.first().filter(|main| !main.contains('?')).cloned() {
            all.extend(earlier(item, &main));
            let parts = item.get("content:encoded").matches("<!--nextpage-->").count();
            let main = main.trim_end_matches('/');
            all.extend((0..parts).map(|part| format!("{main}/{}/", part + 2)));
        }
        if let (Ok(id @ 1..), false) = (item.get("wp:post_id").parse::<u64>(), self.is_squarespace)
        {
            if matches!(kind, "page" | "attachment") {
                all.push(format!("{}?{kind}_id={id}", self.root()));
            }
            all.push(format!("{}?p={id}", self.root()));
        }
        let mut seen = HashSet::new();
        all.retain(|address| seen.insert(address.clone()));
        all
    }
}

fn host(url: &Url) -> &str {
    url.host_str().unwrap_or_default().trim_start_matches("www.")
}

pub fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// WordPress itself redirects from a post's earlier slugs and dates.
fn earlier(item: &Entry, main: &str) -> Vec<String> {
    let Some((parent, slug)) = main.trim_end_matches('/').rsplit_once('/') else {
        return Vec::new();
    };
    let end = &main[parent.len() + 1 + slug.len()..];
    let end = if slug.ends_with(".html") { ".html" } else { end };
    let slugs = item.all("_wp_old_slug").map(|old| format!("{parent}/{old}{end}"));
    let dated = pattern!(r"/[0-9]{4}/[0-9]{2}/([0-9]{2}/)?").find(main);
    let dates = item.all("_wp_old_date").filter_map(|old| {
        let dated = dated?;
        let old = old.get(..dated.len() - 2)?.replace('-', "/");
        Some(format!("{}/{old}/{}", &main[..dated.start()], &main[dated.end()..]))
    });
    slugs.chain(dates).collect()
}

struct Category<'a> {
    id: &'a str,
    name: &'a str,
    parent: &'a str,
}

pub struct Terms<'a> {
    site: &'a Site,
    /// By slug.
    categories: HashMap<&'a str, Category<'a>>,
    /// WXR 1.0 and 1.1 may give a parent, or an item's category, by name.
    slugs: HashMap<&'a str, &'a str>,
}

impl<'a> Terms<'a> {
    pub fn new(export: &'a Export, site: &'a Site) -> Self {
        let mut terms = Self { site, categories: HashMap::new(), slugs: HashMap::new() };
        for term in &export.terms {
            let [slug, id, name, parent] =
                ["wp:category_nicename", "wp:term_id", "wp:cat_name", "wp:category_parent"]
                    .map(|field| term.get(field));
            if !slug.is_empty() && slug.len() + id.len() + name.len() + parent.len() < LONGEST {
                terms.categories.insert(slug, Category { id, name, parent });
                terms.slugs.insert(name, slug);
            }
        }
        terms
    }

    /// An item's categories, the main one first, and the other lists that it was in.
    pub fn of(&self, item: &'a Entry) -> (Vec<Term>, Vec<Term>) {
        let primary = ["_yoast_wpseo_primary_category", "rank_math_primary_category"]
            .map(|field| item.get(field));
        let mut labels: Vec<&Label> = item.labels.iter().filter(|it| !it.name.is_empty()).collect();
        // WXR 1.0 gives each label twice, once without its slug.
        labels.sort_by_key(|label| {
            let id = self.categories.get(label.slug.as_str()).map(|category| category.id);
            (label.slug.is_empty(), !id.is_some_and(|id| !id.is_empty() && primary.contains(&id)))
        });
        let blog = self.site.main(item).filter(|_| self.site.is_squarespace);
        let blog = blog.as_deref().and_then(|main| main.split('/').nth(1));
        let (mut categories, mut tags, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut ancestors = Vec::new();
        for Label { domain, slug, name } in labels {
            match domain.as_str() {
                "category" | "" if seen.insert(("category", name.as_str())) => {
                    let known = self.slugs.get(name.as_str()).filter(|_| slug.is_empty());
                    let slug = known.copied().unwrap_or(slug);
                    ancestors.extend(self.ancestors(slug));
                    // WordPress's name for having no category, though it too had a list.
                    let is_none = matches!(slug, "uncategorized" | "uncategorised")
                        && name.to_lowercase().starts_with("uncategori");
                    let list = if is_none { &mut tags } else { &mut categories };
                    list.push(self.term("category", slug, name, blog));
                }
                "post_tag" | "tag" if seen.insert(("tag", name)) => {
                    tags.push(self.term("tag", slug, name, blog));
                }
                _ => {}
            }
        }
        // A category's list also showed the posts of those below it.
        for (slug, name) in ancestors {
            if seen.insert(("category", name)) {
                tags.push(self.term("category", slug, name, blog));
            }
        }
        (categories, tags)
    }

    /// Slugs and names, the nearest first.
    fn ancestors(&self, slug: &str) -> Vec<(&'a str, &'a str)> {
        let parent_of = |slug: &str| {
            let parent = self.categories.get(slug)?.parent;
            let by_name = || self.categories.get_key_value(self.slugs.get(parent)?);
            let (slug, category) = self.categories.get_key_value(parent).or_else(by_name)?;
            Some((*slug, category.name))
        };
        let all = std::iter::successors(parent_of(slug), |(slug, _)| parent_of(slug));
        all.take(MOST_ANCESTORS).collect()
    }

    /// An export does not say if the site had changed `category` or `tag` in its addresses.
    fn term(&self, kind: &str, slug: &str, name: &str, blog: Option<&str>) -> Term {
        let (name, root) = (words(name), self.site.root());
        let mut addresses = Vec::new();
        if let Some(blog) = blog {
            let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
            addresses = vec![format!("/{blog}/{kind}/{name}"), format!("/{blog}?{kind}={name}")];
        } else if kind == "tag" && !slug.is_empty() {
            addresses = vec![format!("{root}tag/{slug}/"), format!("{root}?tag={slug}")];
        } else if !slug.is_empty() {
            let above: String =
                self.ancestors(slug).iter().rev().flat_map(|(slug, _)| [slug, "/"]).collect();
            addresses.extend([&above, ""].map(|above| format!("{root}category/{above}{slug}/")));
            addresses.dedup();
            let id = self.categories.get(slug).map(|it| it.id).filter(|id| !id.is_empty());
            addresses.extend(id.map(|id| format!("{root}?cat={id}")));
        }
        Term { name, addresses }
    }
}
