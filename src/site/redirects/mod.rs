//! The owner's redirects and the routes' own, with each chain resolved to its end.

use super::HEALTH_PATH;
use super::address::tidy;
use super::cross_check::Unread;
use super::files::Files;
use super::held::Held;
use super::resources::{Resource, Resources};
use crate::content::links::{dead_end, path_of};
use crate::content::problem::{Fault, Problems, Severity};
use crate::content::redirects::Redirect as Row;
use std::collections::{BTreeMap, BTreeSet};

/// Where a redirect may end.
pub struct Targets<'a> {
    pub resources: &'a Resources,
    pub files: &'a Files,
    pub held: &'a Held,
    pub unread: &'a Unread<'a>,
}

/// An old address. A request matches if it has this path and at least these parameters.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    path: String,
    params: BTreeSet<(String, String)>,
}

impl Key {
    fn new(path: &str, query: &str) -> Self {
        Self {
            path: tidy(path),
            params: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }

    fn matches_one_of(&self, resources: &Resources) -> bool {
        match resources.get(&self.path) {
            Some(Resource::Page(page)) => page.cells.keys().any(|query| {
                self.params.iter().all(|(name, value)| query.get(name) == Some(value))
            }),
            other => self.params.is_empty() && (other.is_some() || self.path == HEALTH_PATH),
        }
    }

    fn of(address: &str) -> Self {
        let address = address.split('#').next().unwrap_or(address);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        Self::new(path, query)
    }
}

#[derive(Clone)]
pub struct Redirect {
    pub from: String,
    pub to: String,
}

#[derive(Clone, Default)]
pub struct Redirects(BTreeMap<Key, Redirect>);

impl Redirects {
    pub fn new(
        fixed: &BTreeMap<String, String>,
        owners: &[Row],
        targets: &Targets,
        problems: &mut Problems,
    ) -> Self {
        let entry = |from: &String, to: &String| {
            (Key::of(from), Redirect { from: from.clone(), to: to.clone() })
        };
        let mut typed = Self(fixed.iter().map(|(from, to)| entry(from, to)).collect());
        let mut accepted = Vec::new();
        for row in owners {
            let (key, redirect) = entry(&row.from, &row.to);
            let is_to_come = key.params.is_empty() && targets.held.at(&key.path).is_some();
            let is_in_use = is_to_come || key.matches_one_of(targets.resources);
            let is_reached = is_in_use || targets.files.has(path_of(&row.to));
            if is_reached && row.to.starts_with('/') && key == Key::of(&row.to) {
                let cause = format!("`{}` reaches that page without a redirect", row.from);
                problems.warn(row.place.child("from"), Fault::new(cause, "remove the row"));
            } else if is_in_use && key.params.is_empty() {
                let cause = format!("this redirect would hide the page `{}`", key.path);
                problems.error(
                    row.place.child("from"),
                    Fault::new(cause, "remove the row, or the page"),
                );
            } else if typed
                .0
                .insert(key.clone(), redirect)
                .is_some_and(|earlier| earlier.to != row.to)
            {
                let cause = format!("`{}` is already redirected somewhere else", row.from);
                problems.error(row.place.child("from"), Fault::new(cause, "keep one of the two"));
            } else {
                if is_in_use {
                    // Lists gain pages as content grows, which must not stop a site that has run.
                    let cause = format!("this redirect would hide the page `{}`", key.path);
                    let fault = Fault::new(cause, "remove the row, or the page");
                    problems.add(Severity::FailsCheck, row.place.child("from"), fault);
                }
                accepted.push((key, row));
            }
        }
        let mut resolved = typed.clone();
        for (key, row) in accepted {
            let end = typed.follow(row).and_then(|to| targets.reach(to, row, problems));
            if let Some(to) = problems.accept(row.place.child("to"), end) {
                resolved.0.insert(key, Redirect { from: row.from.clone(), to });
            }
        }
        resolved
    }

    /// The matching redirect that names the most parameters.
    pub fn find(&self, path: &str, query: &str) -> Option<&Redirect> {
        self.matching(&Key::new(path, query))
    }

    pub fn all(&self) -> impl Iterator<Item = &Redirect> {
        self.0.values()
    }

    fn matching(&self, request: &Key) -> Option<&Redirect> {
        let start = Key { path: request.path.clone(), params: BTreeSet::new() };
        let same_path = self.0.range(start..).take_while(|(key, _)| key.path == request.path);
        let matches = same_path.filter(|(key, _)| key.params.is_subset(&request.params));
        matches.max_by_key(|(key, _)| key.params.len()).map(|(_, redirect)| redirect)
    }

    fn follow<'a>(&'a self, row: &'a Row) -> Result<&'a str, Fault> {
        const LONGEST_CHAIN: usize = 20;
        let mut trail = vec![row.from.as_str()];
        let mut to = row.to.as_str();
        while to.starts_with('/')
            && let Some(next) = self.matching(&Key::of(to))
        {
            let looped = trail.contains(&next.from.as_str());
            trail.push(&next.from);
            if looped || trail.len() > LONGEST_CHAIN {
                let cause = format!("these redirects form a loop: {}", trail.join(" -> "));
                return Err(Fault::new(cause, "point one of them at a page"));
            }
            to = &next.to;
        }
        Ok(to)
    }
}

impl Targets<'_> {
    /// The address at the end of a chain, as the site spells it.
    fn reach(&self, to: &str, row: &Row, problems: &mut Problems) -> Result<String, Fault> {
        const WHAT: &str = "this redirect ends at";
        if !to.starts_with('/') || self.files.has(path_of(to)) {
            return Ok(to.to_owned());
        }
        let (path, rest) = (tidy(path_of(to)), &to[path_of(to).len()..]);
        if let Some(file) = self.files.meant_by(path_of(to)) {
            return Ok(file.address() + rest);
        }
        match (self.resources.get(&path), self.held.at(&path)) {
            (Some(Resource::Page(_) | Resource::Listing(_)), _) => Ok(path + rest),
            (None, Some(article)) => {
                problems.add(
                    Severity::FailsCheck,
                    row.place.child("to"),
                    article.not_yet(WHAT, to),
                );
                Ok(path + rest)
            }
            (None, None) if self.unread.may_hold(&path) => Ok(path),
            _ => Err(dead_end(WHAT, to, self.resources.keys().map(String::as_str))),
        }
    }
}
