//! Lets the owner see a page that visitors cannot: one that is hidden, dated ahead or half written.

use crate::content::document;
use crate::content::folder::{Changes, Folder};
use crate::content::kind::Kind;
use crate::content::problem::Problems;
use crate::content::values::date;
use crate::editor::api::Overview;
use crate::editor::workspace::value_in;

const STAND_IN: &str = "…";

/// What is published of each file that is kept for later and has a mistake.
pub fn stand_ins(later: &[String], problems: &Problems, published: &Folder) -> Changes {
    let files = later.iter().filter(|file| problems.has_error_in(file));
    files.map(|file| (file.clone(), published.files().get(file).cloned())).collect()
}

/// The draft with that page altered so as to show. `None` if there is nothing to alter.
pub fn fit_to_show(file: &str, draft: &Folder, overview: &Overview) -> Option<Folder> {
    let kind = Kind::of(file)?;
    let first = |choices: &str| Some(overview.choices.get(choices)?.first()?.value.as_str());
    let (text, today) = (Some(STAND_IN), Some(overview.today.as_str()));
    let needed: &[_] = match kind {
        Kind::Article => &[
            ("title", text),
            ("excerpt", text),
            ("body", text),
            ("date", today),
            ("category", first("blogCategory")),
        ],
        Kind::Page => &[("title", text), ("description", text), ("body", text)],
        Kind::Service => {
            &[("title", text), ("description", text), ("category", first("serviceCategory"))]
        }
        Kind::City => &[("name", text), ("description", text)],
        _ => return None,
    };
    let typed = value_in(draft, file)?;
    let mut value = typed.clone();
    let fields = value.as_object_mut()?;
    fields.retain(|name, value| name != "draft" || value != true);
    let day = typed["date"].as_str().and_then(|typed| date::parse(typed).ok());
    if day.is_some_and(|day| day.to_string() > overview.today) {
        fields.remove("date");
    }
    for (name, stand_in) in needed {
        let is_blank =
            |value: &serde_json::Value| value.as_str().is_some_and(|it| it.trim().is_empty());
        // A gallery needs no text.
        let is_needed = *name != "body" || !fields.contains_key("photo");
        if is_needed && fields.get(*name).is_none_or(is_blank) {
            fields.insert((*name).into(), (*stand_in)?.into());
        }
    }
    if value == typed {
        return None;
    }
    let bytes = document::write(kind, &draft.files().get(file)?.bytes().ok()?, &value).ok()?;
    Some(draft.clone().overlaid([(file.into(), Some(bytes.into()))].into()))
}
