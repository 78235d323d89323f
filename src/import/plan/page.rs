//! An old page on its way in, and the name and title that it is given.

use super::existing::Existing;
use super::links::Text;
use super::own_page::own_page;
use super::page_file::{self, shortened};
use super::record::Record;
use crate::content::collection::address_of;
use crate::content::links::path_of;
use crate::content::values::slug::slugify;
use crate::import::found::OldPage;
use crate::import::report::FORM;
use crate::import::text::plain;
use crate::site::address::tidy;
use crate::site::cross_check::is_servers_own;
use jiff::civil::Date;
use percent_encoding::percent_decode_str;
use std::collections::{HashMap, HashSet};

const LONGEST_SLUG: usize = 100;
const LONGEST_TITLE: usize = 200;

#[derive(Clone, PartialEq)]
pub enum State {
    New,
    /// An earlier import brought it.
    Here,
    /// The same, and it is untouched since, but lacked a picture or document.
    Incomplete,
    /// The owner has removed what an earlier import brought.
    Gone,
    LeftOut(String),
}

pub struct Page {
    pub old: OldPage,
    pub state: State,
    pub file: String,
    pub address: String,
    pub title: String,
    pub date: Date,
    /// Why its file is a draft.
    pub draft: Option<String>,
    /// The site's own page, which its old addresses lead to instead.
    pub yields_to: Option<String>,
    pub text: Option<Text>,
    /// What `check` said of its links.
    pub link_faults: Vec<String>,
    pub notes: Vec<String>,
}

impl Page {
    pub fn folder(&self) -> &'static str {
        if self.old.is_article { "blog" } else { "pages" }
    }

    pub fn was_published(&self) -> bool {
        self.old.draft_because.is_none()
    }

    pub fn has_file(&self) -> bool {
        matches!(self.state, State::New | State::Here | State::Incomplete)
    }

    pub fn is_held(&self, today: Date) -> bool {
        self.old.is_article && self.date > today
    }

    /// Where its old addresses should lead.
    pub fn destination(&self) -> Option<&str> {
        self.yields_to.as_deref().or(self.has_file().then_some(&self.address))
    }

    /// Gives up on writing its file.
    pub fn refuse(&mut self, why: String) {
        if self.state == State::New {
            self.state = State::LeftOut(why);
        } else {
            (self.state, self.text) = (State::Here, None);
            self.notes.push(format!("its missing pictures could not be added: {why}"));
        }
    }

    /// Whether the old page had a form, which is all that some have.
    pub fn had_form(&self) -> bool {
        let own = self.text.iter().flat_map(|text| &text.converted.notes);
        self.old.notes.iter().chain(own).any(|note| note.starts_with(FORM))
    }

    /// Whether the owner would know this as the old site's list of articles.
    pub fn is_named_as_blog(&self) -> bool {
        ["blog", "news", "articles", "posts", "latest-news", "our-blog"]
            .contains(&slug_of(&self.old).as_str())
    }
}

/// `untouched` says whether a file still has the digest that it was written with.
pub fn place(
    old: Vec<OldPage>,
    site: &Existing,
    record: &Record,
    untouched: impl Fn(&str, &str) -> bool,
) -> Vec<Page> {
    let mut pages: Vec<Page> = old.into_iter().map(|old| start(old, site.today)).collect();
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
            page.state = State::LeftOut("the export holds it twice, and one is enough".into());
            page.old.addresses.clear();
            continue;
        }
        page.yields_to = own_page(page, site);
        match (site.imported(id, record, &addresses), record.file_of(id)) {
            (Some((address, file)), _) => {
                let written = record.file_of(&format!("incomplete {id}"));
                let is_same = record.file_of(&format!("source {id}"))
                    == Some(&page_file::source_digest(&page.old));
                let is_incomplete =
                    is_same && written.is_some_and(|digest| untouched(&file.name, digest));
                page.state = if is_incomplete { State::Incomplete } else { State::Here };
                (page.file, page.address) = (file.name.clone(), address.to_owned());
                page.draft = file.is_draft.then(String::new);
                page.yields_to.take_if(|_| !file.is_draft);
            }
            (None, Some(file)) => (page.state, page.file) = (State::Gone, file.to_owned()),
            (None, None) => names.give(page),
        }
    }
    pages
}

fn start(old: OldPage, today: Date) -> Page {
    let from_slug = || {
        let words =
            percent_decode_str(&old.slug).decode_utf8_lossy().replace(['-', '_', '/', '.'], " ");
        let mut letters = words.trim().chars();
        letters.next().map(|first| first.to_uppercase().chain(letters).collect::<String>())
    };
    let titles = [Some(old.title.clone()), from_slug()].into_iter().flatten();
    let title = titles.map(|it| plain(&shortened(&it, LONGEST_TITLE))).find(|it| !it.is_empty());
    // The site itself holds back only an article that is dated ahead.
    let is_early = !old.is_article && old.date.is_some_and(|date| date > today);
    let waits = old.waits_because.clone().or(is_early.then(|| "it is dated ahead".into()));
    Page {
        address: address_of(if old.is_article { "blog" } else { "pages" }, &slug_of(&old)),
        title: title.unwrap_or_else(|| "Untitled".into()),
        date: old.date.unwrap_or(today),
        draft: old.draft_because.clone().or(waits),
        state: State::New,
        file: String::new(),
        yields_to: None,
        text: None,
        link_faults: Vec::new(),
        notes: Vec::new(),
        old,
    }
}

pub fn slug_of(old: &OldPage) -> String {
    let wished =
        [&percent_decode_str(&old.slug).decode_utf8_lossy(), old.title.as_str()].map(safe_slug);
    wished.into_iter().find(|slug| !slug.is_empty()).unwrap_or_else(|| "untitled".into())
}

/// Short enough for a file's name. It may be empty.
pub fn safe_slug(name: &str) -> String {
    let mut slug = slugify(name);
    if slug.len() > LONGEST_SLUG {
        slug.truncate(slug[..=LONGEST_SLUG].rfind('-').unwrap_or(LONGEST_SLUG));
    }
    slug
}

/// `None` for an address such as `/?p=12`, whose path is not the page's own.
pub fn main_path(old: &OldPage) -> Option<String> {
    old.addresses.first().filter(|it| !it.contains('?')).map(|it| tidy(path_of(it)))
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
        let (site, folder) = (self.site, page.folder());
        let mut wished = slug_of(&page.old);
        if page.yields_to.is_some() {
            wished += "-old";
            page.draft.get_or_insert_with(|| "the site already has a page for it".into());
        } else if page.old.is_article && site.is_redirected("/blog") {
            page.draft.get_or_insert_with(|| "redirects.csv sends /blog elsewhere. Remove that row, and then the `draft` line".into());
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
        (page.file, page.address) = (format!("{folder}/{slug}.md"), address_of(folder, &slug));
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
            page.notes.push(format!(
                "another has the same title, so this one is `{}`. Give it one of its own",
                page.title
            ));
        } else if page.old.title.trim().is_empty() {
            page.notes
                .push(format!("it had no title, so it is called `{wished}`. Give it a better one"));
        }
        if page.old.is_article && page.old.date.is_none() && page.was_published() {
            page.notes.push("it had no date, so it has today's. Correct `date`".into());
        }
    }
}
