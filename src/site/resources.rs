//! Everything that the site has an address for. The set is fixed, so the cache needs no eviction.

use super::address::{Address, Query};
use super::manifest::Manifest;
use super::stored::Stored;
use crate::compress::Encoding;
use crate::content::message::msg;
use crate::content::problem::{Fault, Place, Problems, Severity};
use crate::digest::digest;
use crate::images::{Conversion, Conversions, Published};
use crate::render::{Bundle, Job, OnFinish};
use bytes::Bytes;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub type Resources = HashMap<String, Resource>;

#[derive(Clone)]
pub enum Resource {
    Page(Page),
    /// JSON for client navigation, rendered and cached as pages are.
    Data(Arc<Cell>),
    /// A file of the bundle, with a hash in its name.
    Asset(Arc<Stored>),
    Image(Arc<LazyImage>),
    /// The sitemap, `robots.txt` and Search Console's file.
    Listing(Arc<Stored>),
}

#[derive(Clone, Default)]
pub struct Page {
    pub params: Vec<String>,
    /// Its place in `Policies::of_pages`.
    pub styles: Option<usize>,
    /// One for each listed query. Any other query is rendered every time.
    pub cells: BTreeMap<Query, Arc<Cell>>,
}

/// One address's place in the cache, filled by its first render.
pub struct Cell {
    pub address: Address,
    /// A render with any other status is not cached.
    pub status: u16,
    pub version: String,
    stored: OnceLock<Arc<Stored>>,
    was_asked_for: AtomicBool,
}

impl Cell {
    pub fn new(site_version: &str, address: Address, status: u16) -> Arc<Self> {
        let version = version_of(site_version, &address.to_string());
        Arc::new(Self {
            address,
            status,
            version,
            stored: OnceLock::new(),
            was_asked_for: false.into(),
        })
    }

    pub fn stored(&self) -> Option<&Arc<Stored>> {
        self.stored.get()
    }

    pub fn note_request(&self) {
        self.was_asked_for.store(true, Ordering::Relaxed);
    }

    pub fn was_asked_for(&self) -> bool {
        self.was_asked_for.load(Ordering::Relaxed)
    }

    pub fn job(self: &Arc<Self>, encoding: Encoding, fills_cell: bool) -> Job {
        let Address { path, query } = self.address.clone();
        Job { path, query, encoding, on_finish: fills_cell.then(|| self.filler()) }
    }

    fn filler(self: &Arc<Self>) -> OnFinish {
        let cell = self.clone();
        Box::new(move |status, body| {
            if status == cell.status {
                cell.stored.get_or_init(|| Stored::new(body)).compress_later();
            }
        })
    }
}

/// Made from the inputs rather than the body, so a streamed page has one too, and replicas agree.
pub fn version_of(site_version: &str, address: &str) -> String {
    digest(&[site_version.as_bytes(), address.as_bytes()])
}

pub struct LazyImage {
    pub conversion: Conversion,
    /// Held by the one request that is fetching or making it.
    pub turn: Arc<tokio::sync::Mutex<()>>,
    /// Only for an urgent picture. A photo may live on disk, and is never compressed.
    in_memory: OnceLock<Arc<Stored>>,
}

impl LazyImage {
    pub fn ready(&self) -> Option<&Arc<Stored>> {
        self.in_memory.get()
    }

    /// The picture, if it needs no converting. Blocks while the disk is read.
    pub fn cached(&self) -> Option<Arc<Stored>> {
        self.conversion.cached().map(|bytes| self.stored(bytes))
    }

    /// Blocks while a photo is resized.
    pub fn make(&self) -> Result<Arc<Stored>, Fault> {
        let fault = match self.conversion.make() {
            Ok(bytes) => return Ok(self.stored(bytes)),
            Err(error) => Fault::from(error),
        };
        let name = self.conversion.original().name.as_str();
        Err(Fault { cause: msg![name, ": ", fault.cause], ..fault })
    }

    fn stored(&self, bytes: Bytes) -> Arc<Stored> {
        match self.conversion.is_urgent() {
            true => self.in_memory.get_or_init(|| Stored::new(bytes)).clone(),
            false => Stored::new(bytes),
        }
    }
}

/// Decodes every photo, which is too slow to do whenever a site loads.
pub fn verify_photos(resources: &Resources, problems: &mut Problems) {
    let originals = resources.values().filter_map(|resource| match resource {
        Resource::Image(image) => Some(image.conversion.original()),
        _ => None,
    });
    for (name, original) in BTreeMap::from_iter(originals.map(|it| (&it.name, it))) {
        if let Err(error) = original.verify() {
            problems.add(Severity::FailsCheck, Place::new(name, 1), error.into());
        }
    }
}

pub fn rendered(manifest: &Manifest, version: &str) -> Resources {
    let mut pages: HashMap<String, Page> = HashMap::new();
    for listed in &manifest.pages {
        let page = pages.entry(listed.address.path.clone()).or_default();
        page.params.clone_from(&listed.params);
        page.styles = listed.styles;
        let cell = Cell::new(version, listed.address.clone(), 200);
        page.cells.insert(listed.address.query.clone(), cell);
    }
    let pages = pages.into_iter().map(|(path, page)| (path, Resource::Page(page)));
    let data = manifest.data.iter().map(|path| {
        (path.clone(), Resource::Data(Cell::new(version, Address::of_path(path), 200)))
    });
    pages.chain(data).collect()
}

pub fn assets(bundle: &Bundle, theme: &str) -> Resources {
    let font = bundle.index.themes.get(theme).map(|files| &files.font);
    let assets = bundle.index.public.iter().chain(font).filter_map(|name| {
        Some((
            format!("/assets/{name}"),
            Resource::Asset(Stored::shared(bundle.file(name)?.clone())),
        ))
    });
    assets.collect()
}

pub fn images(images: Published, conversions: &Conversions) -> Resources {
    let images = images.into_iter().map(|(path, rendition)| {
        let (conversion, (turn, in_memory)) = (conversions.of(rendition), Default::default());
        (path, Resource::Image(Arc::new(LazyImage { conversion, turn, in_memory })))
    });
    images.collect()
}
