//! Takes in a request's body, up to a limit.

use crate::editor::refusal::Refusal;
use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use std::io::Write;

/// A body that says it is too long is refused before any of it is read.
pub async fn receive<W: Write>(body: Body, limit_mb: u64, mut into: W) -> Result<W, Refusal> {
    let limit = limit_mb * 1_000_000;
    let too_large = || {
        let message = format!("That file is over the limit of {limit_mb} MB. Send a smaller one.");
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    if body.size_hint().lower() > limit {
        return Err(too_large());
    }
    let (mut chunks, mut size) = (body.into_data_stream(), 0);
    while let Some(chunk) = chunks.next().await {
        let chunk =
            chunk.map_err(|_| Refusal::because("Only part of the file arrived. Send it again."))?;
        size += chunk.len() as u64;
        if size > limit {
            return Err(too_large());
        }
        tokio::task::block_in_place(|| into.write_all(&chunk))?;
    }
    if size == 0 {
        return Err(Refusal::because("That file is empty."));
    }
    Ok(into)
}
