//! The addresses that a document gives the site, and the redirects that lead to them.

use crate::content::folder::{File, Folder};
use crate::content::kind::{Kind, Page, REDIRECTS};
use crate::content::values::slug::slugify;
use crate::editor::parsed::Parsed;
use crate::editor::refusal::Refusal;
use crate::editor::service_pages::ServicePage;
use crate::site::address::tidy;
use serde_json::{Value, json};

/// The file that has this page's address, however its name is spelt.
pub fn file_of<'a>(page: &Page, folder: &'a Folder) -> Option<&'a String> {
    folder.files().keys().find(|file| Page::of(file).is_some_and(|it| it.address == page.address))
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

/// The redirects, which are empty if there is no such file.
pub fn redirects(folder: &Folder) -> Result<Parsed, Refusal> {
    Parsed::read(REDIRECTS, folder.files().get(REDIRECTS).unwrap_or(&File::from("")))
        .ok_or(Refusal::because("Your redirects cannot be read. Put them right first."))
}

/// Unless the address leads somewhere already.
pub fn add_redirect(rows: &mut Vec<Value>, from: String, to: String) {
    if !rows.iter().any(|row| row["from"].as_str().is_some_and(|it| tidy(it) == from)) {
        rows.push(json!({ "from": from, "to": to }));
    }
}

pub fn rows(redirects: &mut Parsed) -> &mut Vec<Value> {
    rows_of(&mut redirects.value)
}

pub fn rows_of(redirects: &mut Value) -> &mut Vec<Value> {
    let rows = &mut redirects["row"];
    if !rows.is_array() {
        *rows = json!([]);
    }
    rows.as_array_mut().expect("it has just been made one")
}

/// Whether a redirect only leads from a deleted page of this address to its list.
pub fn stands_in(row: &Value, page: &Page) -> bool {
    let from = tidy(row["from"].as_str().unwrap_or_default());
    let is_under = from
        .strip_prefix(&page.address)
        .is_some_and(|rest| rest.is_empty() || (page.kind == Kind::City && rest.starts_with('/')));
    let own = ServicePage::at(&from).filter(|it| it.belongs_to(page));
    let is_to_list = row["to"] == page.list() || row["to"] == "/";
    (is_under && is_to_list)
        || own.is_some_and(|it| is_to_list || row["to"] == it.service_address())
}
