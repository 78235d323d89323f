//! Loads each revision of the draft once, apart from the workspace, so that typing is never held up.

use super::{look, overview, unfinished};
use crate::content::folder::{Changes, Folder};
use crate::content::kind::Page;
use crate::content::look::Theme;
use crate::content::problem::{Problems, Severity};
use crate::editor::api::Overview;
use crate::editor::blocking::blocking;
use crate::editor::findings::{LIMITS, contradictions, findings};
use crate::editor::mends::Mends;
use crate::editor::refusal::Refusal;
use crate::editor::room;
use crate::editor::standing::Ready;
use crate::editor::workspace::{SharedWorkspace, Workspace};
use crate::error::Error;
use crate::http::{self, AppState};
use crate::site::reload::{CurrentSite, retire};
use crate::site::{Site, Source, adds_blockers};
use axum::Router;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Previews {
    workspace: SharedWorkspace,
    source: Source,
    /// Held during a load. Requests that wait for it then share one load of the newest draft.
    latest: Arc<tokio::sync::Mutex<Latest>>,
    /// Never held for long.
    sites: Mutex<Sites>,
}

#[derive(Default)]
struct Latest {
    overview: Overview,
    folder: Folder,
    /// What the last good site was loaded from.
    shown: Folder,
    /// Laid over the draft, so that postponed work does not hold back the rest.
    stand_ins: Changes,
    /// The file that was last made fit to show, and at which revision.
    revealed: Option<(String, String)>,
    /// What is wrong with the published site, and the disk's revision when that was found.
    on_disk: Option<(String, Problems)>,
    /// The same for where it contradicts itself, if it is a sample.
    contradicted: Option<(String, Problems)>,
}

#[derive(Clone, Default)]
struct Sites {
    last_good: Option<Arc<Served>>,
    /// The draft with one hidden or unfinished page made to show, and that page's file.
    revealed: Option<(String, Arc<Served>)>,
    /// Those of the themes that have been compared, by address.
    fonts: HashMap<String, look::Kept>,
}

/// What the workspace knows of a revision without loading it.
struct Found {
    overview: Overview,
    draft: Folder,
    ready: Ready,
    published: Folder,
    disk_revision: String,
}

struct Served {
    site: Arc<Site>,
    router: Router,
}

impl Served {
    fn new(site: Site) -> Arc<Self> {
        let site = Arc::new(site);
        // A page is seldom asked for twice, so caching and compressing it would be wasted.
        let state = AppState { site: CurrentSite::new(site.clone()), caches_pages: false };
        Arc::new(Self { site, router: http::router(state) })
    }

    fn has(&self, path: &str) -> bool {
        self.site.resources.contains_key(path)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let old = self.site.clone();
        std::thread::spawn(move || retire(old));
    }
}

impl Sites {
    fn with(&self, path: &str) -> Option<&Arc<Served>> {
        let revealed = self.revealed.as_ref().map(|(_, served)| served);
        let own = revealed.filter(|_| self.revealed_at(path).is_some());
        own.into_iter().chain(&self.last_good).chain(revealed).find(|served| served.has(path))
    }

    fn revealed_at(&self, path: &str) -> Option<&String> {
        let file = self.revealed.as_ref().map(|(file, _)| file);
        file.filter(|file| Page::of(file).is_some_and(|page| page.address == path))
    }
}

impl Previews {
    pub fn new(workspace: SharedWorkspace, source: Source) -> Self {
        Self { workspace, source, latest: Arc::default(), sites: Mutex::default() }
    }

