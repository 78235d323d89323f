//! Fits what was found into the content folder.
//!
//! An attempt is laid over the folder and loaded as `check` would load it. Whatever is faulted
//! becomes a draft or is left out, and the next attempt does without it.

mod account;
mod addresses;
mod categories;
mod existing;
mod links;
mod own_page;
mod page;
mod page_file;
mod pictures;
mod proof;
mod record;
mod reviews;
mod rows;

use super::found::{Found, OldRedirect};
use super::report::Note;
use super::tree::Tree;
use super::{Plan, Progress, RECORD};
use crate::content::folder::{Changes, Folder};
use crate::content::read::table;
use crate::content::redirects;
use crate::digest::digest;
use crate::error::Error;
use crate::site::Source;
use addresses::{Addresses, OldSite};
use bytes::Bytes;
use categories::{Categories, Category};
use existing::Existing;
use page::{Page, State};
use pictures::Pictures;
use proof::Attempt;
use record::Record;
use std::collections::BTreeMap;
use url::Url;

/// After this many attempts, a link that is still faulted counts against its page.
const ROUNDS_FOR_LINKS: usize = 3;
const ONLY_PICTURES: &str =
    "it had only pictures. Add them or some words, and remove its `draft` line";

struct Import<'a> {
    folder: &'a Folder,
    source: &'a Source,
    site: &'a Existing,
    old_site: &'a OldSite,
    pages: Vec<Page>,
    rules: Vec<OldRedirect>,
    categories: Categories<'a>,
    pictures: Pictures<'a>,
    /// Why `check` would not have each of these files, or a row from each of these addresses.
    refused: BTreeMap<String, String>,
    round: usize,
}

pub fn make(
    found: Found,
    export: &Tree,
    uploads: Option<&Tree>,
    folder: &Folder,
    record: Option<&[u8]>,
    source: &Source,
    progress: Progress,
) -> Result<Plan, Error> {
    progress("Reading the site", 0, 0);
    let site = Existing::of(folder, source)?;
    let record = Record::of(record).map_err(|error| {
        Error::file("read", &source.data.clone().unwrap_or_default().join(RECORD))(error.into())
    })?;
    let faults = |changes: &Changes| proof::faults_in(changes, folder, source, &site);
    let (mut plan, mut record) = reviews::plan(found.reviews, folder, &record, faults)?;

    let base_url =
        Url::parse(&site.base_url).map_err(|error| Error::Refused(format!("base_url: {error}")))?;
    let old_site = OldSite::new(found.site, base_url, &found.redirects);
    let unpublished = found.pages.iter().filter(|it| it.draft_because.is_some()).map(|it| &it.id);
    plan.report.notes.extend(account::withdrawn(unpublished.chain(&found.binned), &site, &record));
    let untouched =
        |file: &str, was: &str| bytes_of(folder, file).is_ok_and(|now| digest(&[&now]) == was);
    let mut import = Import {
        pages: page::place(found.pages, &site, &record, untouched),
        rules: found.redirects,
        categories: Categories { site: &site, refused: BTreeMap::new() },
        pictures: Pictures::new(export, uploads, folder),
        refused: BTreeMap::new(),
        round: 0,
        old_site: &old_site,
        site: &site,
        folder,
        source,
    };
    let Attempt { changes, categories, rows } = import.settle(&plan.changes, &record, progress)?;
    if !site.is_live && import.pages.iter().any(|page| page.state == State::New) {
        progress("Comparing with your facts", 0, 0);
        import.note_contradictions(&changes);
    }

    plan.changes = changes;
    for page in import.pages {
        account::add(page, site.today, &mut record, &mut plan);
    }
    rows.settled.iter().for_each(|id| record.add(id, redirects::FILE));
    plan.report.items.extend(rows.items.into_iter().chain(found.left_out));
    let added = categories
        .iter()
        .map(|it| format!("the category `{}` was added. Write its description", it.name));
    let refused = import
        .categories
        .refused
        .iter()
        .map(|(slug, why)| format!("`{slug}` is a tag and not a category, as {why}"));
    let about_categories =
        added.chain(refused).map(|text| Note { about: categories::FILE.into(), text });
    plan.report.notes.extend(rows.notes.into_iter().chain(about_categories));
    if let Some((file, _)) = site.findings().into_iter().min() {
        let text =
            "`check` failed here before the import, and still will. Run it for the whole list"
                .into();
        plan.report.notes.push(Note { about: file.into(), text });
    }
    record.add_to(&mut plan.changes);
    Ok(plan)
}

