//! A new owner's first site.

use crate::content::folder::Starter;
use crate::content::save::Locked;
use crate::content::starter;
use crate::editor::Editor;
use crate::editor::refusal::Refusal;
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Asked {
    starter: String,
}

pub async fn starter(
    State(editor): State<Editor>,
    Json(asked): Json<Asked>,
) -> Result<Json<Value>, Refusal> {
    let chosen = match asked.starter.as_str() {
        "sample" => None,
        name => Some(
            <Starter as clap::ValueEnum>::from_str(name, false)
                .map_err(|_| Refusal::because("There is no such starter."))?,
        ),
    };
    editor
        .with(move |workspace| {
            let locked = Locked::open(super::root(&workspace.source))?;
            let (own, new) = (locked.folder.files(), starter::folder(chosen)?);
            if own.contains_key("site.toml") {
                return Err(Refusal::because("You already have a site here."));
            }
            if new.files().keys().any(|name| own.contains_key(name)) {
                return Err(Refusal::because(
                    "Part of a site is already here, and a starter would write over it.",
                ));
            }
            let files = new.files().iter().map(|(name, file)| (name.clone(), Some(file.clone())));
            locked.save(&files.collect())?;
            Ok(Json(json!({})))
        })
        .await
}
