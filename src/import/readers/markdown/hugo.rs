//! The addresses that Hugo gives.

use super::layout::Layout;
use super::page::{File, Kind, Place};
use super::{BLOG_FOLDERS, folder_and_file};
use crate::import::report::DraftReason;
use regex::Captures;
use std::collections::BTreeSet;

/// The folders that are one page each, with the files that it uses.
pub struct Bundles(BTreeSet<String>);

impl Bundles {
    pub fn of(files: &[File]) -> Self {
        let indexes = files.iter().filter(|file| file.stem() == "index");
        Self(indexes.map(|file| file.route().to_owned()).collect())
    }
}

pub fn place(file: &File, layout: &Layout, bundles: &Bundles) -> Place {
    let (folder, name) = folder_and_file(file.route());
    let section = file.route().split('/').next().unwrap_or_default();
    let kind = match file.stem() {
        "_index" if BLOG_FOLDERS.contains(&file.route()) => Kind::BlogList,
        "_index" => Kind::Index,
        _ if file.route().is_empty() => Kind::Index,
        _ => file.kind(folder, layout),
    };
    let is_single = matches!(kind, Kind::Article | Kind::Page);
    let key = if folder.is_empty() { "/" } else { section };
    let permalinks = layout.config.get("permalinks");
    let pattern = permalinks.text(&[&format!("page.{key}"), key]);
    let path = match (file.settings.text(&["url"]), pattern) {
        (Some(url), _) => url.to_owned(),
        _ if !is_single => list_path(file.route(), layout),
        (None, Some(pattern)) => finish(&expand(pattern, file), layout),
        (None, None) => {
            finish(&format!("{folder}{}/", file.settings.text(&["slug"]).unwrap_or(name)), layout)
        }
    };
    let address = layout.address(&path);
    let list = match kind {
        Kind::BlogList => Some(address.clone()),
        Kind::Article if !folder.is_empty() => Some(layout.address(&list_path(section, layout))),
        _ => None,
    };
    let is_resource = folder.match_indices('/').any(|(at, _)| bundles.0.contains(&folder[..at]));
    let draft_because = is_resource.then_some(DraftReason::NoPageMade);
    Place { list, draft_because, ..Place::new(file, kind, address) }
}

pub fn term_address(list: &str, name: &str, layout: &Layout) -> String {
    let permalinks = layout.config.get("permalinks");
    let path = match permalinks.text(&[&format!("term.{list}"), list]) {
        Some(pattern) => pattern.replace(":slug", name).replace(":title", name),
        None => format!("{list}/{name}/"),
    };
    layout.address(&finish(&path, layout))
}

fn list_path(section: &str, layout: &Layout) -> String {
    let moved = layout.config.text(&[&format!("permalinks.section.{section}")]);
    moved.map_or_else(|| format!("{}/", urlize(section).to_lowercase()), str::to_owned)
}

fn expand(pattern: &str, file: &File) -> String {
    let (folder, name) = folder_and_file(file.route());
    let slug = file.settings.text(&["slug"]);
    let title = file.settings.text(&["title"]).unwrap_or(name);
    let day = |format: &str| file.date().unwrap_or_default().strftime(format).to_string();
    let token = |token: &Captures| match &token[1] {
        "year" | "2006" => day("%Y"),
        "06" => day("%y"),
        "month" | "01" => day("%m"),
        "1" => day("%-m"),
        "monthname" | "January" => day("%B"),
        "Jan" => day("%b"),
        "day" | "02" => day("%d"),
        "2" => day("%-d"),
        "weekday" => day("%w"),
        "weekdayname" => day("%A"),
        "yearday" => day("%-j"),
        "section" => folder.split('/').next().unwrap_or_default().into(),
        "sections" => folder.into(),
        "title" => title.into(),
        "slug" => slug.unwrap_or(title).into(),
        "filename" | "contentbasename" => name.into(),
        _ => slug.unwrap_or(name).into(),
    };
    pattern!(r":(\w+)(?:\[[^\]]*\])?").replace_all(pattern, token).into_owned()
}

fn finish(path: &str, layout: &Layout) -> String {
    let mut path = urlize(path);
    if layout.config.flag("disablepathtolower") != Some(true) {
        path = path.to_lowercase();
    }
    match layout.config.flag("uglyurls") {
        Some(true) if !path.ends_with(".html") => format!("{}.html", path.trim_end_matches('/')),
        _ => path,
    }
}

/// Drops punctuation, and joins words with a hyphen unless they already have one between them.
fn urlize(text: &str) -> String {
    let kept = pattern!(r"[^\w\s./+~@-]").replace_all(text, "");
    pattern!(r"\s*-\s*|\s+").replace_all(kept.trim(), "-").into_owned()
}
