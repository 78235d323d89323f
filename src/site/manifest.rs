//! What the bundle says about the site. React owns the routes, and Rust has no table of its own.

use super::address::Address;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub pages: Vec<ListedPage>,
    /// The addresses of the JSON that client navigation loads.
    pub data: Vec<String>,
    pub redirects: BTreeMap<String, String>,
    /// Slugs that a fixed route already uses, by content folder.
    pub reserved: HashMap<String, Vec<String>>,
    /// The inline styles of every page.
    pub shared_styles: Vec<String>,
    /// Each set of styles that some pages have as well.
    pub page_styles: Vec<String>,
    /// The page for when nothing can be rendered, with `CAUSE_MARKER` in it.
    pub error_page: String,
    /// One of these must have the pattern `*`.
    pub not_found: Vec<NotFoundRule>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedPage {
    #[serde(flatten)]
    pub address: Address,
    /// The query parameters that the page reads.
    pub params: Vec<String>,
    pub indexable: bool,
    /// Its place in `page_styles`.
    pub styles: Option<usize>,
    /// The day of its last change, where the content gives one.
    pub last_modified: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotFoundRule {
    /// A React Router pattern of fixed segments, parameters and a final `*`.
    pub pattern: String,
    /// An address that renders, with status 404, the page for every unknown address that fits.
    pub path: String,
}
