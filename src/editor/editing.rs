//! The requests that read and change the draft, publish it, and undo.

use super::Editor;
use super::actions::revert;
use super::api::{Change, Document, Overview, Problem, Step};
use super::refusal::Refusal;
use super::workspace::{Saved, Side, Workspace};
use crate::content::kind::Kind;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Query, Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use bytes::Bytes;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The largest table, with its column names spelt out in every row.
const LARGEST_BODY: usize = 40_000_000;

type Answer<T> = Result<Json<T>, Refusal>;

pub fn routes() -> Router<Editor> {
    Router::new()
        .route("/document", get(document).put(save))
        .route("/create", post(create))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .route("/overview", get(overview))
        .route("/checklist", get(checklist))
        .route("/changes", get(changes))
        .route("/conflicts", get(conflicts))
        .route("/resolve", post(resolve))
        .route("/later", post(later))
        .route("/publish", post(publish))
        .route("/discard", post(discard))
        .route("/history", get(history))
        .route("/step", get(step))
        .route("/undo", post(undo))
}

#[derive(Deserialize)]
struct OfFile {
    file: String,
}

/// A misspelt field must not pass for "everything".
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OfFileOrAll {
    file: Option<String>,
}

#[derive(Deserialize)]
struct OfStep {
    id: String,
}

#[derive(Deserialize)]
struct Edited {
    file: String,
    version: Option<String>,
    value: Value,
}

#[derive(Deserialize)]
struct NewPage {
    kind: Kind,
    title: String,
    value: Value,
}

#[derive(Deserialize)]
struct Resolution {
    file: String,
    keep: Side,
}

#[derive(Deserialize)]
struct Publication {
    revision: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Later {
    file: String,
    is_kept: bool,
}

async fn overview(State(editor): State<Editor>) -> Answer<Overview> {
    editor.overview().await.map(Json)
}

async fn checklist(State(editor): State<Editor>) -> Answer<Vec<Problem>> {
    editor.checklist().await.map(Json)
}

async fn document(State(editor): State<Editor>, Asked(of): Asked<OfFile>) -> Answer<Document> {
    editor.with(move |workspace| workspace.document(&of.file)).await.map(Json)
}

async fn save(State(editor): State<Editor>, Sent(sent): Sent<Edited>) -> Result<Response, Refusal> {
    let saved = editor.with(move |it| it.save(&sent.file, &sent.version, &sent.value)).await?;
    Ok(match saved {
        Saved::Done(document) => Json(document).into_response(),
        Saved::Overtaken(theirs) => {
            let message = "This was changed somewhere else while you were editing it.";
            (StatusCode::CONFLICT, Json(json!({ "message": message, "theirs": theirs })))
                .into_response()
        }
    })
}

async fn create(State(editor): State<Editor>, Sent(new): Sent<NewPage>) -> Answer<Document> {
    let is_taken = editor.addresses_in_use().await?;
    editor.with(move |it| it.create(new.kind, &new.title, &new.value, is_taken)).await.map(Json)
}

async fn changes(State(editor): State<Editor>) -> Answer<Vec<Change>> {
    editor.with(|workspace| workspace.changes()).await.map(Json)
}

async fn conflicts(State(editor): State<Editor>) -> Answer<Vec<Change>> {
    editor.with(Workspace::both_versions).await.map(Json)
}

async fn resolve(State(editor): State<Editor>, Sent(sent): Sent<Resolution>) -> Answer<Value> {
    editor.with(move |workspace| workspace.resolve(&sent.file, sent.keep)).await.map(done)
}

async fn later(State(editor): State<Editor>, Sent(sent): Sent<Later>) -> Answer<Value> {
    editor.with(move |workspace| workspace.keep_for_later(sent.file, sent.is_kept)).await.map(done)
}

async fn publish(State(editor): State<Editor>, Sent(sent): Sent<Publication>) -> Answer<Value> {
    editor.with(move |workspace| workspace.publish(&sent.revision)).await.map(done)
}

async fn discard(State(editor): State<Editor>, Sent(of): Sent<OfFileOrAll>) -> Answer<Value> {
    editor.with(move |workspace| revert::discard(workspace, of.file.as_deref())).await.map(done)
}

async fn history(State(editor): State<Editor>) -> Answer<Vec<Step>> {
    editor.with(|workspace| Ok(workspace.history())).await.map(Json)
}

async fn step(State(editor): State<Editor>, Asked(of): Asked<OfStep>) -> Answer<Vec<Change>> {
    editor.with(move |workspace| workspace.changes_in(&of.id)).await.map(Json)
}

async fn undo(State(editor): State<Editor>, Sent(of): Sent<OfStep>) -> Answer<Value> {
    editor.with(move |workspace| revert::undo(workspace, &of.id)).await.map(done)
}

fn done((): ()) -> Json<Value> {
    Json(json!({}))
}

/// A JSON body, refused in the editor's own way.
struct Sent<T>(T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Sent<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let body = Bytes::from_request(request, state).await.map_err(|it| match it.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::new(
                it.status(),
                "That is too long to save. A page can hold 1 MB, and reviews or redirects 20 MB.",
            ),
            _ => not_understood(it),
        })?;
        serde_json::from_slice(&body).map(Self).map_err(not_understood)
    }
}

/// The same for a query.
pub struct Asked<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Query::try_from_uri(&parts.uri).map(|Query(asked)| Self(asked)).map_err(not_understood)
    }
}

fn not_understood(cause: impl std::fmt::Display) -> Refusal {
    let message = format!("The editor did not understand that request: {cause}");
    Refusal::new(StatusCode::BAD_REQUEST, message)
}
