//! One whole version of the site: content, bundle, page list and cache. It is replaced, never edited.

pub mod address;
mod cross_check;
mod fragments;
pub mod listings;
pub mod manifest;
mod not_found;
pub mod redirects;
pub mod reload;
pub mod resources;
pub mod stored;

use crate::compress::Encoding;
use crate::content::folder::Folder;
use crate::content::problem::{Problems, Severity};
use crate::content::{self, Loaded};
use crate::digest::digest;
use crate::error::Error;
use crate::render::{self, Bundle, Event, Job, Limits, Pool};
use address::Address;
use base64::prelude::{BASE64_STANDARD, Engine};
use manifest::{ListedPage, Manifest};
use not_found::NotFound;
use redirects::Redirects;
use resources::{Resource, Resources};
use sha2::{Digest, Sha256};
use std::path::PathBuf;
use std::sync::Arc;
use stored::Stored;

pub const HEALTH_PATH: &str = "/healthz";
pub const FAVICON_PATH: &str = "/favicon.ico";

/// Where a site comes from. `None` means the built-in one, or the content's own base URL.
#[derive(Clone)]
pub struct Source {
    pub data: Option<PathBuf>,
    pub bundle: Option<PathBuf>,
    pub base_url: Option<String>,
}

pub struct Site {
    /// Changes with the bundle, the content and the base URL, and with nothing else.
    pub version: String,
    pub base_url: String,
    pub is_live: bool,
    pub reloads_pages: bool,
    pub pages: Vec<ListedPage>,
    pub resources: Resources,
    pub redirects: Redirects,
    pub not_found: NotFound,
    pub error_page: String,
    /// SHA-256, in base 64, of the stylesheet that is inline in every page.
    pub stylesheet_hash: String,
    pub pool: Pool,
}

impl Site {
    /// The site with any warnings about it, or every problem found if one is an error.
    pub fn load(source: &Source, limits: Limits) -> Result<(Self, Problems), Error> {
        let folder = match &source.data {
            Some(path) => {
                Folder::open(path).map_err(Error::file("read the content folder", path))?
            }
            None => Folder::built_in(),
        };
        Self::from_folder(folder, source, limits)
    }

    /// The same, with `folder` in place of the source's own. It may hold unsaved changes.
    pub fn from_folder(
        folder: Folder,
        source: &Source,
        limits: Limits,
    ) -> Result<(Self, Problems), Error> {
        let bundle = source.bundle.as_deref().map_or_else(Bundle::built_in, Bundle::open)?;
        let (loaded, mut problems) = content::load(folder, source.base_url.as_deref());
        let site =
            loaded.map(|loaded| Self::assemble(loaded, Arc::new(bundle), limits, &mut problems));
        match site {
            Some(site) if problems.count(Severity::Error) == 0 => Ok((site?, problems)),
            _ => Err(Error::Content(problems)),
        }
    }

    fn assemble(
        loaded: Loaded,
        bundle: Arc<Bundle>,
        limits: Limits,
        problems: &mut Problems,
    ) -> Result<Self, Error> {
        let content_json = serde_json::to_string(&loaded.content)
            .expect("content holds only strings, numbers and lists");
        let release = env!("CARGO_PKG_VERSION");
        let version =
            digest(&[release.as_bytes(), bundle.digest().as_bytes(), content_json.as_bytes()]);
        let (pool, manifest) = Pool::start(bundle.clone(), content_json, version.clone(), limits)?;
        let faulty = |cause: String| render::Error::Bundle(format!("its manifest: {cause}"));
        let manifest: Manifest =
            serde_json::from_str(&manifest).map_err(|error| faulty(error.to_string()))?;
        cross_check::reserved_slugs(&loaded.entries, &manifest, problems);

        let firm = loaded.content.firm;
        let mut resources = resources::gather(&manifest, &bundle, loaded.images, &version);
        for (path, text) in [
            (listings::SITEMAP, listings::sitemap(&firm.base_url, manifest.pages.iter())),
            (listings::ROBOTS, listings::robots(&firm.base_url, firm.indexable)),
        ] {
            resources.insert(path.into(), Resource::Listing(Stored::new(text.into())));
        }
        let unread = cross_check::Unread::among(&loaded.entries, problems);
        let redirects =
            Redirects::new(&manifest.redirects, &loaded.redirects, &resources, &unread, problems);
        // An owner's redirect from that address comes first.
        if redirects.find(FAVICON_PATH, "").is_none()
            && let Some(Resource::Image(icon)) = resources.get(&loaded.content.brand.icon)
        {
            resources.insert(FAVICON_PATH.into(), Resource::Image(icon.clone()));
        }
        let site = Self {
            redirects,
            not_found: NotFound::new(&manifest.not_found, &version).map_err(faulty)?,
            error_page: manifest.error_page,
            stylesheet_hash: BASE64_STANDARD.encode(Sha256::digest(&manifest.stylesheet)),
            reloads_pages: bundle.index.reload.is_some(),
            is_live: !firm.sample,
            base_url: firm.base_url,
            pages: manifest.pages,
            version,
            resources,
            pool,
        };
        cross_check::links(&loaded.links, &loaded.drafts, &unread, &site, problems);
        Ok(site)
    }

    /// The status and body of one fresh render, or `None` if it failed or the queue was full.
    pub async fn render_whole(&self, Address { path, query }: Address) -> Option<(u16, Vec<u8>)> {
        let mut events =
            self.pool.submit(Job { path, query, encoding: Encoding::Identity, keep: None }).ok()?;
        let (mut status, mut body) = (0, Vec::new());
        loop {
            match events.recv().await? {
                Event::Status(code) => status = code,
                Event::Chunk(chunk) => body.extend(chunk),
                Event::End => return Some((status, body)),
            }
        }
    }

    /// Starts on the scripts' best compression, which every first visit gains from.
    pub fn compress_scripts(&self) {
        for (path, resource) in &self.resources {
            if let Resource::Asset(stored) = resource
                && path.ends_with(".js")
            {
                stored.compress_later();
            }
        }
    }
}
