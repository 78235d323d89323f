//! From the rows of `redirects.csv` to redirects. A fault is reported once, at the row that has it.

use super::wildcards::own_address;
use super::{Key, Redirect, Redirects, SPLAT, is_open_ended};
use crate::content::links::{Pointer, path_of};
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Problems, Severity};
use crate::content::redirects::Redirect as Row;
use crate::site::HEALTH_PATH;
use crate::site::address::tidy;
use crate::site::cross_check::{DeadEnds, Unread};
use crate::site::files::Files;
use crate::site::pending::Pending;
use crate::site::resources::{Resource, Resources};
use std::collections::{BTreeMap, HashMap};

/// Where a redirect may end.
pub struct Targets<'a> {
    pub resources: &'a Resources,
    pub files: &'a Files,
    pub pending: &'a Pending,
    pub unread: &'a Unread<'a>,
}

impl Redirects {
    pub fn new(
        fixed: &BTreeMap<String, String>,
        owners: &[Row],
        targets: &Targets,
        problems: &mut Problems,
    ) -> Self {
        let mut typed = Self::default();
        for (from, to) in fixed {
            typed.insert(from, to);
        }
        let mut resolved = typed.clone();
        let rows: Vec<&Row> =
            owners.iter().filter(|row| typed.admit(row, targets, problems)).collect();
        let (open_ended, rows): (Vec<&Row>, Vec<&Row>) = rows
            .iter()
            .partition(|row| Key::of(&row.from).stem().is_some() && is_open_ended(&row.to));

        let mut unreached = Vec::new();
        for (row, end) in typed.ends(&rows, problems) {
            match targets.reach(end, row, problems) {
                Some(to) => drop(resolved.insert(&row.from, &to)),
                None => unreached.push((row, end)),
            }
        }
        for row in &open_ended {
            resolved.insert(&row.from, &row.to);
        }
        // A chain may go on through a wildcard, whose own target may need another.
        let mut left = usize::MAX;
        while unreached.len() < left {
            left = unreached.len();
            unreached.retain(|(row, end)| {
                let onward = resolved.by_wildcard(path_of(end), targets.resources, targets.files);
                onward.map(|onward| resolved.insert(&row.from, &onward.to)).is_none()
            });
        }
        let mut dead_ends = DeadEnds::among(targets.resources, targets.files);
        for (row, end) in unreached.into_iter().filter(|(row, end)| row.to == *end) {
            problems.error(row.place.child("to"), dead_ends.fault(Pointer::Redirect, end));
        }
        for row in open_ended.into_iter().filter(|row| !typed.can_fill(row, targets)) {
            let cause = msg!["no address on this site fits ", Part::typed(&row.to)];
            let fix = msg!["correct what comes before ", Part::typed(SPLAT)];
            let fault = Fault::new(cause, fix, Owner::Same);
            problems.add(Severity::FailsCheck, row.place.child("to"), fault);
        }
        Self { respellings: typed.respellings, ..resolved }
    }

    /// Adds the row, unless its `from` cannot or need not be redirected.
    fn admit(&mut self, row: &Row, targets: &Targets, problems: &mut Problems) -> bool {
        let (key, place) = (Key::of(&row.from), row.place.child("from"));
        let is_to_come = key.params.is_empty() && targets.pending.at(&key.path).is_some();
        let is_in_use = is_to_come || targets.answers(&key);
        let is_reached =
            is_in_use || targets.files.has(path_of(&row.to)) || targets.unread.may_hold(&key.path);
        let hides = || {
            let cause = msg!["this redirect would hide the page ", Part::typed(&key.path)];
            let owner = Owner::fix("remove this old address, or delete the page");
            Fault::new(cause, "remove the row, or the page", owner)
        };
        if is_reached && row.to.starts_with('/') && key == Key::of(&row.to) {
            let cause = msg![Part::typed(&row.from), " reaches that page without a redirect"];
            let fix = "remove the row, unless you export the site";
            let owner = Owner::fix("remove it, unless you download the site to host it elsewhere");
            problems.warn(place, Fault::new(cause, fix, owner));
            let to = own_address(&row.to, targets.resources, targets.files);
            self.respellings.extend(to.map(|to| Redirect { from: row.from.clone(), to }));
            return false;
        }
        if is_in_use && key.params.is_empty() {
            problems.error(place, hides());
            return false;
        }
        if self.insert(&row.from, &row.to).is_some_and(|earlier| earlier.to != row.to) {
            let cause = msg![Part::typed(&row.from), " is already redirected somewhere else"];
            problems.error(place, Fault::new(cause, "keep one of the two", Owner::Same));
            return false;
        }
        if is_in_use {
            // Lists gain pages as content grows, which must not stop a site that has run.
            problems.add(Severity::FailsCheck, place, hides());
        } else if key.stem().unwrap_or(&key.path).contains('*') {
            let cause = "`*` is a wildcard only at the end of an address with no query";
            let fix = msg!["end the address at its first ", Part::typed("*")];
            let owner = Owner::cause("a * works only at the very end of an address that has no ?");
            problems.warn(place, Fault::new(cause, fix, owner));
        }
        true
    }

