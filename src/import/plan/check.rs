//! Loads the folder with an import laid over it, as `check` would.

use super::existing::Existing;
use super::page::{Page, State};
use crate::content;
use crate::content::folder::{Changes, File, Folder};
use crate::content::kind::Kind;
use crate::content::problem::{Problems, Severity};
use crate::error::Error;
use crate::import::report::Note;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source};
use std::collections::HashMap;

/// A page contradicts the facts by itself, so a large import need not be in memory all at once.
const PAGES_AT_ONCE: usize = 250;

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
    let (mut before, mut faults) = (site.findings(), Problems::default());
    for (place, severity, fault) in problems.iter().filter(|it| it.1.fails_check()) {
        match before.get_mut(&(place.file.as_str(), &fault.cause)) {
            Some(_) if *severity >= Severity::FailsCheck => {}
            // One more of what blocks publishing is new, even in a file that had the same.
            Some(left @ 1..) => *left -= 1,
            _ => faults.add(*severity, place.clone(), fault.clone()),
        }
    }
    Ok(faults)
}

/// In sample mode `check` lets these through, and the facts may not be the owner's yet.
pub fn note_contradictions(
    pages: &mut [Page],
    changes: &Changes,
    folder: &Folder,
    source: &Source,
    site: &Existing,
) {
    let is_page =
        |(file, _): &(&String, _)| matches!(Kind::of(file), Some(Kind::Article | Kind::Page));
    let (files, rest): (Vec<_>, Vec<_>) = changes.iter().partition(is_page);
    let owned = |files: &[(&String, &Option<File>)]| {
        files.iter().map(|&(name, file)| (name.clone(), file.clone())).collect()
    };
    let (folder, base_url) = (folder.clone().overlaid(owned(&rest)), source.base_url.as_deref());
    let new = pages.iter_mut().filter(|page| page.state == State::New);
    let mut notes: HashMap<&str, _> =
        new.map(|page| (page.file.as_str(), &mut page.notes)).collect();
    for batch in files.chunks(PAGES_AT_ONCE) {
        let found =
            content::problems_if_live(folder.clone().overlaid(owned(batch)), base_url, site.today);
        for (place, _, fault) in found.iter().filter(|it| it.1.fails_check()) {
            if let Some(notes) = notes.get_mut(place.file.as_str()) {
                notes.push(Note::Contradiction { line: place.line, fault: fault.clone().into() });
            }
        }
    }
}
