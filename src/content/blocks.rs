//! Small blocks that several kinds of file hold.

use super::icon::ContentIcon;
use super::read::Text;
use super::reader::Reader;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FaqFields {
    question: Text,
    answer: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Faq {
    question: String,
    answer: String,
}

pub fn faqs(reader: &mut Reader, fields: &[FaqFields]) -> Vec<Faq> {
    let read = |faq: &FaqFields| Faq {
        question: reader.text(&faq.question),
        answer: reader.text(&faq.answer),
    };
    fields.iter().map(read).collect()
}

/// `faqs.toml`
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FaqFile {
    #[serde(default)]
    pub faq: Vec<FaqFields>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointFields {
    #[serde(default)]
    pub icon: ContentIcon,
    pub title: Text,
    pub text: Text,
}

/// A trust badge, a reason to choose the firm, or a step of its process.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    pub icon: ContentIcon,
    pub title: String,
    pub text: String,
}

pub fn points(reader: &mut Reader, fields: &[PointFields]) -> Vec<Point> {
    let read = |point: &PointFields| Point {
        icon: point.icon,
        title: reader.text(&point.title),
        text: reader.text(&point.text),
    };
    fields.iter().map(read).collect()
}