    fn sites(&self) -> MutexGuard<'_, Sites> {
        self.sites.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn load(&self, latest: &mut Latest, found: Found) -> Result<(), Refusal> {
        let Found { mut overview, draft, ready, published, disk_revision } = found;
        room::claim_for_site(&draft);
        let source = &self.source;
        let known = latest.on_disk.take().filter(|(at, _)| *at == disk_revision);
        let known = match known {
            None if overview.unpublished.is_empty() => None,
            None => Some(findings(published.clone(), source, false)?),
            Some((_, problems)) => Some(problems),
        };
        // A site that is already unfit to publish has no better version to show meanwhile.
        let preview = |folder| match Site::preview(folder, source, LIMITS)? {
            (_, problems) if known.as_ref().is_some_and(|it| adds_blockers(it, &problems)) => {
                Err(Error::Content(problems))
            }
            shown => Ok(shown),
        };
        let (mut site, problems) = match preview(draft.clone()) {
            Ok((site, problems)) => (Some(site), problems),
            Err(Error::Content(problems)) => (None, problems),
            Err(error) => return Err(error.into()),
        };
        latest.stand_ins = unfinished::stand_ins(&overview.later, &problems, &ready.folder);
        if !latest.stand_ins.is_empty()
            && let Ok((rest, _)) = preview(draft.clone().overlaid(latest.stand_ins.clone()))
        {
            site = Some(rest);
            overview.left_out = latest.stand_ins.keys().cloned().collect();
        }
        if let Some(served) = site.map(Served::new) {
            let mut stand_ins = latest.stand_ins.clone();
            stand_ins.retain(|file, _| overview.left_out.contains(file));
            latest.shown = draft.clone().overlaid(stand_ins);
            let mut sites = self.sites();
            let shows = |file: &str| Page::of(file).is_some_and(|it| served.has(&it.address));
            sites.revealed.take_if(|(file, _)| shows(file) || !draft.files().contains_key(file));
            sites.last_good = Some(served);
        } else if self.sites().last_good.is_none() && !overview.unpublished.is_empty() {
            // After a restart, what is published is the last that is known to be good.
            let site = Site::preview(published.clone(), source, LIMITS).ok();
            self.sites().last_good = site.map(|(site, _)| Served::new(site));
            latest.shown = published.clone();
        }
        let last_good = self.sites().last_good.clone();
        let site = last_good.as_ref().map(|served| &*served.site);
        let mut overview = overview::complete(overview, &draft, &problems, site, &latest.overview);
        let on_disk = known.unwrap_or_else(|| problems.clone());
        let mut to_publish =
            if ready.is_all { problems } else { findings(ready.folder.clone(), source, false)? };
        let mut old = on_disk.clone();
        if !overview.unpublished.is_empty() {
            let known = latest.contradicted.take().filter(|(at, _)| *at == disk_revision);
            let known = known
                .unwrap_or_else(|| (disk_revision.clone(), contradictions(&published, source)));
            old.extend(latest.contradicted.insert(known).1.iter());
            to_publish.extend(contradictions(&ready.folder, source).iter());
        }
        let mends = Mends::new(&published, &ready.folder, &draft, source.clock.now().date());
        ready.judge(&mut overview.standing, &to_publish, &old, &overview.problems, &mends);
        overview.standing.faults_on_site = on_disk.count_from(Severity::Doubt);
        (latest.overview, latest.folder, latest.on_disk) =
            (overview, draft, Some((disk_revision, on_disk)));
        Ok(())
    }

    /// Opening hours and rates change with the time of day.
    fn move_on(&self) {
        let last_good = self.sites().last_good.clone();
        if let Some(Ok(site)) = last_good.and_then(|served| served.site.moved_on()) {
            self.sites().last_good = Some(Served::new(site));
        }
    }

    /// If this fails, the page stays as it last showed.
    fn reveal(&self, latest: &mut Latest, file: &str) {
        let wanted = Some((file.to_owned(), latest.overview.revision.clone()));
        if latest.revealed == wanted {
            return;
        }
        let today = self.source.clock.now().date();
        let Some(folder) = unfinished::fit_to_show(file, &latest.folder, &latest.overview, today)
        else {
            return;
        };
        room::claim_for_site(&folder);
        latest.revealed = wanted;
        let mut others = latest.stand_ins.clone();
        others.remove(file);
        if let Ok((site, _)) = Site::preview(folder.overlaid(others), &self.source, LIMITS) {
            self.sites().revealed = Some((file.into(), Served::new(site)));
        }
    }

