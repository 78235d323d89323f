//! Where something is used, which the owner is shown before deleting it.

use super::mentions::{Names, each_text};
use super::{Open, apart, gone};
use crate::content::folder::{Folder, PUBLIC};
use crate::content::kind::Kind;
use crate::content::links::path_of;
use crate::content::redirects;
use crate::editor::api::Use;
use crate::editor::refusal::Refusal;
use crate::editor::{Editor, words};
use axum::Json;
use axum::extract::{Query, State};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Asked {
    file: String,
    #[serde(default)]
    field: String,
}

pub async fn uses(
    State(editor): State<Editor>,
    Query(asked): Query<Asked>,
) -> Result<Json<Vec<Use>>, Refusal> {
    let draft = editor.with(|workspace| workspace.draft()).await?;
    apart(move || {
        let is_whole_file = asked.field.is_empty();
        let names = if is_whole_file {
            Names::of_file(&asked.file, &draft)
        } else {
            Names::of_item(&Open::of(&asked.file, &draft).ok_or_else(gone)?, &asked.field, &draft)
        };
        let mut uses = Vec::new();
        for Open { file, kind, mut value, .. } in Open::all(&draft) {
            each_text(&mut value, &mut |field, key, text| {
                // What a thing says of itself goes with it.
                let is_its_own = file == asked.file && field.starts_with(&asked.field);
                if !is_its_own && !names.find(kind, key, text).is_empty() {
                    let place = words::place(&file, field, &draft);
                    uses.push(Use { file: file.clone(), field: field.into(), place });
                }
            });
        }
        Ok(Json(uses))
    })
    .await
}

/// The downloads that `documents` lead to, and that no other page does.
pub fn downloads_only_in(documents: &[String], folder: &Folder) -> Vec<String> {
    let mut own = Vec::from_iter(documents.iter().filter_map(|file| Open::of(file, folder)));
    let redirects = Open::of(redirects::FILE, folder).map(|it| it.value).unwrap_or_default();
    let downloads = folder.files().keys().filter(|file| file.starts_with(PUBLIC));
    let mut linked: Vec<_> = (downloads.map(|file| (file, addresses_of(file, &redirects))))
        .filter(|(_, addresses)| own.iter_mut().any(|document| gives_any(document, addresses)))
        .collect();
    let mut others =
        Open::all(folder).filter(|it| it.kind != Kind::Redirects && !documents.contains(&it.file));
    while !linked.is_empty()
        && let Some(mut other) = others.next()
    {
        linked.retain(|(_, addresses)| !gives_any(&mut other, addresses));
    }
    linked.into_iter().map(|(file, _)| file.clone()).collect()
}

/// A file's own address, and each old one that is redirected to it.
fn addresses_of(file: &str, redirects: &Value) -> Vec<String> {
    let rows = redirects["row"].as_array().into_iter().flatten();
    let cell = |row: &Value, name: &str| comparable(path_of(row[name].as_str().unwrap_or("/")));
    let mut addresses = vec![comparable(&format!("/{file}"))];
    while let Some(row) = rows
        .clone()
        .find(|row| addresses.contains(&cell(row, "to")) && !addresses.contains(&cell(row, "from")))
    {
        addresses.push(cell(row, "from"));
    }
    addresses
}

/// Anywhere in its text, as an address can be given in full or without being a link.
fn gives_any(document: &mut Open, addresses: &[String]) -> bool {
    let mut is_given = false;
    each_text(&mut document.value, &mut |_, _, text| {
        let text = comparable(text);
        let ends_at =
            |at: usize| !text[at..].starts_with(|it: char| it.is_alphanumeric() || it == '-');
        is_given |= (addresses.iter().filter(|address| !address.is_empty()))
            .any(|address| text.match_indices(address).any(|(at, _)| ends_at(at + address.len())));
    });
    is_given
}

fn comparable(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_lowercase().trim_end_matches('/').to_owned()
}
