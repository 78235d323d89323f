//! Which files an export has, and their bytes. Nothing here writes or prints.

use super::limits::Limit;
use super::redirects;
use super::warning::Warning;
use crate::content::dated::Change;
use crate::error::Error;
use crate::render;
use crate::site::address::Address;
use crate::site::files::PublicFile;
use crate::site::headers::{self, IMMUTABLE};
use crate::site::resources::Resource;
use crate::site::{Site, listings};
use bytes::Bytes;
use jiff::civil::Date;
use std::collections::BTreeSet;

/// Without it, GitHub Pages drops `_data/`.
const NO_JEKYLL: &str = ".nojekyll";

/// What goes into one or more files.
pub enum Part<'a> {
    Resource(&'a str, &'a Resource),
    NotFound,
    Text(String),
}

pub struct Plan<'a> {
    pub parts: Vec<(Vec<String>, Part<'a>)>,
    /// The owner's `files/`.
    pub files: Vec<&'a PublicFile>,
    pub warnings: Vec<Warning>,
}

impl<'a> Plan<'a> {
    /// `is_taken` says whether the destination has something of its own under a name.
    pub fn of(site: &'a Site, is_taken: impl Fn(&str) -> bool) -> Self {
        let mut warnings = Vec::new();
        if let Some(name) = &site.loaded().content.verification_file {
            warnings.push(Warning::VerificationFile(name.clone()));
        }
        let mut parts = vec![
            (vec!["404.html".into()], Part::NotFound),
            (vec!["_headers".into()], Part::Text(headers(site, &mut warnings))),
            (vec!["_redirects".into()], Part::Text(redirects::text(site, &mut warnings))),
        ];
        if !is_taken(NO_JEKYLL) {
            parts.push((vec![NO_JEKYLL.into()], Part::Text(String::new())));
        }
        parts.extend(site.resources.iter().map(|(path, resource)| part(site, path, resource)));
        parts.sort_by(|a, b| a.0.cmp(&b.0));

        let mut plan = Self { parts, files: Vec::new(), warnings };
        let names = plan.names();
        for file in site.files.all() {
            // Owners have copied `files/` to their host by hand, so a name that is taken stops nothing.
            if names.contains(&file.name) || is_taken(&file.name) {
                plan.warnings.push(Warning::FileLeftOut(file.name.clone()));
            } else {
                plan.files.push(file);
            }
        }
        plan
    }

    pub fn names(&self) -> BTreeSet<String> {
        let made = self.parts.iter().flat_map(|(names, _)| names);
        made.chain(self.files.iter().map(|file| &file.name)).cloned().collect()
    }
}

/// The days on which an export goes out of date, soonest first.
pub fn next_changes(site: &Site) -> Vec<(Change, Date)> {
    let mut changes = Vec::from_iter(site.loaded().content.next_changes(site.today));
    changes.sort_by_key(|(_, day)| *day);
    changes
}

pub fn reason_to_export(change: &Change) -> &'static str {
    match change {
        Change::ClosureAnnounced => "to announce a closure",
        Change::NoticeStarts => "to show a notice",
        Change::ArticleAppears => "to publish an article",
        Change::ClosureEnds => "to remove a closure that has ended",
        Change::NoticeEnds => "to remove a notice that has ended",
        Change::AccreditationExpires => "to remove an accreditation that has expired",
    }
}

fn part<'a>(site: &Site, path: &'a str, resource: &'a Resource) -> (Vec<String>, Part<'a>) {
    let name = path.trim_start_matches('/');
    let names = match resource {
        Resource::Page(_) if name.is_empty() => vec!["index.html".into()],
        // CDNs serve `/about` from the first. Plain file servers need the second.
        Resource::Page(_) => vec![format!("{name}.html"), format!("{name}/index.html")],
        _ => vec![name.to_owned()],
    };
    let part = match path {
        // A static host ignores queries, so `?page=2` is no page of its own there.
        listings::SITEMAP => Part::Text(listings::sitemap(
            &site.base_url,
            site.pages.iter().filter(|page| page.address.query.is_empty()),
        )),
        _ => Part::Resource(path, resource),
    };
    (names, part)
}

/// `_headers`, in the form that Netlify and Cloudflare Pages read.
fn headers(site: &Site, warnings: &mut Vec<Warning>) -> String {
    let mut text = String::from("/*\n");
    for (name, value) in headers::security(&site.policies.of_all) {
        let line = format!("{name}: {}", value.to_str().unwrap_or_default());
        warnings.extend(Limit::HeaderLength.passed_by(name.as_str(), line.len()));
        text += &format!("  {line}\n");
    }
    let immutable = ["assets", "images", "_data"]
        .map(|folder| format!("/{folder}/*\n  cache-control: {IMMUTABLE}\n"));
    text + &immutable.concat()
}

pub async fn make(site: &Site, part: &Part<'_>) -> Result<Bytes, Error> {
    match part {
        Part::Text(text) => Ok(text.clone().into()),
        Part::NotFound => render(site, &site.not_found.general.address.path, 404).await,
        Part::Resource(path, Resource::Page(_) | Resource::Data(_)) => {
            render(site, path, 200).await
        }
        Part::Resource(_, Resource::Asset(stored) | Resource::Listing(stored)) => {
            Ok(stored.plain())
        }
        Part::Resource(path, Resource::Image(image)) => match image.make() {
            Ok(stored) => Ok(stored.plain()),
            Err(fault) => {
                Err(Error::Refused(format!("cannot make {path}: {}; {}", fault.cause, fault.fix)))
            }
        },
    }
}

async fn render(site: &Site, path: &str, expected: u16) -> Result<Bytes, Error> {
    match site.render_whole(Address::of_path(path)).await {
        Some((status, body)) if status == expected => Ok(body.into()),
        _ => Err(render::Error::Bundle(format!("{path} did not render")).into()),
    }
}
