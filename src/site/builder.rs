//! What one reading of the content and the bundle gave. Each stretch's site is built from it.

use super::files::Files;
use super::manifest::Manifest;
use super::not_found::NotFound;
use super::pending::Pending;
use super::redirects::{Redirects, Targets};
use super::resources::{self, Resource, Resources};
use super::stored::Stored;
use super::{FAVICON_PATH, Site, Source, cross_check, headers, listings};
use crate::content::Loaded;
use crate::content::clock::Clock;
use crate::content::dated::Moment;
use crate::content::problem::{Fault, Owner, Place, Problems};
use crate::content::visibility::Visibility;
use crate::digest::digest;
use crate::error::Error;
use crate::render::{self, Bundle, Limits, Pool};
use jiff::civil::DateTime;
use std::sync::Arc;

pub struct SiteBuilder {
    pub loaded: Loaded,
    bundle: Arc<Bundle>,
    limits: Limits,
    pub clock: Clock,
    is_export: bool,
    /// Shared by every stretch, so that nothing is compressed, resized or digested again.
    assets: Resources,
    images: Vec<(Visibility, Resources)>,
    files: Files,
}

impl SiteBuilder {
    pub fn new(mut loaded: Loaded, bundle: Bundle, source: &Source, limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            assets: resources::assets(&bundle, loaded.content.look.theme.name()),
            images: (std::mem::take(&mut loaded.images).into_iter())
                .map(|(when, images)| (when, resources::images(images, &source.conversions)))
                .collect(),
            files: Files::new(&loaded.files),
            bundle: Arc::new(bundle),
            clock: source.clock,
            is_export: source.is_export,
            loaded,
            limits,
        })
    }

    pub fn stretch_at(&self, time: DateTime) -> Option<Moment> {
        (!self.is_export).then(|| self.loaded.content.stretch_at(time))
    }

    pub fn build(self: &Arc<Self>, time: DateTime, problems: &mut Problems) -> Result<Site, Error> {
        let Self { loaded, bundle, .. } = &**self;
        let (content, firm, stretch) =
            (&loaded.content, &loaded.content.firm, self.stretch_at(time));
        let mut dated = content.on(time.date(), stretch.clone());
        dated.is_clock_set = self.clock.is_set() && !self.is_export;
        let content_json = serde_json::to_string(&dated).expect("content is plain data");
        let mut resources = self.assets.clone();
        let public = self.images.iter().filter(|(when, _)| when.includes(time.date()));
        resources.extend(public.flat_map(|(_, images)| images.clone()));

        let release = env!("CARGO_PKG_VERSION");
        let version =
            digest(&[release.as_bytes(), bundle.digest().as_bytes(), content_json.as_bytes()]);
        let (pool, manifest) =
            Pool::start(bundle.clone(), content_json, version.clone(), self.limits)?;
        let faulty = |cause: String| render::Error::Bundle(format!("its manifest: {cause}"));
        let manifest: Manifest =
            serde_json::from_str(&manifest).map_err(|error| faulty(error.to_string()))?;
        cross_check::reserved_slugs(&loaded.entries, &manifest, problems);

        resources.extend(resources::rendered(&manifest, &version));
        for (path, text) in [
            (listings::SITEMAP, listings::sitemap(&firm.base_url, manifest.pages.iter())),
            (listings::ROBOTS, listings::robots(&firm.base_url, firm.indexable)),
        ] {
            resources.insert(path.into(), Resource::Listing(Stored::new(text.into())));
        }
        let unread = cross_check::Unread::among(&loaded.entries, problems);
        let pending = Pending::on(time.date(), loaded);
        let targets = Targets {
            resources: &resources,
            files: &self.files,
            pending: &pending,
            unread: &unread,
        };
        let redirects = Redirects::new(&manifest.redirects, &loaded.redirects, &targets, problems);
        // An owner's redirect comes before any of these addresses.
        let icon =
            resources.get(&content.brand.icon).map(|icon| (FAVICON_PATH.to_owned(), icon.clone()));
        let proof = content.verification_file.as_ref().map(|name| {
            let text = format!("google-site-verification: {name}");
            (format!("/{name}"), Resource::Listing(Stored::new(text.into())))
        });
        let is_free = |path: &str| redirects.find(path, "").is_none();
        resources.extend(icon.into_iter().chain(proof).filter(|(path, _)| is_free(path)));
        let mut files = self.files.clone();
        files.retain(|file| {
            let is_published = is_free(&file.address());
            if !is_published {
                let cause = "redirects.csv has this file's address, so the file is not published";
                let owner = Owner::both(
                    "one of your old addresses is the same as this download's, so it is not published",
                    "remove one of the two",
                );
                let fault = Fault::new(cause, "remove that row, or the file", owner);
                problems.warn(Place::new(&file.name, 1), fault);
            }
            is_published
        });

        let counter = content.analytics.as_ref().map(|analytics| analytics.endpoint.as_str());
        let mut site = Site {
            not_found: NotFound::new(&manifest.not_found, &version).map_err(faulty)?,
            policies: headers::Policies::new(&manifest, counter),
            error_page: manifest.error_page,
            reloads_pages: bundle.index.reload.is_some(),
            is_live: !firm.sample,
            base_url: firm.base_url.clone(),
            pages: manifest.pages,
            reserved: manifest.reserved,
            builder: self.clone(),
            today: time.date(),
            stretch,
            version,
            resources,
            files,
            pending,
            redirects,
            pool,
        };
        cross_check::links(&loaded.links, &loaded.drafts, &unread, &site, problems);
        // After the checks, since a link to what waits is not broken.
        site.withhold_pending();
        Ok(site)
    }
}
