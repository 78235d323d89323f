//! Every route under `/_editor/api/`. The server and `ui/editor/generated.ts` are both made from
//! this table, so each side fails to compile if it departs from it.

use super::actions::{
    delete, download, draft, import, leftovers, rename, revert, starter, upload, uses,
};
use super::api::*;
use super::endpoint::{self, locked};
use super::gate;
use super::refusal::Refusal;
use super::state::Editor;
use super::words::report::Report;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;

/// The largest table, with its column names spelt out in every row.
const LARGEST_JSON: usize = 40_000_000;

/// A row is a function of `endpoint`, the address, the request, the answer and the handler.
macro_rules! routes {
    ($($verb:ident $address:literal: $request:ty => $answer:ty = $handler:expr;)*) => {
        pub(super) fn router() -> Router<Editor> {
            Router::new()
                $(.route(concat!("/", $address), endpoint::$verb::<$request, $answer>($handler)))*
                .fallback(Refusal::new(StatusCode::NOT_FOUND, "The editor has no such address."))
                .layer(DefaultBodyLimit::max(LARGEST_JSON))
        }

        #[cfg(test)]
        pub fn describe(table: &mut crate::typescript::Routes) {
            $(table.add::<$request, $answer>(stringify!($verb), $address);)*
        }
    };
}

routes! {
    get "overview": Empty => Overview = draft::overview;
    get "checklist": Empty => Vec<Problem> = draft::checklist;
    get "schemas": Empty => Schemas = draft::schemas;

    get "document": OfFile => Document = locked(|it, OfFile { file }| it.document(&file));
    put "document": Edited => Document = locked(|it, edited| it.save(edited));
    post "create": NewPage => Document = draft::create;
    post "rename": NewAddress => OfFile = rename::rename;
    get "uses": OfItem => Vec<Use> = uses::uses;
    post "delete": OfFile => Empty = locked(|it, OfFile { file }| delete::delete(it, file));
    upload "upload": NewFile => Named = upload::upload;
    download "picture": Named => Binary = upload::picture;

    get "changes": Empty => Vec<Change> = locked(|it, _| it.changes());
    get "conflicts": Empty => Vec<Change> = locked(|it, _| it.both_versions());
    post "resolve": Resolution => Empty = locked(|it, resolution| it.resolve(resolution));
    post "later": Postponement => Empty = locked(|it, postponement| it.postpone(postponement));
    post "publish": OfRevision => Empty = locked(|it, OfRevision { revision }| it.publish(&revision));
    post "discard": OfFileOrAll => Empty = locked(revert::discard);
    get "history": Empty => Vec<Step> = locked(|it, _| Ok(it.history()));
    get "step": OfStep => Vec<Change> = locked(|it, OfStep { id }| it.changes_in(&id));
    post "undo": OfStep => Empty = locked(revert::undo);

    post "starter": NewSite => Empty = locked(starter::starter);
    get "leftovers": Empty => Vec<Leftover> = leftovers::list;
    post "leftovers/clear": OfExamples => Empty = leftovers::clear;
    upload "import/upload": ImportFile => Empty = import::upload;
    post "import/plan": Empty => Report = import::plan;
    post "import/accept": Empty => Empty = import::accept;
    download "download/site.zip": Empty => Binary = download::site;
    download "download/backup.zip": Empty => Binary = locked(|it, _| download::backup(it));
    post_with_cookie "revoke": Empty => Link = gate::revoke;
}
