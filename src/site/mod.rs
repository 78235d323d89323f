//! One whole version of the site: content, bundle, page list and cache. It is replaced, never edited.

pub mod address;
mod builder;
pub mod cross_check;
pub mod files;
mod fragments;
pub mod headers;
pub mod listings;
pub mod loader;
pub mod manifest;
mod not_found;
mod pending;
pub mod redirects;
pub mod reload;
pub mod resources;
mod right_now;
pub mod snapshot;
mod spool;
mod state;
pub mod stored;
mod warm;
mod watch;

use crate::compress::Encoding;
use crate::content;
use crate::content::clock::Clock;
use crate::content::dated::Moment;
use crate::content::folder::Folder;
use crate::content::problem::{Fault, Problems, Severity};
use crate::content::right_now::RightNow;
use crate::error::Error;
use crate::images::Conversions;
use crate::render::{Bundle, Event, Job, Limits, Pool};
use address::Address;
use builder::SiteBuilder;
use files::Files;
use manifest::ListedPage;
use not_found::NotFound;
use pending::Pending;
use redirects::Redirects;
use resources::{Resource, Resources};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

pub const HEALTH_PATH: &str = "/healthz";
/// Under `/_data/`, where no page of an owner's can be.
pub const RIGHT_NOW_PATH: &str = "/_data/right-now";
pub const FAVICON_PATH: &str = "/favicon.ico";

/// Where a site comes from. `None` means the built-in one, or the content's own base URL.
#[derive(Clone)]
pub struct Source {
    pub data: Option<PathBuf>,
    pub bundle: Option<PathBuf>,
    pub base_url: Option<String>,
    pub clock: Clock,
    /// An export is read at any time, so its pages are not told the time.
    pub is_export: bool,
    pub conversions: Conversions,
    /// Laid over the content. Only a server sets it, as only a server can end it on time.
    pub right_now: RightNow,
}

impl Default for Source {
    fn default() -> Self {
        Self {
            data: None,
            bundle: None,
            base_url: None,
            clock: Clock::REAL,
            is_export: false,
            conversions: Conversions::default(),
            right_now: RightNow::default(),
        }
    }
}

impl Source {
    fn folder(&self) -> Result<Folder, Error> {
        match &self.data {
            Some(path) => Folder::open(path).map_err(Error::file("read the content folder", path)),
            None => Ok(Folder::built_in()),
        }
    }
}

pub struct Site {
    /// Changes with the bundle, the content, the base URL and the stretch, and with nothing else.
    pub version: String,
    pub base_url: String,
    pub is_live: bool,
    pub reloads_pages: bool,
    pub pages: Vec<ListedPage>,
    /// Slugs that a fixed route uses, by content folder.
    pub reserved: HashMap<String, Vec<String>>,
    pub resources: Resources,
    pub files: Files,
    pub pending: Pending,
    pub redirects: Redirects,
    pub not_found: NotFound,
    pub error_page: String,
    pub policies: headers::Policies,
    pub pool: Pool,
    pub today: jiff::civil::Date,
    builder: Arc<SiteBuilder>,
    stretch: Option<Moment>,
}

/// The site with whatever was found wrong, or `Error::Content` if that stops it.
type Checked = Result<(Site, Problems), Error>;

/// `content::load`, or its abridged form.
type Load =
    fn(Folder, Option<&str>, jiff::civil::Date, RightNow) -> (Option<content::Loaded>, Problems);

impl Site {
    /// Refuses a site that is not fit to publish.
    pub fn load(source: &Source, limits: Limits) -> Checked {
        Self::from_folder(source.folder()?, source, limits)
    }

    /// The same, with `folder` in place of the source's own. It may hold unsaved changes.
    pub fn from_folder(folder: Folder, source: &Source, limits: Limits) -> Checked {
        Self::even_if_unfit(folder, source, limits).and_then(fit_to_publish)
    }

    /// The same, if it can be shown at all.
    pub fn even_if_unfit(folder: Folder, source: &Source, limits: Limits) -> Checked {
        Self::assemble(folder, source, limits, content::load, |_| {})
    }

    /// The same addresses and problems as `load`, in far less memory. Its articles and reviews
    /// are not fit to be shown.
    pub fn outline(folder: Folder, source: &Source, limits: Limits) -> Checked {
        Self::assemble(
            folder,
            source,
            limits,
            content::load_abridged,
            fragments::forget_other_bodies,
        )
        .and_then(fit_to_publish)
    }

    /// As `even_if_unfit`, but it counts no visits, and has only the first of very many reviews.
    pub fn preview(folder: Folder, source: &Source, limits: Limits) -> Checked {
        Self::assemble(folder, source, limits, content::load_abridged, |loaded| {
            loaded.content.analytics = None
        })
    }

    fn assemble(
        folder: Folder,
        source: &Source,
        limits: Limits,
        load: Load,
        trim: fn(&mut content::Loaded),
    ) -> Checked {
        let now = source.clock.now();
        let bundle = source.bundle.as_deref().map_or_else(Bundle::built_in, Bundle::open)?;
        let (mut loaded, mut problems) =
            load(folder, source.base_url.as_deref(), now.date(), source.right_now);
        loaded.iter_mut().for_each(trim);
        let builder = loaded.map(|loaded| SiteBuilder::new(loaded, bundle, source, limits));
        let site = builder.map(|builder| builder.build(now, &mut problems));
        match site {
            Some(site) if problems.count(Severity::Error) == 0 => Ok((site?, problems)),
            _ => Err(Error::Content(problems)),
        }
    }

    /// The content that it was built from.
    pub fn loaded(&self) -> &content::Loaded {
        &self.builder.loaded
    }

    /// What was laid over that content.
    pub fn right_now(&self) -> RightNow {
        self.loaded().placeholders.right_now
    }

    /// This site's successor, if its stretch is over. Nothing is read from the disk.
    pub fn moved_on(&self) -> Option<Result<Self, Error>> {
        let now = self.builder.clock.now();
        // The problems were reported when the content was read.
        let successor = || self.builder.build(now, &mut Problems::default());
        (self.builder.stretch_at(now) != self.stretch).then(successor)
    }

    /// The status and body of one fresh render, or `None` if it failed or the queue was full.
    pub async fn render_whole(&self, Address { path, query }: Address) -> Option<(u16, Vec<u8>)> {
        let mut events = self
            .pool
            .submit(Job { path, query, encoding: Encoding::Identity, on_finish: None })
            .ok()?;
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

/// Whether an edit brings something that blocks publishing. What a file had `before` does not
/// count, even on another line, so that a site which is already unfit can still be changed.
pub fn adds_blockers(before: &Problems, after: &Problems) -> bool {
    fn blockers(problems: &Problems) -> HashSet<(&str, &Fault)> {
        let all = problems.iter().filter(|(_, it, _)| *it <= Severity::BlocksPublishing);
        all.map(|(place, _, fault)| (place.file.as_str(), fault)).collect()
    }
    !blockers(after).is_subset(&blockers(before))
}

fn fit_to_publish((site, problems): (Site, Problems)) -> Checked {
    if problems.block_publishing() { Err(Error::Content(problems)) } else { Ok((site, problems)) }
}
