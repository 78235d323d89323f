//! The addresses that a document gives the site, and the redirects that lead to them.

use super::Open;
use crate::content::collection::address_of;
use crate::content::folder::Folder;
use crate::content::kind::Kind;
use crate::content::redirects;
use crate::content::values::{date, slug::slugify};
use crate::editor::refusal::Refusal;
use jiff::civil::Date;
use serde_json::{Value, json};

/// A service, town, article or page.
pub struct Page {
    pub kind: Kind,
    pub folder: String,
    pub slug: String,
    /// The list that it is in, or the home page.
    pub list: String,
    pub address: String,
}

impl Page {
    pub fn of(file: &str) -> Option<Self> {
        let (kind, (folder, name)) = (Kind::of(file)?, file.split_once('/')?);
        let slug = slugify(name.rsplit_once('.')?.0);
        let list = if kind == Kind::Page { "/".into() } else { format!("/{folder}") };
        let address = address_of(folder, &slug);
        Some(Self { kind, folder: folder.into(), slug, list, address })
    }

    /// The file that has this address, however its name is spelt.
    pub fn file_in<'a>(&self, folder: &'a Folder) -> Option<&'a String> {
        let is_it = |file: &&String| Self::of(file).is_some_and(|it| it.address == self.address);
        folder.files().keys().find(is_it)
    }
}

/// What follows a page's address in each address that it has: nothing, and then each suburb.
pub fn endings(page: &Value) -> Vec<String> {
    let suburbs = page["suburb"].as_array().into_iter().flatten().map(suburb_ending);
    std::iter::once(String::new()).chain(suburbs).collect()
}

pub fn suburb_ending(suburb: &Value) -> String {
    let slug = suburb["slug"].as_str().filter(|slug| !slug.trim().is_empty());
    format!("/{}", slugify(slug.or(suburb["name"].as_str()).unwrap_or_default()))
}

/// Neither hidden nor dated ahead.
pub fn is_shown(page: &Value, today: Date) -> bool {
    let date = page["date"].as_str().and_then(|typed| date::parse(typed).ok());
    page["draft"] != true && date.is_none_or(|date| date <= today)
}

/// The redirects, which are empty if there is no such file.
pub fn redirects(folder: &Folder) -> Result<Open, Refusal> {
    if !folder.files().contains_key(redirects::FILE) {
        let (file, value) = (redirects::FILE.into(), json!({ "row": [] }));
        return Ok(Open { file, kind: Kind::Redirects, bytes: Default::default(), value });
    }
    Open::of(redirects::FILE, folder)
        .ok_or(Refusal::because("Your redirects cannot be read. Put them right first."))
}

pub fn rows(redirects: &mut Open) -> &mut Vec<Value> {
    let rows = &mut redirects.value["row"];
    if !rows.is_array() {
        *rows = json!([]);
    }
    rows.as_array_mut().expect("it has just been made one")
}