impl Import<'_> {
    /// The first attempt that passes. Each that fails gives something up for good, so this ends.
    fn settle(
        &mut self,
        reviews: &Changes,
        record: &Record,
        progress: Progress,
    ) -> Result<Attempt, Error> {
        loop {
            let Some(mut attempt) = self.attempt(record, progress)? else { continue };
            attempt.changes.extend(reviews.clone());
            if attempt.changes.is_empty() {
                return Ok(attempt);
            }
            progress("Checking", 0, 0);
            let faults = proof::faults_in(&attempt.changes, self.folder, self.source, self.site)?;
            if faults.is_empty() {
                return Ok(attempt);
            }
            if !self.give_way(&faults, &attempt) {
                return Err(Error::Refused(format!(
                    "nothing was imported, as `check` would then fail:\n{faults}"
                )));
            }
            self.round += 1;
        }
    }

    /// `None` if a page had to be left out or made a draft, which changes where the others' links lead.
    fn attempt(&mut self, record: &Record, progress: Progress) -> Result<Option<Attempt>, Error> {
        let mut addresses = Addresses::new(&self.pages, &self.categories, self.old_site);
        let (count, mut is_whole) = (self.pages.len(), true);
        for (done, page) in self.pages.iter_mut().enumerate() {
            progress("Converting", done, count);
            if matches!(page.state, State::New | State::Incomplete) {
                let written = links::write(page, &addresses, &mut self.pictures, &self.refused);
                match &mut page.text {
                    Some(text) if !text.converted.markdown.trim().is_empty() => {}
                    Some(text) if text.naming_pictures().is_some() => {
                        text.converted.markdown = text.naming_pictures().unwrap_or_default();
                        if page.state == State::New && page.draft.is_none() {
                            page.draft = Some(ONLY_PICTURES.into());
                            is_whole = false;
                        }
                    }
                    _ => {
                        page.refuse(written.err().unwrap_or("it has no text to show".into()));
                        is_whole = false;
                    }
                }
            }
        }
        if !is_whole {
            return Ok(None);
        }

        let (mut changes, mut available) = (Changes::new(), self.pictures.changes());
        let (mut added, mut documents) = (BTreeMap::<String, Category>::new(), Vec::new());
        for page in self.pages.iter().filter(|page| page.has_file()) {
            let Some(text) = &page.text else { continue };
            let file = if page.state == State::New {
                let filing = page.old.is_article.then(|| self.categories.filing(&page.old));
                if let Some(category) =
                    filing.as_ref().map(|it| &it.category).filter(|it| it.is_new)
                {
                    added.entry(category.slug.clone()).or_insert_with(|| category.clone());
                }
                page_file::new(page, text, filing.as_ref())
            } else {
                let had = record.file_of(&format!("files {}", page.old.id));
                if had.and_then(|count| count.parse().ok()) >= Some(text.leads.files.len()) {
                    continue;
                }
                let earlier = bytes_of(self.folder, &page.file)?;
                page_file::completed(&String::from_utf8_lossy(&earlier), page, text)
            };
            changes.insert(page.file.clone(), Some(file.into()));
            changes.extend(text.leads.files.iter().filter_map(|name| available.remove_entry(name)));
            documents.extend(&text.leads.documents);
        }
        documents.iter().for_each(|(from, to)| addresses.add(from, Some((*to).clone()), true));

        let categories: Vec<Category> = added.into_values().collect();
        if !categories.is_empty() {
            let blocks: String = categories.iter().map(Category::block).collect();
            let file = categories::appended(&bytes_of(self.folder, categories::FILE)?, &blocks);
            changes.insert(categories::FILE.into(), Some(file.into()));
        }
        let documents = documents.iter().map(|(_, to)| to.as_str()).collect();
        let planner = rows::Planner {
            addresses: &addresses,
            record,
            refused: &self.refused,
            documents,
            rows: Default::default(),
        };
        let rows = planner.plan(&self.rules);
        if !rows.rows.is_empty() {
            let cells = Vec::from_iter(rows.rows.iter().map(|row| row.to_vec()));
            let file = table::append(
                Some(&bytes_of(self.folder, redirects::FILE)?),
                &["from", "to"],
                &cells,
            );
            let file = file.map_err(|fault| {
                Error::Refused(format!("{}: {}: {}", redirects::FILE, fault.cause, fault.fix))
            })?;
            changes.insert(redirects::FILE.into(), Some(file.into()));
        }
        Ok(Some(Attempt { changes, categories, rows }))
    }
}

fn bytes_of(folder: &Folder, name: &str) -> Result<Bytes, Error> {
    let bytes = folder.files().get(name).map(|file| file.bytes()).transpose();
    Ok(bytes.map_err(Error::io(format!("read {name}")))?.unwrap_or_default())
}
