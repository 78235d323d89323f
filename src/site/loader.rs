//! Turns the content folder into sites for a server, and falls back on the last good one.

use super::right_now::Follower;
use super::snapshot::{Listing, Snapshot};
use super::spool::Spool;
use super::state::State;
use super::{Site, Source, adds_blockers};
use crate::content::folder::Folder;
use crate::content::problem::{Problems, Severity};
use crate::error::Error;
use crate::images::Conversions;
use crate::render::Limits;
use std::path::Path;

/// How often a start reads a folder that changes meanwhile, before it takes what it has.
const MOST_READINGS: usize = 3;

/// The new site, or `None` if the content is what is being served.
pub type Outcome = Result<Option<Site>, Error>;

/// Which of the problems that block publishing a site may have, and still be served.
#[derive(PartialEq)]
enum Blockers {
    NoNew,
    Any,
}

pub struct Loader {
    pub(super) source: Source,
    limits: Limits,
    report: Box<dyn Fn(&Problems) + Send>,
    spool: Spool,
    state: Option<State>,
    follower: Option<Follower>,
    /// What the site being served was made from.
    pub(super) served: Snapshot,
    served_listing: Listing,
    served_problems: Problems,
    /// The state folder lacks the site being served.
    is_unsaved: bool,
}

impl Loader {
    /// `report` is given what each reading of the content found wrong.
    pub fn new(
        mut source: Source,
        limits: Limits,
        state_dir: Option<&Path>,
        report: impl Fn(&Problems) + Send + 'static,
    ) -> Result<Self, Error> {
        let mut state = None;
        if let Some(dir) = state_dir {
            // The built-in sample must never take the place of an owner's last good site.
            state = source.data.as_deref().map(|data| State::new(dir, data)).transpose()?;
            source.conversions = Conversions::in_folder(dir.join("images"));
        }
        // The temporary folder comes second, as it may be held in memory.
        let folders = state_dir.map(Path::to_owned).into_iter().chain([std::env::temp_dir()]);
        Ok(Self {
            follower: source.data.as_deref().map(|data| Follower::new(data, state_dir)),
            source,
            limits,
            report: Box::new(report),
            spool: Spool::new(folders.collect()),
            state,
            served: Snapshot::default(),
            served_listing: Listing::default(),
            served_problems: Problems::default(),
            is_unsaved: false,
        })
    }

    /// The first site, what was read, and why that was refused if the site is an older one.
    pub(super) fn start(&mut self) -> Result<(Site, Listing, Option<Error>), Error> {
        let mut readings = 0;
        let (listing, snapshot) = loop {
            let (listing, folder) = Listing::with_folder(&self.source);
            let snapshot = self.copy(folder, &listing);
            readings += 1;
            if readings == MOST_READINGS || self.copy_is_true(&listing) {
                break (listing, snapshot);
            }
        };
        let retry = snapshot.as_ref().ok().cloned();
        let error = match snapshot.and_then(|it| self.load(it, &listing, Blockers::NoNew)) {
            Ok(site) => {
                self.save();
                return Ok((site, listing, None));
            }
            Err(error) => error,
        };
        if let Some(site) = self.last_good(&listing) {
            // A restart does not make a site stale whose content is still what was being served.
            if retry.as_ref().is_some_and(|it| it.is_same_as(&self.served)) {
                return Ok((site, listing, None));
            }
            self.report_refusal(&error);
            return Ok((site, listing, Some(error)));
        }
        // With nothing to fall back on, pages that are not fit to publish are better than no site.
        let can_show = matches!(&error, Error::Content(it) if it.count(Severity::Error) == 0);
        let snapshot = retry.filter(|_| can_show).ok_or(error)?;
        let site = self.load(snapshot, &listing, Blockers::Any)?;
        self.save();
        Ok((site, listing, None))
    }

    pub(super) fn copy(
        &mut self,
        folder: Result<Folder, Error>,
        listing: &Listing,
    ) -> Result<Snapshot, Error> {
        self.spool.met_change = false;
        Ok(Snapshot::take(folder?, listing, &mut self.spool))
    }

    /// A copy made while the folder changed could be part old and part new.
    pub(super) fn copy_is_true(&self, listing: &Listing) -> bool {
        !self.spool.met_change && Listing::of(&self.source) == *listing
    }

    /// A new site is saved before it is served, so that a restart never goes back on what was seen.
    pub(super) fn reload(&mut self, copied: Result<Snapshot, Error>, listing: &Listing) -> Outcome {
        let loaded = copied.and_then(|snapshot| {
            let is_same =
                listing.bundle == self.served_listing.bundle && snapshot.is_same_as(&self.served);
            (!is_same).then(|| self.load(snapshot, listing, Blockers::NoNew)).transpose()
        });
        match &loaded {
            Ok(_) => self.save(),
            Err(error) => {
                self.save_if_lacking();
                self.report_refusal(error);
            }
        }
        loaded
    }

    /// What takes the place of `site`, if the owner's status has changed or its stretch is over.
    /// It is made from what is being served, so refused content cannot hold it up.
    pub(super) fn successor(&mut self, site: &Site) -> Option<Result<Site, Error>> {
        self.follow_right_now();
        if site.right_now() == self.source.right_now {
            return site.moved_on();
        }
        // Arrival times are filled into prose as it is read, so it is read again.
        let read = Site::even_if_unfit(self.served.0.clone(), &self.source, self.limits);
        Some(read.map(|(site, _)| site).inspect(Site::compress_scripts))
    }

    fn follow_right_now(&mut self) {
        if let Some(follower) = &mut self.follower {
            self.source.right_now = follower.in_force(self.source.clock.instant());
        }
    }

    /// A site that another replica has saved may be newer, so it is left alone.
    pub(super) fn save_if_lacking(&mut self) {
        if self.is_unsaved || self.state.as_ref().is_some_and(State::is_empty) {
            self.save();
        }
    }

    fn save(&mut self) {
        let Some(state) = &mut self.state else { return };
        let saved = state.save(&self.served);
        if let Err(error) = &saved {
            tracing::error!(%error, "this content is served, but could not be kept for a restart");
        }
        self.is_unsaved = saved.is_err();
    }

    fn load(
        &mut self,
        snapshot: Snapshot,
        listing: &Listing,
        allowed: Blockers,
    ) -> Result<Site, Error> {
        self.follow_right_now();
        let (site, problems) = Site::even_if_unfit(snapshot.0.clone(), &self.source, self.limits)?;
        if allowed == Blockers::NoNew && adds_blockers(&self.served_problems, &problems) {
            return Err(Error::Content(problems));
        }
        (self.report)(&problems);
        site.compress_scripts();
        (self.served, self.served_listing) = (snapshot, listing.clone());
        self.served_problems = problems;
        Ok(site)
    }

    fn last_good(&mut self, listing: &Listing) -> Option<Site> {
        for snapshot in self.state.as_ref()?.restore(&mut self.spool) {
            // It has been served before, whatever it holds.
            match self.load(snapshot, listing, Blockers::Any) {
                Ok(site) => return Some(site),
                Err(error) => tracing::error!(%error, "a saved site no longer loads"),
            }
        }
        tracing::error!("the state folder holds no whole site to fall back on");
        None
    }

    fn report_refusal(&self, error: &Error) {
        if let Error::Content(problems) = error {
            (self.report)(problems);
        }
    }
}
