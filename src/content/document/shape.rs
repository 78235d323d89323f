//! What the schema says about one field: the order of its parts, and whether it is more than text.

use super::change::Step;
use crate::content::kind::Kind;
use crate::content::schema;
use serde_json::{Map, Value};

#[derive(Clone, Copy)]
pub struct Shape(&'static Value);

impl Shape {
    pub fn of(kind: Kind) -> Self {
        Self(schema::all().get(&kind).unwrap_or(&Value::Null))
    }

    pub fn child(self, step: Step) -> Self {
        match step {
            Step::Key(key) => Self(&self.0["properties"][key]),
            Step::Index(_) => Self(&self.0["items"]),
        }
    }

    pub fn at(self, path: &[Step]) -> Self {
        path.iter().fold(self, |shape, step| shape.child(*step))
    }

    pub fn is_unknown(self) -> bool {
        self.0.is_null()
    }

    /// Loading takes nothing else for it, where a price may be a number or text.
    pub fn is_only_number(self) -> bool {
        self.0["type"] == "number" || self.0["type"] == "integer"
    }

    pub fn takes_number(self) -> bool {
        self.is_only_number() || self.0["x-widget"] == "money" || self.0["x-widget"] == "number"
    }

    pub fn takes_date(self) -> bool {
        self.0["x-widget"] == "date" || self.0["x-widget"] == "day"
    }

    /// Where a field stands among the others on a form. Unknown ones come last.
    pub fn rank(self, key: &str) -> usize {
        let mut keys = self.0["properties"].as_object().into_iter().flat_map(Map::keys);
        keys.position(|other| other == key).unwrap_or(usize::MAX)
    }

    pub fn in_order(self, fields: &Map<String, Value>) -> Vec<(&String, &Value)> {
        let mut fields = Vec::from_iter(fields);
        fields.sort_by_key(|(key, _)| self.rank(key));
        fields
    }
}
