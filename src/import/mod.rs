//! Moving in: from an old site's export to a planned set of changes. Nothing here writes or prints.
//!
//! A reader for each format gives a `Found`. `plan` fits that into the content folder, and
//! `content::save` applies the result.

mod found;
mod plan;
mod readers;
pub mod report;
mod text;
mod tree;

use crate::content::folder::{Changes, Folder};
use crate::error::Error;
use crate::site::Source;
use report::Report;
use std::path::Path;
use tree::Tree;

/// What earlier imports brought.
pub const RECORD: &str = ".locksmith/imported.json";

pub struct Plan {
    pub changes: Changes,
    pub report: Report,
}

/// Is told what is being done, and how many of how many steps are done. No steps means unknown.
pub type Progress<'a> = &'a dyn Fn(&'static str, usize, usize);

/// What importing `export` would do to `folder`, which is the content of `source` and has this `RECORD`.
pub fn plan(
    export: &Path,
    uploads: Option<&Path>,
    folder: &Folder,
    record: Option<&[u8]>,
    source: &Source,
    progress: Progress,
) -> Result<Plan, Error> {
    progress("Reading", 0, 0);
    let (export, uploads) = (Tree::open(export)?, uploads.map(Tree::open).transpose()?);
    let (format, mut found) = readers::read(&export)?;
    let notes = std::mem::take(&mut found.notes);
    let mut plan = plan::make(found, &export, uploads.as_ref(), folder, record, source, progress)?;
    plan.report.format = format;
    plan.report.notes.extend(notes);
    Ok(plan)
}
