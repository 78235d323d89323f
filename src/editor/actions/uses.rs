//! Where something is used, which the owner is shown before deleting it.

use super::mentions::{Names, each_text};
use super::{Open, apart, gone};
use crate::editor::api::Use;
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
