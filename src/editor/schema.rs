//! Each kind of file's JSON Schema, from the types that loading reads it into.

use super::api::Kind;
use serde_json::Value;
use std::collections::BTreeMap;

pub fn all() -> &'static BTreeMap<Kind, Value> {
    static NONE: BTreeMap<Kind, Value> = BTreeMap::new();
    &NONE
}
