//! The parts of a service's page that its pages for towns show too, each with its own facts.

use crate::content::blocks::{Point, PointFields, refilled, refilled_points};
use crate::content::placeholders::Placeholders;
use crate::content::read::Text;
use crate::content::wording::Templates;
use serde::Serialize;

pub struct TypedText {
    pub call_to_action: Option<Text>,
    pub features: Vec<Text>,
    pub what_to_do_now: Vec<Text>,
    pub steps: Vec<PointFields>,
    pub has_usual_steps: bool,
    pub has_usual_features: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ServiceText {
    call_to_action: Option<String>,
    features: Vec<String>,
    what_to_do_now: Vec<String>,
    process: Vec<Point>,
}

impl TypedText {
    pub fn filled(&self, facts: &Placeholders, usual: &Templates) -> ServiceText {
        let all = |typed: &[Text]| typed.iter().filter_map(|it| refilled(it, facts)).collect();
        let features =
            if self.has_usual_features { &usual.default_features } else { &self.features };
        let steps = if self.has_usual_steps { &usual.process } else { &self.steps };
        ServiceText {
            call_to_action: self.call_to_action.as_ref().and_then(|it| refilled(it, facts)),
            features: all(features),
            what_to_do_now: all(&self.what_to_do_now),
            process: refilled_points(steps, facts),
        }
    }
}
