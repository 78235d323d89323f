//! The files that edits can be made to, as values: the content's documents and the importer's record.

use super::records::IMPORTED;
use crate::content::document;
use crate::content::folder::File;
use crate::content::kind::Kind;
use crate::content::read::limit_mb;
use crate::editor::edits::{Edit, diff};
use crate::editor::refusal::Refusal;
use crate::editor::room;
use crate::editor::sections;
use axum::http::StatusCode;
use bytes::Bytes;
use serde_json::{Value, json};

/// A list that is missing is merely empty, which cannot be said of a page or the settings.
pub fn is_list(name: &str) -> bool {
    name == IMPORTED || matches!(Kind::of(name), Some(Kind::Reviews | Kind::Redirects))
}

/// No file reads as an empty one.
pub fn read(name: &str, file: Option<&File>) -> Result<(Bytes, Value), Refusal> {
    let Some(file) = file else { return Ok((Bytes::new(), json!({}))) };
    room::claim_for(file);
    let read = || match Kind::of(name) {
        Some(kind) => {
            let bytes = file.read(limit_mb(name)).map_err(|fault| fault.cause.to_string())?;
            let mut value = document::read(kind, &bytes)?;
            sections::fill_in(name, &mut value);
            Ok((bytes, value))
        }
        None if name == IMPORTED => {
            let bytes = file.bytes().map_err(|error| error.to_string())?;
            serde_json::from_slice(&bytes).map(|value| (bytes, value)).map_err(|it| it.to_string())
        }
        None => Err("it is not text".into()),
    };
    read().map_err(|cause| {
        Refusal::because(format!(
            "This was changed outside the editor, and cannot be read now. \
             Ask whoever looks after your site to put it right. They will want to know: {cause}"
        ))
    })
}

/// `value` in the layout of `old`.
pub fn write(name: &str, old: &[u8], value: &Value) -> Result<Bytes, Refusal> {
    let unwritable = |cause| Refusal::because(format!("That could not be saved: {cause}"));
    let Some(kind) = Kind::of(name) else {
        return serde_json::to_vec_pretty(value)
            .map(Into::into)
            .map_err(|it| unwritable(it.to_string()));
    };
    let as_it_is = || document::read(kind, old).ok().filter(|_| !old.is_empty());
    let to_save = sections::to_save(name, value, as_it_is);
    let value = to_save.as_ref().unwrap_or(value);
    let (bytes, limit) = (document::write(kind, old, value).map_err(unwritable)?, limit_mb(name));
    if bytes.len() as u64 > limit * 1_000_000 {
        let message = format!("That is too long to save. The most it can hold is {limit} MB.");
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(bytes.into())
}

/// `None` if the one can only be made into the other whole.
pub fn edits_between(name: &str, before: Option<&File>, after: Option<&File>) -> Option<Vec<Edit>> {
    if !is_list(name) && (before.is_none() || after.is_none()) {
        return None;
    }
    Some(diff(&read(name, before).ok()?.1, &read(name, after).ok()?.1))
}