    pub async fn overview(self: &Arc<Self>) -> Result<Overview, Refusal> {
        self.loaded(|_, latest| latest.overview.clone()).await
    }

    /// Tells whether a page of the site, or a redirect, has an address.
    pub async fn addresses_in_use(
        self: &Arc<Self>,
    ) -> Result<impl Fn(&Page) -> bool + use<>, Refusal> {
        let served = self.loaded(|previews, _| previews.sites().last_good.clone()).await?;
        Ok(move |page: &Page| {
            served.as_ref().is_some_and(|served| {
                served
                    .site
                    .reserved
                    .get(page.folder)
                    .is_some_and(|slugs| slugs.contains(&page.slug))
                    || served.site.redirects.find(&page.address, "").is_some()
            })
        })
    }

    /// The address of the page that shows `file`, or `None` if none can yet.
    pub(super) async fn show(self: &Arc<Self>, file: String) -> Result<Option<String>, Refusal> {
        let file = self.workspace.with(move |it| Ok(it.located(&file))).await?;
        self.loaded(move |previews, latest| {
            previews.reveal(latest, &file);
            let sites = previews.sites();
            let site = sites.last_good.as_ref().map(|served| &*served.site);
            Some(overview::address(&file, site)).filter(|address| sites.with(address).is_some())
        })
        .await
    }

    /// Under the same lock as any load, so one at a time.
    pub(super) async fn home_page_in(
        self: &Arc<Self>,
        theme: Theme,
    ) -> Result<Option<look::Kept>, Refusal> {
        self.loaded(move |previews, latest| {
            let served = Served::new(look::site_in(theme, &latest.shown, &previews.source)?);
            for path in look::fonts(&served.site) {
                let font = look::fetch(&served.router, path)?;
                previews.sites().fonts.insert(path.clone(), font);
            }
            look::fetch(&served.router, "/")
        })
        .await
    }

    pub(super) fn font(&self, path: &str) -> Option<look::Kept> {
        self.sites().fonts.get(path).cloned()
    }

    pub(super) async fn router_for(
        self: &Arc<Self>,
        path: &str,
    ) -> Result<Option<Router>, Refusal> {
        let sites = self.sites().clone();
        // These have a hash in their names, so need not wait for a newer draft.
        let is_lasting = path.starts_with("/assets/") || path.starts_with("/images/");
        if let Some(served) = sites.with(path).filter(|_| is_lasting) {
            return Ok(Some(served.router.clone()));
        }
        let (revealed, path) = (sites.revealed_at(path).cloned(), path.to_owned());
        self.loaded(move |previews, latest| {
            revealed.inspect(|file| previews.reveal(latest, file));
            let sites = previews.sites();
            sites.with(&path).or(sites.last_good.as_ref()).map(|served| served.router.clone())
        })
        .await
    }

    /// Does `work` once the newest draft is loaded.
    async fn loaded<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Previews, &mut Latest) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut latest = self.latest.clone().lock_owned().await;
        let known = (latest.overview.revision.clone(), latest.overview.today.clone());
        let look = move |workspace: &mut Workspace| {
            if (workspace.revision(), workspace.today().to_string()) == known {
                return Ok(None);
            }
            Ok(Some(Found {
                overview: overview::begin(workspace)?,
                draft: workspace.draft()?,
                ready: workspace.ready()?,
                published: workspace.published.clone(),
                disk_revision: workspace.disk_revision(),
            }))
        };
        let found = self.workspace.with(look).await?;
        let previews = self.clone();
        blocking(move || {
            match found {
                Some(found) => previews.load(&mut latest, found)?,
                None => previews.move_on(),
            }
            Ok(work(&previews, &mut latest))
        })
        .await
    }
}
