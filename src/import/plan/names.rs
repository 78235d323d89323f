//! Matches old pages with what earlier imports brought, and gives each new one a file and a title.

use super::existing::Existing;
use super::own_page::own_page;
use super::page::{Page, State, main_path, slug_of};
use super::record::{Record, source_digest};
use crate::content::collection::address_of;
use crate::import::found::OldPage;
use crate::import::report::{DraftReason, Note, Reason};
use crate::site::cross_check::is_servers_own;
use std::collections::{HashMap, HashSet};

/// `untouched` says whether a file still has the digest that it was written with.
pub fn assign(
    old: Vec<OldPage>,
    site: &Existing,
    record: &Record,
    untouched: impl Fn(&str, &str) -> bool,
) -> Vec<Page> {
    let mut pages: Vec<Page> = old.into_iter().map(|old| Page::new(old, site.today)).collect();
    // Where two want one name, it goes to the one that visitors already know by it.
    pages.sort_by_cached_key(|page| {
        let has_moved = main_path(&page.old).as_ref() != Some(&page.address);
        (!page.was_published(), has_moved, page.date, page.old.id.clone())
    });
    let mut names = Names {
        site,
        titles: site.titles.clone(),
        addresses: HashSet::new(),
        numbers: HashMap::new(),
    };
    let (mut ids, addresses) = (HashSet::new(), site.addresses_of_files());
    for page in &mut pages {
        let id = &page.old.id;
        if !ids.insert(id.clone()) {
            page.state = State::LeftOut(Reason::Duplicate);
            page.old.addresses.clear();
            continue;
        }
        page.yields_to = own_page(page, site);
        match (site.imported(id, record, &addresses), record.file_of(id)) {
            (Some((address, file)), _) => {
                let written = record.file_of(&format!("incomplete {id}"));
                let is_same =
                    record.file_of(&format!("source {id}")) == Some(&source_digest(&page.old));
                let is_incomplete =
                    is_same && written.is_some_and(|digest| untouched(&file.name, digest));
                page.state = if is_incomplete { State::Incomplete } else { State::Here };
                (page.file, page.address) = (file.name.clone(), address.to_owned());
                page.draft = file.is_draft.then_some(DraftReason::StillADraft);
                page.yields_to.take_if(|_| !file.is_draft);
            }
            (None, Some(file)) => (page.state, page.file) = (State::Gone, file.to_owned()),
            (None, None) => names.give(page),
        }
    }
    pages
}

struct Names<'a> {
    site: &'a Existing,
    addresses: HashSet<String>,
    titles: HashSet<(String, String)>,
    /// The last number given after each address or title, so that many copies stay quick.
    numbers: HashMap<String, usize>,
}

impl Names<'_> {
    fn give(&mut self, page: &mut Page) {
        let (site, folder) = (self.site, page.kind().path());
        let mut wished = slug_of(&page.old);
        if page.yields_to.is_some() {
            wished += "-old";
            page.draft.get_or_insert(DraftReason::SiteHasPage);
        } else if page.old.is_article && site.is_redirected("/blog") {
            page.draft.get_or_insert(DraftReason::BlogRedirected);
        }
        let is_taken = |slug: &str| {
            let address = address_of(folder, slug);
            is_servers_own(folder, slug)
                || self.addresses.contains(&address)
                || site.reserved.contains(&address)
                || site.files.contains_key(&address)
                || site.answers.contains_key(&address)
                || site.is_redirected(&address)
        };
        let (mut slug, number) =
            (wished.clone(), self.numbers.entry(address_of(folder, &wished)).or_insert(1));
        while is_taken(&slug) {
            *number += 1;
            slug = format!("{wished}-{number}");
        }
        (page.file, page.address) =
            (page.kind().file_for(&slug).unwrap_or_default(), address_of(folder, &slug));
        self.addresses.insert(page.address.clone());

        let wished = page.title.clone();
        let number = self.numbers.entry(format!("{folder} {}", wished.to_lowercase())).or_insert(1);
        while page.draft.is_none()
            && !self.titles.insert((folder.into(), page.title.to_lowercase()))
        {
            *number += 1;
            page.title = format!("{wished} ({number})");
        }
        if page.title != wished {
            page.notes.push(Note::Retitled(page.title.clone()));
        } else if page.old.title.trim().is_empty() {
            page.notes.push(Note::Untitled(wished));
        }
        if page.old.is_article && page.old.date.is_none() && page.was_published() {
            page.notes.push(Note::Undated);
        }
    }
}
