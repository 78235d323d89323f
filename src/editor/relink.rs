//! Keeps everything that led to an old address working: links are mended, and redirects added.

use super::edits::Edit;
use super::mentions::{Mention, Target};
use super::pages::{self, rows_of};
use super::parsed::{Parsed, each_text};
use super::service_pages::ServicePage;
use crate::content::folder::{Changes, File, Folder};
use crate::content::kind::{Kind, Page, REDIRECTS};
use crate::content::markdown::{SYNTAX, headings::Headings};
use crate::content::read::encoding::text_of;
use crate::site::address::tidy;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde_json::{Value, json};
use similar::{Algorithm, capture_diff_slices};

pub struct Address {
    pub path: String,
    pub target: Target,
    /// What follows the path in each page that it has. For the old address, only those that
    /// visitors could see and still can: a redirect to a hidden page would stop the site from loading.
    pub endings: Vec<String>,
}

/// A heading that was reworded, with its id before and after.
struct Heading {
    file: String,
    page: Target,
    ids: [String; 2],
}

/// Each pair has the old first.
#[derive(Default)]
pub struct Relinks {
    addresses: Vec<[Address; 2]>,
    files: Vec<[String; 2]>,
    headings: Vec<Heading>,
    /// Services' pages for towns, by their old slugs: those that need a redirect, and those that there are now.
    service_pages: [Vec<ServicePage>; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Forward,
    Back,
}

impl Way {
    fn ends<T>(self, [old, new]: &[T; 2]) -> (&T, &T) {
        if self == Self::Forward { (old, new) } else { (new, old) }
    }
}

impl Relinks {
    pub fn of(old: Address, new: Address) -> Self {
        Self { addresses: vec![[old, new]], ..Self::default() }
    }

    /// For links alone: it adds no redirect.
    pub fn of_moves<'a>(
        moves: impl Iterator<Item = (&'a String, &'a String)>,
        site: &Folder,
    ) -> Self {
        let mut relinks = Self::default();
        moves.for_each(|(old, new)| relinks.add_page([old, new], Default::default(), site));
        relinks
    }

    pub fn add_page(&mut self, files: [&String; 2], [seen, now]: [Vec<String>; 2], site: &Folder) {
        let address = |file: &str, endings| {
            Some(Address {
                path: Page::of(file)?.address,
                target: Target::of_file(file, site),
                endings,
            })
        };
        self.addresses
            .extend(address(files[0], seen).zip(address(files[1], now)).map(<[_; 2]>::from));
        self.files.push(files.map(String::clone));
    }

    pub fn add_service_pages(&mut self, seen: Vec<ServicePage>, now: Vec<ServicePage>) {
        self.service_pages[0].extend(seen);
        self.service_pages[1].extend(now);
    }

    /// Its service and its town may both have moved.
    fn moved(&self, page: &ServicePage) -> ServicePage {
        let mut moved = page.clone();
        for [old, new] in &self.files {
            match Page::of(old).filter(|old| page.belongs_to(old)).and(Page::of(new)) {
                Some(new) if new.kind == Kind::Service => moved.service = new.slug,
                Some(new) => moved.town = new.slug,
                None => {}
            }
        }
        moved
    }

    fn redirect_service_pages(&self, rows: &mut Vec<Value>) {
        let [seen, now] = &self.service_pages;
        let taken = Vec::from_iter(now.iter().map(|page| self.moved(page).address()));
        rows.retain(|row| !taken.contains(&tidy(row["from"].as_str().unwrap_or_default())));
        // A link to a page that has gone is mended too, and must still lead somewhere.
        for row in rows.clone() {
            let [from, to] = ["from", "to"].map(|key| row[key].as_str().unwrap_or_default());
            let moved = ServicePage::at(&tidy(from)).map(|page| self.moved(&page).address());
            if let Some(moved) = moved.filter(|it| !taken.contains(it) && *it != tidy(to)) {
                pages::add_redirect(rows, moved, to.into());
            }
        }
        for page in seen {
            let new = self.moved(page);
            let to = if now.contains(page) { new.address() } else { new.service_address() };
            pages::add_redirect(rows, page.address(), to);
        }
    }

