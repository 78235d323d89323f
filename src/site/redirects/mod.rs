//! The owner's redirects and the routes' own, with each chain resolved to its end.

mod rows;
mod wildcards;

use super::address::{split, tidy};
pub use rows::Targets;
use std::collections::{BTreeMap, BTreeSet};
pub use wildcards::{SPLAT, is_open_ended};

/// An old address. A request matches if it has this path and at least these parameters.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub path: String,
    pub params: BTreeSet<(String, String)>,
}

impl Key {
    fn new(path: &str, query: &str) -> Self {
        Self {
            path: tidy(path),
            params: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }

    pub fn of(address: &str) -> Self {
        let (path, query) = split(address);
        Self::new(path, query)
    }

    /// What comes before the `*` of a wildcard.
    pub fn stem(&self) -> Option<&str> {
        self.path.strip_suffix('*').filter(|_| self.params.is_empty())
    }
}

#[derive(Clone)]
pub struct Redirect {
    pub from: String,
    pub to: String,
}

impl Redirect {
    /// The part of a visitor's query that goes on with them. Past a row with a query or fragment
    /// of its own, that is only an advert's labels, and none that the row names.
    pub fn forwarded_query(&self, query: &str) -> String {
        if !self.from.contains('?') && !self.to.contains(['?', '#']) {
            return query.to_owned();
        }
        let named = [Key::of(&self.from).params, Key::of(&self.to).params];
        let labels = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| {
            is_advert_label(name) && !named.iter().flatten().any(|(own, _)| own == name)
        });
        form_urlencoded::Serializer::new(String::new()).extend_pairs(labels).finish()
    }
}

/// The parameters that `ui/browser/counting/public.ts` passes to a visit counter.
fn is_advert_label(name: &str) -> bool {
    name.starts_with("utm_") || name == "ref" || name == "source"
}

#[derive(Clone, Default)]
pub struct Redirects {
    plain: BTreeMap<Key, Redirect>,
    /// By stem.
    wildcards: BTreeMap<String, Redirect>,
    /// Rows such as `/About,/about`, which a static host needs and the server does not.
    respellings: Vec<Redirect>,
}

impl Redirects {
    /// The plain redirect that matches and names the most parameters.
    pub fn find(&self, path: &str, query: &str) -> Option<&Redirect> {
        self.matching(&Key::new(path, query))
    }

    pub fn plain(&self) -> impl Iterator<Item = &Redirect> {
        self.plain.values().chain(&self.respellings)
    }

    /// Each with its tidy stem, and before any shorter one that overlaps it.
    pub fn wildcards(&self) -> impl Iterator<Item = (&str, &Redirect)> {
        self.wildcards.iter().rev().map(|(stem, redirect)| (stem.as_str(), redirect))
    }

    /// Gives the redirects that were removed.
    pub fn remove_if(&mut self, is_unwanted: impl Fn(&Redirect) -> bool) -> Vec<Redirect> {
        let all = self.plain().chain(self.wildcards.values());
        let removed = all.filter(|it| is_unwanted(it)).cloned().collect();
        self.plain.retain(|_, it| !is_unwanted(it));
        self.wildcards.retain(|_, it| !is_unwanted(it));
        self.respellings.retain(|it| !is_unwanted(it));
        removed
    }

    fn matching(&self, request: &Key) -> Option<&Redirect> {
        let start = Key { path: request.path.clone(), params: BTreeSet::new() };
        let same_path = self.plain.range(start..).take_while(|(key, _)| key.path == request.path);
        let matches = same_path.filter(|(key, _)| key.params.is_subset(&request.params));
        matches.max_by_key(|(key, _)| key.params.len()).map(|(_, redirect)| redirect)
    }

    /// Gives the redirect that this one replaces.
    fn insert(&mut self, from: &str, to: &str) -> Option<Redirect> {
        let (key, redirect) = (Key::of(from), Redirect { from: from.into(), to: to.into() });
        match key.stem() {
            Some(stem) => self.wildcards.insert(stem.into(), redirect),
            None => self.plain.insert(key, redirect),
        }
    }
}
