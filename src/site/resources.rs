//! Everything that the site has an address for. The set is fixed, so the cache needs no eviction.

use super::address::Query;
use super::manifest::Manifest;
use super::stored::Stored;
use crate::content::problem::Fault;
use crate::images::{Published, Rendition};
use crate::render::Bundle;
use bytes::Bytes;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

/// `Cache-Control` for addresses that change whenever their content does.
pub const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";

pub type Resources = HashMap<String, Resource>;

pub enum Resource {
    Page(Page),
    /// JSON for client navigation, rendered and cached as pages are.
    Data(Arc<Cell>),
    /// A file of the bundle, with a hash in its name.
    Asset(Arc<Stored>),
    Image(Arc<LazyImage>),
    /// The sitemap and `robots.txt`.
    Listing(Arc<Stored>),
}

#[derive(Default)]
pub struct Page {
    pub params: Vec<String>,
    /// One for each listed query. Any other query is rendered every time.
    pub cells: BTreeMap<Query, Arc<Cell>>,
}

/// Filled by its page's first render.
#[derive(Default)]
pub struct Cell {
    pub stored: OnceLock<Arc<Stored>>,
    pub etag: OnceLock<axum::http::HeaderValue>,
}

impl Cell {
    pub fn fill(&self, body: Bytes) {
        self.stored.get_or_init(|| Stored::new(body)).compress_later();
    }
}

pub struct LazyImage {
    rendition: Rendition,
    made: OnceLock<Arc<Stored>>,
}

impl LazyImage {
    pub fn ready(&self) -> Option<&Arc<Stored>> {
        self.made.get()
    }

    /// Blocks while a photo is resized.
    pub fn make(&self) -> Result<Arc<Stored>, Fault> {
        if let Some(stored) = self.ready() {
            return Ok(stored.clone());
        }
        let bytes = self.rendition.make()?;
        Ok(self.made.get_or_init(|| Stored::new(bytes)).clone())
    }
}

pub fn gather(manifest: &Manifest, bundle: &Bundle, images: Published) -> Resources {
    let mut pages: HashMap<String, Page> = HashMap::new();
    for listed in &manifest.pages {
        let page = pages.entry(listed.address.path.clone()).or_default();
        page.params.clone_from(&listed.params);
        page.cells.insert(listed.address.query.clone(), Arc::default());
    }
    let pages = pages.into_iter().map(|(path, page)| (path, Resource::Page(page)));
    let data = manifest.data.iter().map(|path| (path.clone(), Resource::Data(Arc::default())));
    let assets = bundle.index.public.iter().filter_map(|name| {
        Some((format!("/assets/{name}"), Resource::Asset(Stored::new(bundle.file(name)?.clone()))))
    });
    let images = images.into_iter().map(|(path, rendition)| {
        (path, Resource::Image(Arc::new(LazyImage { rendition, made: OnceLock::new() })))
    });
    pages.chain(data).chain(assets).chain(images).collect()
}
