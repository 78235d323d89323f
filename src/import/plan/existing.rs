//! What the site has before the import.

use super::record::{Record, mark, mark_in};
use crate::content::collection::address_of;
use crate::content::document;
use crate::content::folder::{Changes, Folder};
use crate::content::kind::Kind;
use crate::content::message::Message;
use crate::content::problem::Problems;
use crate::content::read::decode::decode;
use crate::error::Error;
use crate::render::ONE_WORKER;
use crate::site::address::tidy;
use crate::site::redirects::Key;
use crate::site::resources::Resource;
use crate::site::{Site, Source};
use jiff::civil::Date;
use std::collections::{BTreeMap, HashMap, HashSet};

pub struct Existing {
    pub base_url: String,
    pub is_live: bool,
    pub today: Date,
    /// Each page and file as the site spells it, by its tidy path.
    pub answers: BTreeMap<String, String>,
    /// Where each redirect ends.
    pub redirects: BTreeMap<Key, String>,
    pub row_count: usize,
    /// The addresses that routes keep, whether or not they have a page yet.
    pub reserved: HashSet<String>,
    /// By the address that each has or would have.
    pub files: BTreeMap<String, OwnFile>,
    /// In lower case, after their folder.
    pub titles: HashSet<(String, String)>,
    /// The slug and name of each blog category.
    pub categories: Vec<(String, String)>,
    problems: Problems,
}

pub struct OwnFile {
    pub name: String,
    pub is_draft: bool,
    /// Set if an import wrote it.
    pub mark: Option<String>,
}

impl Existing {
    /// Fails with the folder's problems if it does not load. What only the go-live list
    /// blocks, such as a starter's name, is no reason to refuse.
    pub fn of(folder: &Folder, source: &Source) -> Result<Self, Error> {
        let (site, problems) = match Site::outline(folder.clone(), source, ONE_WORKER) {
            Err(Error::Content(_)) if loads_as_sample(folder, source) => {
                Site::even_if_unfit(folder.clone(), source, ONE_WORKER)?
            }
            outline => outline?,
        };
        let loaded = site.loaded();
        let pages = site.resources.iter().filter(|(path, resource)| {
            matches!(resource, Resource::Page(_) | Resource::Listing(_))
                || *path == crate::site::FAVICON_PATH
        });
        let downloads = site.files.all().chain(&site.pending.files).map(|file| file.address());
        let answers = pages.map(|(path, _)| path.clone()).chain(downloads);
        let redirects = site
            .redirects
            .plain()
            .chain(site.redirects.wildcards().map(|(_, it)| it))
            .chain(&site.pending.redirects);
        let reserved = site
            .reserved
            .iter()
            .flat_map(|(folder, slugs)| slugs.iter().map(|slug| address_of(folder, slug)));
        let files = loaded.entries.iter().map(|entry| {
            let text = entry.file.bytes().ok().and_then(|bytes| decode(&bytes).ok());
            let file = OwnFile {
                name: entry.path.clone(),
                is_draft: loaded.drafts.contains_key(&entry.address()),
                mark: text.as_deref().and_then(mark_in).map(str::to_owned),
            };
            (entry.address(), file)
        });
        let categories = loaded.content.blog_categories.iter();
        Ok(Self {
            base_url: site.base_url.clone(),
            is_live: site.is_live,
            today: source.clock.now().date(),
            answers: answers.map(|address| (tidy(&address), address)).collect(),
            redirects: redirects.map(|it| (Key::of(&it.from), it.to.clone())).collect(),
            row_count: loaded.redirects.len(),
            reserved: reserved.collect(),
            files: files.collect(),
            titles: loaded.titles.all().cloned().collect(),
            categories: categories.map(|it| (it.slug.clone(), it.name.clone())).collect(),
            problems,
        })
    }

    /// The address of each file, by its name and by any mark.
    pub fn addresses_of_files(&self) -> HashMap<&str, &str> {
        let names = self.files.iter().map(|(address, file)| (file.name.as_str(), address.as_str()));
        let marks = self
            .files
            .iter()
            .filter_map(|(address, file)| Some((file.mark.as_deref()?, address.as_str())));
        names.chain(marks).collect()
    }

    /// The address and file that an earlier import gave an item. `addresses` is `addresses_of_files`.
    pub fn imported<'a>(
        &'a self,
        id: &str,
        record: &Record,
        addresses: &HashMap<&str, &'a str>,
    ) -> Option<(&'a str, &'a OwnFile)> {
        let recorded = record.file_of(id).and_then(|file| addresses.get(file));
        let address = *recorded.or_else(|| addresses.get(mark(id).as_str()))?;
        Some((address, &self.files[address]))
    }

    pub fn is_redirected(&self, address: &str) -> bool {
        self.redirects.contains_key(&Key::of(address))
    }

    /// The file and cause of all that already fails `check`, and how often.
    pub fn findings(&self) -> BTreeMap<(&str, &Message), usize> {
        let mut counts = BTreeMap::new();
        for (place, _, fault) in self.problems.iter().filter(|it| it.1.fails_check()) {
            *counts.entry((place.file.as_str(), &fault.cause)).or_default() += 1;
        }
        counts
    }
}

fn loads_as_sample(folder: &Folder, source: &Source) -> bool {
    let name = Kind::Settings.path();
    let as_sample = || {
        let old = folder.files().get(name)?.bytes().ok()?;
        let mut settings = document::read(Kind::Settings, &old).ok()?;
        *settings.get_mut("mode")? = "sample".into();
        let new = document::write(Kind::Settings, &old, &settings).ok()?;
        Some(folder.clone().overlaid(Changes::from([(name.into(), Some(new.into()))])))
    };
    as_sample().is_some_and(|folder| Site::outline(folder, source, ONE_WORKER).is_ok())
}
