//! Adds rows to `reviews.csv`.

use super::record::Record;
use crate::content::folder::Folder;
use crate::error::Error;
use crate::import::Plan;
use crate::import::found::OldReview;

pub fn add(
    _reviews: Vec<OldReview>,
    _folder: &Folder,
    _record: &mut Record,
    _plan: &mut Plan,
) -> Result<(), Error> {
    Ok(())
}
