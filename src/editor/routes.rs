//! Every route under `/_editor/api/`. The server and `ui/editor/generated.ts` are both made from
//! this table, so each side fails to compile if it departs from it.

use super::actions::{
    delete, download, draft, import, leftovers, rename, restore, right_now, starter, todos, upload,
    uses,
};
use super::api::*;
use super::endpoint::{self, locked, once};
use super::refusal::Refusal;
use super::state::Editor;
use super::words::report::Report;
use super::{gate, mends};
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
    post "edit": Edited => Saved = once(|it, edited| it.edit(edited));
    post "confirm": Question => Empty = once(mends::confirm);
    post "mend": Mend => Empty = once(mends::apply);
    post "rescue": Orphan => Empty = once(|it, page| it.rescue(page));
    post "create": NewPage => OfFile = draft::create;
    post "rename": NewAddress => OfFile = rename::rename;
    get "uses": OfItem => Vec<Use> = uses::uses;
    post "delete": OfFile => Empty = once(|it, OfFile { file }| delete::retire(it, file));
    upload "upload": NewFile => Named = upload::upload;
    download "picture": Named => Binary = upload::picture;

    get "changes": Empty => Vec<Change> = locked(|it, _| it.changes());
    get "conflicts": Empty => Vec<Conflict> = locked(|it, _| it.conflicts());
    post "resolve": Resolution => Empty = once(|it, resolution| it.resolve(resolution));
    post "later": Postponement => Empty = once(|it, postponement| it.postpone(postponement));
    post "publish": OfRevision => Empty = once(|it, OfRevision { revision }| it.publish(revision));
    post "discard": OfChangeOrAll => Empty = once(|it, which| it.discard(which));
    get "history": Empty => Vec<Step> = locked(|it, _| Ok(it.history()));
    get "step": OfStep => Vec<Change> = locked(|it, OfStep { id }| it.changes_in(&id));
    post "undo": Undo => Undone = once(|it, which| it.undo(which));

    get "right-now": Empty => Availability = right_now::show;
    post "right-now/change": NewAvailability => Availability = right_now::change;

    post "starter": NewSite => Empty = starter::starter;
    get "leftovers": Empty => Vec<Leftover> = leftovers::list;
    post "leftovers/clear": OfExamples => Empty = leftovers::clear;
    get "details": Empty => Vec<String> = starter::made_up_details;
    upload "import/upload": ImportFile => OfParcel = import::upload;
    post "import/plan": OfParcel => Report = import::plan;
    post "import/accept": Acceptance => Empty = import::accept;
    get "import/todos": Empty => Vec<Todo> = locked(todos::list);
    post "import/tick": Tick => Vec<Todo> = locked(todos::tick);
    upload "restore/upload": Empty => OfParcel = restore::upload;
    post "restore/plan": OfParcel => Restoration = restore::plan;
    post "restore/accept": Acceptance => Empty = restore::accept;
    post "cancel": OfParcel => Empty = import::cancel;
    post "pack/site": Empty => Packed = download::site;
    post "pack/backup": Empty => Packed = download::backup;
    download "download": OfParcel => Binary = download::fetch;
    post "pass": Empty => Pass = gate::pass;
    post_with_cookie "revoke": Option<Pass> => Link = gate::revoke;
}
