//! The content checks that need the list of pages.

use super::Site;
use super::address::tidy;
use super::files::Files;
use super::fragments::Fragments;
use super::manifest::Manifest;
use super::resources::{Resource, Resources};
use crate::content::collection::Entry;
use crate::content::links::{Link, Pointer, path_of};
use crate::content::message::{Part, msg};
use crate::content::problem::{Code, Fault, Owner, Place, Problems, Severity};
use crate::content::visibility::Visibility;
use std::collections::BTreeMap;

/// Top-level names that the server or an export uses for itself.
const SERVER_SLUGS: [&str; 5] = ["404", "assets", "healthz", "images", "index"];

pub fn is_servers_own(folder: &str, slug: &str) -> bool {
    slug == "index" || (folder == "pages" && SERVER_SLUGS.contains(&slug))
}

pub fn reserved_slugs(entries: &[Entry], manifest: &Manifest, problems: &mut Problems) {
    for Entry { folder, path, slug, .. } in entries {
        let by_route = manifest.reserved.get(*folder).is_some_and(|slugs| slugs.contains(slug));
        if by_route || is_servers_own(folder, slug) {
            let cause = format!("reserved slug `{slug}`: the site uses that address itself");
            let owner = Owner::both("the site uses this web address itself", "rename it");
            problems.error(Place::new(path, 1), Fault::new(cause, "rename the file", owner));
        }
    }
}

/// The slugs of files that could not be read. They have no page yet, and their own error is enough.
pub struct Unread<'a>(Vec<&'a str>);

impl<'a> Unread<'a> {
    pub fn among(entries: &'a [Entry], problems: &Problems) -> Self {
        let unread = entries.iter().filter(|entry| problems.has_error_in(&entry.path));
        Self(unread.map(|entry| entry.slug.as_str()).collect())
    }

    pub fn may_hold(&self, path: &str) -> bool {
        path.split('/').any(|segment| self.0.contains(&segment))
    }
}

/// Faults for addresses that lead nowhere.
pub struct DeadEnds {
    known: Vec<String>,
    reported: usize,
}

impl DeadEnds {
    /// A suggestion compares the address with every page, which thousands of faults cannot wait for.
    const MOST_SUGGESTIONS: usize = 50;

    pub fn among(resources: &Resources, files: &Files) -> Self {
        let pages = resources.iter().filter(|(_, it)| matches!(it, Resource::Page(_)));
        let files = files.all().map(|file| file.address());
        let mut known: Vec<String> = pages.map(|(path, _)| path.clone()).chain(files).collect();
        known.sort();
        Self { known, reported: 0 }
    }

    pub fn fault(&mut self, pointer: Pointer, target: &str) -> Fault {
        self.reported += 1;
        if self.reported > Self::MOST_SUGGESTIONS {
            self.known.clear();
        }
        pointer.dead_end(target, self.known.iter().map(String::as_str))
    }
}

/// `drafts` holds the file of each draft, by the address that it would have.
pub fn links(
    links: &[Link],
    drafts: &BTreeMap<String, String>,
    unread: &Unread,
    site: &Site,
    problems: &mut Problems,
) {
    let mut fragments = Fragments::of(site);
    let mut dead_ends = DeadEnds::among(&site.resources, &site.files);
    for Link { place, target, visibility, is_optional } in links {
        let is_in_draft = *visibility == Visibility::Never;
        let path = tidy(path_of(target));
        if site.resources.contains_key(&path) || site.redirects.find(&path, "").is_some() {
            if let Some(fault) = fragments.fault(target) {
                problems.add(Severity::FailsCheck, place.clone(), fault);
            }
        } else if *is_optional {
            continue;
        } else if let Some(file) = draft_at(&path, drafts) {
            if !is_in_draft {
                problems.block(place.clone(), link_to_draft(target, file));
            }
        } else if let Some(article) = site.pending.at(&path) {
            if !is_in_draft && !site.pending.hides_as_long(&place.file, article) {
                let fault = article.not_yet(Pointer::Link, target);
                problems.add(Severity::FailsCheck, place.clone(), fault);
            }
        } else if !site.files.has(path_of(target)) && !unread.may_hold(&path) {
            problems.block(place.clone(), dead_ends.fault(Pointer::Link, target));
        }
    }
}

fn link_to_draft(target: &str, file: &str) -> Fault {
    let cause = format!("broken link to `{target}`, which is a draft");
    let fix = format!("remove the link, or publish {file} by removing its `draft` line");
    let hidden = msg!["this links to ", Part::file(file), ", which is hidden"];
    let owner = Owner::both(hidden, "remove the link, or show that page on the site");
    Fault::new(cause, fix, owner).with_code(Code::BrokenLink { target: target.into() })
}

/// A city's suburbs are drafts with it.
fn draft_at<'a>(path: &str, drafts: &'a BTreeMap<String, String>) -> Option<&'a String> {
    drafts.get(path).or_else(|| drafts.get(path.rsplit_once('/')?.0))
}