    /// The last target of each row's chain, but for rows that lead into a loop. No step is taken twice.
    fn ends<'a>(&'a self, rows: &[&'a Row], problems: &mut Problems) -> Vec<(&'a Row, &'a str)> {
        // By `from`. `None` marks the chain being followed, and stays if that has no end.
        let mut known: HashMap<&str, Option<&str>> = HashMap::new();
        let mut follow = |row: &'a Row| {
            if let Some(end) = known.get(row.from.as_str()) {
                return *end;
            }
            let (mut trail, mut from, mut to) = (Vec::new(), row.from.as_str(), row.to.as_str());
            let end = loop {
                trail.push(from);
                known.insert(from, None);
                let Some(next) = self.matching(&Key::of(to)).filter(|_| to.starts_with('/')) else {
                    break to;
                };
                (from, to) = (&next.from, &next.to);
                match known.get(from) {
                    None => {}
                    Some(Some(end)) => break end,
                    Some(None) => {
                        let circle = &trail[trail.iter().position(|it| *it == from)?..];
                        let first = rows.iter().find(|it| it.from == from).unwrap_or(&row);
                        problems.error(first.place.child("to"), endless(circle, from));
                        return None;
                    }
                }
            };
            known.extend(trail.into_iter().map(|from| (from, Some(end))));
            Some(end)
        };
        rows.iter().filter_map(|row| Some((*row, follow(row)?))).collect()
    }

    /// Whether any page, file or other redirect starts as this row's target does.
    fn can_fill(&self, row: &Row, targets: &Targets) -> bool {
        let start = tidy(row.to.split(SPLAT).next().unwrap_or_default());
        let old = self.plain.keys().map(|key| &key.path).chain(self.wildcards.keys());
        targets.resources.keys().chain(old).any(|path| path.starts_with(&start))
            || targets.files.all().any(|file| tidy(&file.address()).starts_with(&start))
    }
}

fn endless(circle: &[&str], first: &str) -> Fault {
    let cause = format!("these redirects form a loop: {} -> {first}", circle.join(" -> "));
    let owner = format!("these old addresses lead round in a circle: {}", circle.join(", then "));
    Fault::new(cause, "point one of them at a page", Owner::cause(owner))
}

impl Targets<'_> {
    fn answers(&self, key: &Key) -> bool {
        match self.resources.get(&key.path) {
            Some(Resource::Page(page)) => page
                .cells
                .keys()
                .any(|query| key.params.iter().all(|(name, value)| query.get(name) == Some(value))),
            other => key.params.is_empty() && (other.is_some() || key.path == HEALTH_PATH),
        }
    }

    /// The address at the end of a chain, as the site spells it.
    fn reach(&self, to: &str, row: &Row, problems: &mut Problems) -> Option<String> {
        if !to.starts_with('/') || self.files.has(path_of(to)) {
            return Some(to.to_owned());
        }
        own_address(to, self.resources, self.files).or_else(|| {
            let (path, rest) = (tidy(path_of(to)), &to[path_of(to).len()..]);
            let article = self.pending.at(&path);
            if let Some(article) = article {
                let fault = article.not_yet(Pointer::Redirect, to);
                problems.add(Severity::FailsCheck, row.place.child("to"), fault);
            }
            (article.is_some() || self.unread.may_hold(&path)).then(|| path + rest)
        })
    }
}
