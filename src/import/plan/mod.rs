//! Fits what was found into the content folder.

mod pictures;
mod record;
mod reviews;

use super::found::Found;
use super::tree::Tree;
use super::{Plan, Progress};
use crate::content::folder::{Changes, Folder};
use crate::error::Error;
use crate::site::Source;
use record::Record;

pub fn make(
    found: Found,
    _export: &Tree,
    _uploads: Option<&Tree>,
    folder: &Folder,
    source: &Source,
    _progress: Progress,
) -> Result<Plan, Error> {
    let mut plan = Plan { changes: Changes::new(), report: Default::default() };
    let mut record = Record::of(source)?;
    reviews::add(found.reviews, folder, &mut record, &mut plan)?;
    plan.report.items.extend(found.left_out);
    record.add_to(&mut plan.changes);
    Ok(plan)
}
