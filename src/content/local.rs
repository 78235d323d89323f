//! What a page for one town or service says differently, because its facts differ from the firm's.
//!
//! Text that many pages share is filled in again with that page's facts, so that a page has one
//! arrival time and one price, wherever they stand on it.

use super::blocks::Point;
use super::firm::jobs::JobPrice;
use super::firm::rates::Rate;
use super::values::span::Span;
use super::words::Sentence;
use serde::Serialize;
use std::collections::BTreeMap;

/// Each field is missing where the firm's holds.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Local {
    /// By key. An empty sentence is one that cannot be said here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<BTreeMap<String, Sentence>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tagline: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_choose: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jobs: Option<Vec<JobPrice>>,
    /// The only days on which the town is visited. 0 is Monday.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit_days: Option<Vec<usize>>,
    /// The only times at which it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit_times: Option<Vec<Span>>,
    /// Services' summaries by slug. An empty one cannot be said here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summaries: Option<BTreeMap<String, String>>,
}