    /// Each heading that an edit of a page's text puts in the place of one other.
    pub fn add_headings(&mut self, file: &str, edit: &Edit, site: &Folder) {
        let (Some(Value::String(old)), Some(Value::String(new))) = (&edit.before, &edit.after)
        else {
            return;
        };
        if edit.path != ["body"] {
            return;
        }
        let (old, new) = (heading_ids(old), heading_ids(new));
        let steps = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
        for step in steps.filter(|step| step.old_range().len() == step.new_range().len()) {
            for (from, to) in old[step.old_range()].iter().zip(&new[step.new_range()]) {
                if !new.contains(from) && !old.contains(to) {
                    let ids = [from.clone(), to.clone()];
                    self.headings.push(Heading {
                        file: file.into(),
                        page: Target::of_file(file, site),
                        ids,
                    });
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.addresses.is_empty() && self.headings.is_empty()
    }

    pub fn moves(&self, file: &str) -> bool {
        self.files.iter().any(|[old, _]| old == file)
    }

    /// Where a file is afterwards.
    pub fn file(&self, file: &str) -> String {
        self.files.iter().find(|[old, _]| old == file).map_or(file, |[_, new]| new).into()
    }

    /// The documents that this alters, under their old names. One that cannot be written stays as it is.
    pub fn changes(&self, folder: &Folder) -> Changes {
        let slugs = self.addresses.iter().filter_map(|[old, _]| old.path.rsplit('/').next());
        let clues = Vec::from_iter(slugs.chain(self.headings.iter().map(|it| it.ids[0].as_str())));
        // Far quicker than reading every document as one.
        let may_link = |(name, file): &(&String, &File)| {
            let text = || text_of(&file.bytes().unwrap_or_default()).to_lowercase();
            Kind::of(name).is_some_and(|it| !matches!(it, Kind::Reviews | Kind::Redirects))
                && Some(text()).is_some_and(|text| clues.iter().any(|clue| text.contains(clue)))
        };
        let documents =
            folder.files().iter().filter(may_link).filter_map(|(name, it)| Parsed::read(name, it));
        let mend = |mut document: Parsed| {
            let has_changed = self.forward_in_document(&document.file, &mut document.value);
            has_changed.then(|| document.written().ok())?
        };
        documents.chain(pages::redirects(folder)).filter_map(mend).flatten().collect()
    }

    /// Whether it had anything to mend.
    pub fn forward_in_document(&self, file: &str, value: &mut Value) -> bool {
        let mut has_changed = self.mend(file, value, Way::Forward);
        if file == REDIRECTS && !self.addresses.is_empty() {
            let (rows, before) = (rows_of(value), &mut Vec::new());
            before.clone_from(rows);
            self.addresses.iter().for_each(|[old, new]| redirect(rows, old, new));
            self.redirect_service_pages(rows);
            has_changed |= rows != before;
        }
        has_changed
    }

    pub fn back_in_file(&self, name: &str, file: File) -> File {
        let mended = |mut document: Parsed| {
            self.mend(name, &mut document.value, Way::Back)
                .then(|| document.written().ok()?.remove(name)?)?
        };
        (!self.is_empty())
            .then(|| Parsed::read(name, &file))
            .flatten()
            .and_then(mended)
            .unwrap_or(file)
    }

    pub fn forward_in_edit(&self, file: &str, edit: Edit) -> Edit {
        self.mend_edit(file, edit, Way::Forward)
    }

    pub fn back_in_edit(&self, file: &str, edit: Edit) -> Edit {
        self.mend_edit(file, edit, Way::Back)
    }

    fn mend_edit(&self, file: &str, mut edit: Edit, way: Way) -> Edit {
        let Some(key) = edit.path.last().filter(|_| !self.is_empty()) else { return edit };
        for value in [&mut edit.before, &mut edit.after].into_iter().flatten() {
            // Its key says whether it is a link.
            let mut field = json!({ key: value.take() });
            self.mend(file, &mut field, way);
            *value = field[key].take();
        }
        edit
    }

    fn mend(&self, file: &str, value: &mut Value, way: Way) -> bool {
        let Some(kind) = Kind::of(file).filter(|it| *it != Kind::Reviews && !self.is_empty())
        else {
            return false;
        };
        let mut has_changed = false;
        each_text(value, &mut |_, key, text| {
            let before = text.clone();
            // A heading's page is known by its old address.
            let headings = |text: &mut String| {
                self.headings.iter().for_each(|it| it.mend(file, kind, key, text, way));
            };
            if way == Way::Forward {
                headings(text);
            }
            self.addresses.iter().for_each(|pair| mend_address(way.ends(pair), kind, key, text));
            if way == Way::Back {
                headings(text);
            }
            has_changed |= *text != before;
        });
        has_changed
    }
}

fn mend_address((old, new): (&Address, &Address), kind: Kind, key: &str, text: &mut String) {
    let (_, slug) = new.path.rsplit_once('/').unwrap_or_default();
    // From the end, so that the earlier ones stay where they were found.
    for mention in old.target.find(kind, key, text).into_iter().rev() {
        match mention {
            Mention::Id => slug.clone_into(text),
            Mention::Address(at) => text.replace_range(at, &new.path),
            Mention::Slug(at) => text.replace_range(at, slug),
            Mention::Other => {}
        }
    }
}

impl Heading {
    fn mend(&self, file: &str, kind: Kind, key: &str, text: &mut String, way: Way) {
        let (old, new) = way.ends(&self.ids);
        for mention in self.page.find(kind, key, text).into_iter().rev() {
            if let Mention::Address(at) = mention
                && let Some(rest) =
                    text[at.end..].strip_prefix('#').and_then(|it| it.strip_prefix(old))
                && !rest.starts_with(|it: char| it.is_alphanumeric() || it == '-')
            {
                text.replace_range(at.end + 1..at.end + 1 + old.len(), new);
            }
        }
        if file == self.file {
            *text = text.replace(&format!("](#{old})"), &format!("](#{new})"));
        }
    }
}

fn heading_ids(markdown: &str) -> Vec<String> {
    let (mut headings, mut ids, mut words) = (Headings::default(), Vec::new(), String::new());
    for event in Parser::new_ext(markdown, SYNTAX) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => ids.push(headings.add(&words)),
            _ => {}
        }
    }
    ids
}

fn redirect(rows: &mut Vec<Value>, old: &Address, new: &Address) {
    rows.retain(|row| {
        let from = row["from"].as_str().unwrap_or_default();
        let ending = new.target.address_in(from).map(|at| tidy(&from[at.end..]));
        !ending.is_some_and(|ending| new.endings.iter().any(|it| tidy(it) == ending))
    });
    for ending in &old.endings {
        let from = format!("{}{ending}", old.path);
        let to = format!("{}{}", new.path, if new.endings.contains(ending) { ending } else { "" });
        pages::add_redirect(rows, from, to);
    }
}
