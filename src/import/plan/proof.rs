//! Loads the folder as `check` would, and gives up whatever part of the import it finds fault with.

use super::Import;
use super::categories::{self, Category};
use super::existing::Existing;
use super::page::State;
use crate::content::folder::{Changes, File, Folder};
use crate::content::problem::{Place, Problems, Severity};
use crate::content::{self, redirects};
use crate::error::Error;
use crate::import::report::CONTRADICTS;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source};
use std::collections::{BTreeMap, HashMap};

/// A page contradicts the facts by itself, so a large import need not be in memory all at once.
const PAGES_AT_ONCE: usize = 250;

/// What one attempt would add.
pub struct Attempt {
    pub changes: Changes,
    pub categories: Vec<Category>,
    pub rows: super::rows::Rows,
}

/// What would newly fail `check`. Each picture was decoded when it was found.
pub fn faults_in(
    changes: &Changes,
    folder: &Folder,
    source: &Source,
    site: &Existing,
) -> Result<Problems, Error> {
    let problems = match Site::outline(folder.clone().overlaid(changes.clone()), source, ONE_WORKER)
    {
        Ok((_, problems)) | Err(Error::Content(problems)) => problems,
        Err(error) => return Err(error),
    };
    let (before, mut faults) = (site.findings(), Problems::default());
    for (place, severity, fault) in problems.iter() {
        if *severity != Severity::Warning && !before.contains(&(place.file.as_str(), &fault.cause))
        {
            faults.add(*severity, place.clone(), fault.clone());
        }
    }
    Ok(faults)
}

impl Import<'_> {
    /// Whether any of the faults was the import's to put right.
    pub fn give_way(&mut self, faults: &Problems, attempt: &Attempt) -> bool {
        let written = self
            .pages
            .iter()
            .enumerate()
            .filter(|(_, page)| page.text.is_some() && page.has_file());
        let written: HashMap<String, usize> =
            written.map(|(at, page)| (page.file.clone(), at)).collect();
        let mut reasons: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        let mut has_given_way = false;
        for (place, _, fault) in faults.iter() {
            let cause = fault.cause.to_string();
            has_given_way |= match (place.file.as_str(), written.get(&place.file)) {
                (_, Some(at)) => {
                    let link_faults = &mut self.pages[*at].link_faults;
                    if cause.starts_with("broken link") && self.round < super::ROUNDS_FOR_LINKS {
                        link_faults.push(cause);
                    } else {
                        reasons.entry(*at).or_default().push(format!("{cause}: {}", fault.fix));
                    }
                    true
                }
                (redirects::FILE, _) => {
                    let row =
                        index(place, self.site.row_count).and_then(|at| attempt.rows.rows.get(at));
                    row.is_some_and(|[from, _]| self.refused.insert(from.clone(), cause).is_none())
                }
                (categories::FILE, _) => {
                    let all = &attempt.categories[..];
                    let one =
                        index(place, self.site.categories.len()).and_then(|at| all.get(at..=at));
                    let before = self.categories.refused.len();
                    let refused =
                        one.unwrap_or(all).iter().map(|it| (it.slug.clone(), cause.clone()));
                    self.categories.refused.extend(refused);
                    self.categories.refused.len() > before
                }
                (file, _) if file.contains('/') && attempt.changes.contains_key(file) => {
                    self.refused.insert(file.into(), format!("{cause}: {}", fault.fix)).is_none()
                }
                _ => false,
            };
        }
        for (at, mut reasons) in reasons {
            let page = &mut self.pages[at];
            if page.state == State::New && page.draft.is_none() {
                page.draft = Some(
                    "it would fail `check`. Mend what is noted below, and remove its `draft` line"
                        .into(),
                );
                page.notes.append(&mut reasons);
            } else {
                page.notes.retain(|note| !reasons.contains(note));
                page.refuse(format!("it cannot be loaded, as {}", reasons[0]));
            }
        }
        has_given_way
    }

    /// In sample mode `check` lets these through, and the facts may not be the owner's yet.
    pub fn note_contradictions(&mut self, changes: &Changes) {
        let is_page = |(file, _): &(&String, _)| file.ends_with(".md");
        let (pages, rest): (Vec<_>, Vec<_>) = changes.iter().partition(is_page);
        let owned = |files: &[(&String, &Option<File>)]| {
            files.iter().map(|&(name, file)| (name.clone(), file.clone())).collect()
        };
        let folder = self.folder.clone().overlaid(owned(&rest));
        let (base_url, today) = (self.source.base_url.as_deref(), self.site.today);
        let check = |batch| {
            content::problems_if_live(folder.clone().overlaid(owned(batch)), base_url, today)
        };
        let found: Vec<Problems> = pages.chunks(PAGES_AT_ONCE).map(check).collect();
        let new = self.pages.iter_mut().filter(|page| page.state == State::New);
        let mut notes: HashMap<&str, _> =
            new.map(|page| (page.file.as_str(), &mut page.notes)).collect();
        for (place, severity, fault) in found.iter().flat_map(Problems::iter) {
            if let Some(notes) =
                notes.get_mut(place.file.as_str()).filter(|_| *severity != Severity::Warning)
            {
                notes.push(format!(
                    "line {}: {}. {CONTRADICTS}, {}",
                    place.line, fault.cause, fault.fix
                ));
            }
        }
    }
}

/// Which of the added rows or blocks `place` is in, after the owner's `own`.
fn index(place: &Place, own: usize) -> Option<usize> {
    place.field.split(['[', ']']).nth(1)?.parse::<usize>().ok()?.checked_sub(own)
}
