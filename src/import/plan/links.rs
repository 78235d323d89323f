//! A page's text, with its links and pictures pointed at their new places.

use super::addresses::Addresses;
use super::page::Page;
use super::pictures::{Pictures, is_document};
use crate::content::links::path_of;
use crate::content::values::slug::slugify;
use crate::import::report::MISSING;
use crate::import::text::{self, Converted, Targets};
use percent_encoding::percent_decode_str;
use std::collections::{BTreeMap, BTreeSet};
use url::Url;

pub struct Text {
    pub converted: Converted,
    pub image: Option<String>,
    pub leads: Leads,
}

impl Text {
    /// A body for a page whose pictures were all that it had.
    pub fn naming_pictures(&self) -> Option<String> {
        let line = |(src, name): (&String, &Option<String>)| {
            let file = path_of(src).rsplit('/').next().unwrap_or_default();
            let is_plain = |c: &char| c.is_ascii_alphanumeric() || "-_.%".contains(*c);
            let file: String = file.chars().filter(is_plain).take(100).collect();
            let label = if name.is_some() { "Picture" } else { "Missing picture" };
            format!("{label}: `{}`", if file.is_empty() { "no name" } else { &file })
        };
        let lines = Vec::from_iter(self.leads.pictures.iter().map(line));
        (!lines.is_empty()).then(|| lines.join("\n\n"))
    }
}

/// What a page's links and pictures came to.
#[derive(Default)]
pub struct Leads {
    pub links: BTreeMap<String, Option<String>>,
    pictures: BTreeMap<String, Option<String>>,
    /// The pictures and documents that it uses, by their paths in the content folder.
    pub files: BTreeSet<String>,
    /// The new address of each document, by its old one.
    pub documents: BTreeMap<String, String>,
    /// Whether the old site's uploads could add to it.
    pub lacks_files: bool,
    pub notes: BTreeSet<String>,
}

/// Makes `page.text`. Converting is slow, so it is done again only if something leads elsewhere.
pub fn write(
    page: &mut Page,
    addresses: &Addresses,
    pictures: &mut Pictures,
    refused: &BTreeMap<String, String>,
) -> Result<(), String> {
    let earlier = page.text.take();
    let site = &addresses.old_site.url;
    let base = page.old.addresses.first().and_then(|it| site.join(it).ok()).unwrap_or(site.clone());
    let mut linker = Linker { page, base, addresses, pictures, refused, leads: Leads::default() };
    let kept = earlier.filter(|Text { leads, .. }| {
        leads.links.iter().all(|(href, to)| linker.link(href) == *to)
            && leads.pictures.iter().all(|(src, name)| linker.picture(src) == *name)
    });
    let converted = match kept {
        Some(text) => text.converted,
        None => text::convert(&page.old.body, &mut linker)?,
    };
    let image = page.old.image.as_ref().filter(|_| page.old.is_article);
    let image = image.and_then(|image| linker.picture(&image.src));
    page.text = Some(Text { converted, image, leads: linker.leads });
    Ok(())
}

struct Linker<'a, 'b> {
    page: &'a Page,
    base: Url,
    addresses: &'a Addresses<'a>,
    pictures: &'a mut Pictures<'b>,
    /// Why `check` would not have each of these files.
    refused: &'a BTreeMap<String, String>,
    leads: Leads,
}

impl Targets for Linker<'_, '_> {
    fn link(&mut self, href: &str) -> Option<String> {
        let to = self.follow(href).unwrap_or_else(|why| {
            let note = format!("the link to {href} is now plain words, as {why}");
            self.leads.notes.insert(note);
            None
        });
        self.leads.links.insert(href.into(), to.clone());
        to
    }

    fn picture(&mut self, src: &str) -> Option<String> {
        let found = self.pictures.picture(src, &self.page.old.folder).and_then(|name| {
            self.refused.get(&format!("images/{name}")).cloned().map_or(Ok(name), Err)
        });
        match &found {
            Ok(name) => drop(self.leads.files.insert(format!("images/{name}"))),
            Err(why) => {
                let src = super::page_file::shortened(src, 150);
                self.leads.notes.insert(format!("the picture {src}{MISSING}{why}"));
                self.leads.lacks_files = true;
            }
        }
        self.leads.pictures.insert(src.into(), found.clone().ok());
        found.ok()
    }
}

impl Linker<'_, '_> {
    /// Fails with the reason, if the owner should know that the link has gone.
    fn follow(&mut self, href: &str) -> Result<Option<String>, String> {
        let url = self.base.join(href).map_err(|_| "it is not an address")?;
        let fragment =
            url.fragment().map(|it| slugify(&percent_decode_str(it).decode_utf8_lossy()));
        let fragment = fragment.filter(|it| !it.is_empty() && !self.was_refused(&format!("#{it}")));
        if href.starts_with('#') {
            return Ok(fragment.map(|it| format!("#{it}")));
        }
        let Some(old) = self.addresses.old_site.local(&url) else { return Ok(Some(url.into())) };
        let Some(to) = self.addresses.lead(&old).or_else(|| self.by_file_name(&old)) else {
            return self.document(href, old);
        };
        let may_wait = self.page.draft.is_some() && self.addresses.waiting.contains(&to);
        if !self.addresses.is_open(&to) && !may_wait {
            return Err(format!("{to} is not published. Link to it again once it is"));
        }
        if self.was_refused(&to) {
            return Err(format!("{to} is not a page of this site"));
        }
        Ok(Some(match fragment.filter(|_| !to.contains('#')) {
            Some(fragment) => format!("{to}#{fragment}"),
            None => to,
        }))
    }

    fn was_refused(&self, target: &str) -> bool {
        self.page.link_faults.iter().any(|cause| cause.contains(&format!("`{target}`")))
    }

    /// Markdown files may link to each other by name.
    fn by_file_name(&self, old: &str) -> Option<String> {
        let path = path_of(old).strip_suffix(".md")?.trim_end_matches("/index");
        let slug = path.rsplit('/').next()?;
        [path.to_owned(), format!("/blog/{slug}"), format!("/{slug}")]
            .iter()
            .find_map(|it| self.addresses.lead(it))
    }

    fn document(&mut self, href: &str, old: String) -> Result<Option<String>, String> {
        let kind = mime_guess::from_path(path_of(&old)).first();
        if kind.as_ref().is_some_and(|kind| kind.type_() == "image") {
            return Err("it led to a picture. Add that to the page if it matters".into());
        }
        if kind.is_none_or(|kind| {
            kind.subtype().as_str().contains("html") || kind.subtype().as_str().contains("php")
        }) {
            return Err(
                "that address has no place on the new site. Link to another page, or reword it"
                    .into(),
            );
        }
        if !is_document(href) {
            return Err(
                "only documents are brought. If it matters, put it in files/ and link to it".into(),
            );
        }
        if !self.page.was_published() {
            return Err(
                "this is a draft, so its file may be private. To publish it with the page, put it in files/ and link to it"
                    .into(),
            );
        }
        let to = self.pictures.download(href, &self.page.old.folder);
        let file =
            to.as_ref().map(|to| percent_decode_str(&to[1..]).decode_utf8_lossy().into_owned());
        let Some((to, file)) = to.zip(file).filter(|(_, file)| !self.refused.contains_key(file))
        else {
            self.leads.lacks_files = true;
            return Err("the file was not brought. Import again with --uploads, or put it in files/ and link to it".into());
        };
        self.leads.files.insert(file);
        self.leads.documents.insert(path_of(&old).into(), to.clone());
        Ok(Some(to))
    }
}
