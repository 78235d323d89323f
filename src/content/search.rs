//! The owner's own words for a page's entry in search results.

use super::read::Text;
use super::reader::Reader;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Search {
    title: Option<String>,
    description: Option<String>,
}

pub fn read(reader: &mut Reader, title: &Option<Text>, description: &Option<Text>) -> Search {
    Search { title: reader.optional_text(title), description: reader.optional_text(description) }
}
