//! Addresses, reduced to what decides a page.

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;

pub type Query = BTreeMap<String, String>;

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Address {
    pub path: String,
    pub query: Query,
}

impl Address {
    pub fn of_path(path: &str) -> Self {
        Self { path: path.to_owned(), query: Query::new() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.path)?;
        if self.query.is_empty() {
            return Ok(());
        }
        let mut query = form_urlencoded::Serializer::new(String::new());
        write!(out, "?{}", query.extend_pairs(&self.query).finish())
    }
}

/// An address's path and query, without its fragment.
pub fn split(address: &str) -> (&str, &str) {
    let address = address.split('#').next().unwrap_or(address);
    address.split_once('?').unwrap_or((address, ""))
}

/// The first value of each of `params`, as the browser's `URLSearchParams` would give it.
/// Empty values and other parameters are dropped.
pub fn read_query(raw: &str, params: &[String]) -> Query {
    let mut query = Query::new();
    for (name, value) in form_urlencoded::parse(raw.as_bytes()) {
        if params.iter().any(|param| *param == name) {
            query.entry(name.into_owned()).or_insert_with(|| value.into_owned());
        }
    }
    query.retain(|_, value| !value.is_empty());
    query
}

/// One spelling for a path: decoded, in lower case, with no empty segment. Only ever used as a key.
pub fn tidy(path: &str) -> String {
    let decoded = percent_decode_str(path).decode_utf8_lossy().to_lowercase();
    let segments: Vec<&str> = decoded.split('/').filter(|segment| !segment.is_empty()).collect();
    format!("/{}", segments.join("/"))
}
