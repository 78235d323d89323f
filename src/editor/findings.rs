//! Loading a version of the site, to see what is wrong with it.

use super::room;
use super::standing::is_live;
use crate::content::folder::Folder;
use crate::content::problem::{Code, Problems};
use crate::content::problems_if_live;
use crate::error::Error;
use crate::render::Limits;
use crate::site::{Site, Source, resources};
use std::time::Duration;

pub const LIMITS: Limits = Limits { workers: 1, queue: 32, timeout: Duration::from_secs(30) };

/// What `check` finds. A photo that is damaged inside only fails `check`, and is slow to find.
pub fn findings(folder: Folder, source: &Source, decodes: bool) -> Result<Problems, Error> {
    room::claim_for_site(&folder);
    match Site::outline(folder, source, LIMITS) {
        Ok((site, mut problems)) => {
            if decodes {
                resources::verify_photos(&site.resources, &mut problems);
            }
            Ok(problems)
        }
        Err(Error::Content(problems)) => Ok(problems),
        Err(error) => Err(error),
    }
}

/// Where a sample site contradicts itself, which loading it does not look for. The rest of the
/// go-live list is about what is left of the starter, and waits on the checklist.
pub fn contradictions(folder: &Folder, source: &Source) -> Problems {
    let mut found = Problems::default();
    if is_live(folder) == Some(true) {
        return found;
    }
    let today = source.clock.now().date();
    let all = problems_if_live(folder.clone(), source.base_url.as_deref(), today);
    found.extend(all.iter().filter(|(.., fault)| {
        matches!(
            fault.code,
            Some(
                Code::StrayPrice(_)
                    | Code::StrayPhone(_)
                    | Code::Contradiction
                    | Code::NoSuchService { .. }
            )
        )
    }));
    found
}
