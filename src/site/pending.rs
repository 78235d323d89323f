//! What is not public yet: articles that wait for their day, the downloads that only they or
//! drafts link to, and the redirects that would name either.

use super::Site;
use super::address::{split, tidy};
use super::files::PublicFile;
use super::redirects::Redirect;
use crate::content::Loaded;
use crate::content::links::{Pointer, path_of};
use crate::content::message::{Part, msg};
use crate::content::problem::Fault;
use jiff::civil::Date;
use std::collections::HashMap;
use std::sync::Arc;

pub struct Article {
    /// Such as `blog/winter.md`.
    pub file: String,
    pub until: String,
    /// Its own page, and the lists that it would bring into being.
    paths: Vec<String>,
}

pub struct Pending {
    /// Soonest first.
    pub articles: Vec<Article>,
    pub files: Vec<Arc<PublicFile>>,
    pub redirects: Vec<Redirect>,
}

impl Pending {
    pub fn on(today: Date, loaded: &Loaded) -> Self {
        let articles = loaded.content.held_on(today).filter_map(|post| {
            let mut in_blog = loaded.entries.iter().filter(|entry| entry.folder == "blog");
            let file = in_blog.find(|entry| entry.slug == post.slug)?.path.clone();
            Some(Article { file, until: post.date.clone(), paths: post.paths() })
        });
        Self { articles: articles.collect(), files: Vec::new(), redirects: Vec::new() }
    }

    /// The first article to bring a page to the tidy `path`.
    pub fn at(&self, path: &str) -> Option<&Article> {
        self.articles.iter().find(|article| article.paths.iter().any(|own| own == path))
    }

    pub fn hides_as_long(&self, file: &str, target: &Article) -> bool {
        self.articles.iter().any(|article| article.file == file && article.until >= target.until)
    }
}

impl Site {
    /// Moves the downloads and redirects that must wait into `pending`.
    pub(super) fn withhold_pending(&mut self) {
        let is_public = self.linked_files();
        // A file that nothing links to is public, as its address may have been given out.
        let waits = |file: &PublicFile| is_public.get(&file.name) == Some(&false);
        self.pending.files = self.files.all().filter(|file| waits(file)).cloned().collect();
        self.pending.redirects = self.redirects.remove_if(|Redirect { to, .. }| {
            let (path, page) = (path_of(to), tidy(path_of(to)));
            let is_to_come =
                self.pending.at(&page).is_some() && !self.resources.contains_key(&page);
            is_to_come || self.files.get(path).is_some_and(|file| waits(file))
        });
        self.files.retain(|file| !waits(file));
    }

    /// Each file that the content links to, and whether any of those links is public today.
    fn linked_files(&self) -> HashMap<String, bool> {
        let Loaded { links, named_downloads, .. } = self.loaded();
        let local = links.iter().map(|link| (link.target.clone(), link.visibility));
        let mut is_public = HashMap::new();
        for (target, when) in local.chain(named_downloads.iter().cloned()) {
            if let Some(file) = self.file_at(&target) {
                *is_public.entry(file.name.clone()).or_default() |= when.includes(self.today);
            }
        }
        is_public
    }

    /// The file that a visitor who follows `link` ends at.
    fn file_at(&self, link: &str) -> Option<&Arc<PublicFile>> {
        let (path, query) = split(link);
        let end = match self.redirects.find(path, query) {
            Some(redirect) => redirect.to.clone(),
            None if self.resources.contains_key(&tidy(path)) => return None,
            None if tidy(path).starts_with("/files/") => path.to_owned(),
            None => self.wildcard_for(path)?.to,
        };
        self.files.get(path_of(&end)).or_else(|| self.files.meant_by(path_of(&end)))
    }
}

impl Article {
    pub fn not_yet(&self, pointer: Pointer, target: &str) -> Fault {
        let Self { file, until, .. } = self;
        pointer.fault(
            target,
            &format!("is not a page until {until}, the date of {file}"),
            msg!["does not appear until the date of the article ", Part::file(file)],
            "remove it until that day, or give the article an earlier date".into(),
        )
    }
}
