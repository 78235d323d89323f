//! What the bundle says about the site. React owns the routes, and Rust has no table of its own.

use super::address::Address;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};

/// Written by `ui/server/manifest.ts`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub pages: Vec<ListedPage>,
    /// The addresses of the JSON that client navigation loads.
    pub data: Vec<String>,
    pub redirects: BTreeMap<String, String>,
    /// Slugs that a fixed route already uses, by content folder.
    pub reserved: HashMap<String, Vec<String>>,
    pub stylesheet: String,
    /// The page for when nothing can be rendered.
    pub trouble_page: String,
}

#[derive(Deserialize)]
pub struct ListedPage {
    #[serde(flatten)]
    pub address: Address,
    /// The query parameters that the page reads.
    pub params: Vec<String>,
    pub indexable: bool,
}
