//! Keeps everything that led to an old address working: links are mended, and redirects added.

use super::mentions::{Mention, Target};
use super::pages::{self, rows};
use crate::content::folder::{Changes, Folder};
use crate::content::kind::Kind;
use crate::editor::parsed::{Parsed, each_text};
use crate::editor::refusal::Refusal;
use crate::site::address::tidy;
use serde_json::{Value, json};

pub struct Address {
    pub path: String,
    pub target: Target,
    /// What follows the path in each page that it has. For the old address, only those that
    /// visitors could see and still can: a redirect to a hidden page would stop the site from loading.
    pub endings: Vec<String>,
}

/// `draft` already has the thing at its new address.
pub fn changes(
    old: &Address,
    new: &Address,
    draft: &Folder,
    published: &Folder,
) -> Result<Changes, Refusal> {
    let mut changes = Changes::new();
    for mut document in Parsed::all(draft).filter(|it| it.kind != Kind::Redirects) {
        if mend(&mut document, old, new) {
            changes.extend(document.written()?);
        }
    }

    let mut redirects = pages::redirects(draft)?;
    let before = rows(&mut redirects).clone();
    mend(&mut redirects, old, new);
    let rows = rows(&mut redirects);
    redirect(rows, old, new);
    if *rows == before {
        return Ok(changes);
    }
    if rows.is_empty() && !published.files().contains_key(&redirects.file) {
        changes.insert(redirects.file, None);
    } else {
        changes.extend(redirects.written()?);
    }
    Ok(changes)
}

/// Whether it had anything to mend.
fn mend(document: &mut Parsed, old: &Address, new: &Address) -> bool {
    let (_, slug) = new.path.rsplit_once('/').unwrap_or_default();
    let mut has_changed = false;
    each_text(&mut document.value, &mut |_, key, text| {
        // From the end, so that the earlier ones stay where they were found.
        for mention in old.target.find(document.kind, key, text).into_iter().rev() {
            match mention {
                Mention::Id => slug.clone_into(text),
                Mention::Address(at) => text.replace_range(at, &new.path),
                Mention::Other => continue,
            }
            has_changed = true;
        }
    });
    has_changed
}

fn redirect(rows: &mut Vec<Value>, old: &Address, new: &Address) {
    rows.retain(|row| {
        let from = row["from"].as_str().unwrap_or_default();
        let ending = new.target.address_in(from).map(|at| tidy(&from[at.end..]));
        !ending.is_some_and(|ending| new.endings.iter().any(|it| tidy(it) == ending))
    });
    for ending in &old.endings {
        let from = format!("{}{ending}", old.path);
        let to = format!("{}{}", new.path, if new.endings.contains(ending) { ending } else { "" });
        let is_there = |row: &Value| row["from"].as_str().is_some_and(|it| tidy(it) == from);
        if !rows.iter().any(is_there) {
            rows.push(json!({ "from": from, "to": to }));
        }
    }
}
