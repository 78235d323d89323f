//! The content checks that need the list of pages.

use super::Site;
use super::address::tidy;
use super::fragments::Fragments;
use super::manifest::Manifest;
use crate::content::collection::Entry;
use crate::content::links::{Link, dead_end, path_of};
use crate::content::problem::{Fault, Place, Problems, Severity};
use std::collections::BTreeMap;

/// Top-level names that the server or an export uses for itself.
const SERVER_SLUGS: [&str; 5] = ["404", "assets", "healthz", "images", "index"];

pub fn reserved_slugs(entries: &[Entry], manifest: &Manifest, problems: &mut Problems) {
    for Entry { folder, path, slug, .. } in entries {
        let by_route = manifest.reserved.get(*folder).is_some_and(|slugs| slugs.contains(slug));
        let by_server =
            slug == "index" || (*folder == "pages" && SERVER_SLUGS.contains(&slug.as_str()));
        if by_route || by_server {
            let cause = format!("reserved slug `{slug}`: the site uses that address itself");
            problems.error(Place::new(path, 1), Fault::new(cause, "rename the file"));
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

/// `drafts` holds the file of each draft, by the address that it would have.
pub fn links(
    links: &[Link],
    drafts: &BTreeMap<String, String>,
    unread: &Unread,
    site: &Site,
    problems: &mut Problems,
) {
    let mut fragments = Fragments::of(site);
    for Link { place, target, is_in_draft, severity } in links {
        let path = tidy(path_of(target));
        if site.resources.contains_key(&path) || site.redirects.find(&path, "").is_some() {
            if let Some(fault) = fragments.fault(target) {
                problems.add(Severity::FailsCheck, place.clone(), fault);
            }
        } else if let Some(file) = draft_at(&path, drafts) {
            if !is_in_draft {
                let cause = format!("broken link to `{target}`, which is a draft");
                let fix =
                    format!("remove the link, or publish {file} by removing its `draft` line");
                problems.error(place.clone(), Fault::new(cause, fix));
            }
        } else if let Some(article) = site.held.at(&path) {
            if !is_in_draft && !site.held.hides_as_long(&place.file, article) {
                problems.add(
                    Severity::FailsCheck,
                    place.clone(),
                    article.not_yet("link to", target),
                );
            }
        } else if !site.files.has(path_of(target)) && !unread.may_hold(&path) {
            let files: Vec<String> = site.files.all().map(|file| file.address()).collect();
            let known = site.pages.iter().map(|page| &page.address.path).chain(&files);
            let fault = dead_end("broken link to", target, known.map(String::as_str));
            problems.add(*severity, place.clone(), fault);
        }
    }
}

/// A city's suburbs are drafts with it.
fn draft_at<'a>(path: &str, drafts: &'a BTreeMap<String, String>) -> Option<&'a String> {
    drafts.get(path).or_else(|| drafts.get(path.rsplit_once('/')?.0))
}
