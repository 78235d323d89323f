//! Small blocks that several kinds of file hold.

use super::form;
use super::icon::ContentIcon;
use super::placeholders::Placeholders;
use super::read::Text;
use super::reader::{Reader, one_line};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Question.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FaqFields {
    /// Question.
    #[schemars(with = "form::Line")]
    question: Text,
    /// Answer.
    #[schemars(with = "form::Paragraph")]
    answer: Text,
}

#[derive(Clone, Serialize)]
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
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FaqFile {
    /// Questions and answers. Shown on the reviews page.
    #[serde(default)]
    pub faq: Vec<FaqFields>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PointFields {
    /// Title.
    #[schemars(with = "form::Line")]
    pub title: Text,
    /// Text.
    #[schemars(with = "form::Paragraph")]
    pub text: Text,
    /// Icon.
    #[serde(default)]
    pub icon: ContentIcon,
}

/// A trust badge, a reason to choose the firm, or a step of its process.
#[derive(Clone, PartialEq, Serialize)]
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

/// Those that these facts allow. A job in the shop, say, has no arrival time to quote.
pub fn refilled_points(typed: &[PointFields], facts: &Placeholders) -> Vec<Point> {
    let point = |PointFields { icon, title, text }: &PointFields| {
        Some(Point { icon: *icon, title: refilled(title, facts)?, text: refilled(text, facts)? })
    };
    typed.iter().filter_map(point).collect()
}

/// Text that has been read already, with another page's facts. `None` if one is missing.
pub fn refilled(typed: &Text, facts: &Placeholders) -> Option<String> {
    facts.try_fill(&one_line(typed.get_ref()))
}
