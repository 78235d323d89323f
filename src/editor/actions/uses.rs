//! Where something is used, which the owner is shown before deleting it.

use super::mentions::{Names, each_text};
use super::{Open, apart, gone};
use crate::content::folder::{Folder, PUBLIC};
use crate::editor::api::{Kind, Use};
use crate::editor::refusal::Refusal;
use crate::editor::{Editor, words};
use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;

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

/// The downloads that `documents` link to, and that no other page does.
pub fn downloads_only_in(documents: &[String], folder: &Folder) -> Vec<String> {
    let links_to = |document: &mut Open, names: &Names| {
        let (kind, mut is_named) = (document.kind, false);
        each_text(&mut document.value, &mut |_, key, text| {
            is_named |= !names.find(kind, key, text).is_empty();
        });
        is_named
    };
    let mut own = Vec::from_iter(documents.iter().filter_map(|file| Open::of(file, folder)));
    let downloads = folder.files().keys().filter(|file| file.starts_with(PUBLIC));
    let mut linked: Vec<_> = (downloads.map(|file| (file, Names::of_file(file, folder))))
        .filter(|(_, names)| own.iter_mut().any(|document| links_to(document, names)))
        .collect();
    let mut others =
        Open::all(folder).filter(|it| it.kind != Kind::Redirects && !documents.contains(&it.file));
    while !linked.is_empty()
        && let Some(mut other) = others.next()
    {
        linked.retain(|(_, names)| !links_to(&mut other, names));
    }
    linked.into_iter().map(|(file, _)| file.clone()).collect()
}
