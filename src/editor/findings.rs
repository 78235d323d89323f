//! Loading a version of the site, to see what is wrong with it.

use crate::content::folder::Folder;
use crate::content::problem::Problems;
use crate::error::Error;
use crate::render::Limits;
use crate::site::{Site, Source, resources};
use std::time::Duration;

pub const LIMITS: Limits = Limits { workers: 1, queue: 32, timeout: Duration::from_secs(30) };

/// What `check` finds. A photo that is damaged inside only fails `check`, and is slow to find.
pub fn findings(folder: Folder, source: &Source, decodes: bool) -> Result<Problems, Error> {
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
