//! `edit --sites`: gives each request to the editor of the firm that its `Host` names.

use super::name::{self, Name, Role};
use super::serving::no_firm;
use super::{Firm, Firms};
use crate::editor::on_demand::{OnDemand, cannot_open};
use crate::error::Error;
use crate::site::Source;
use axum::Router;
use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tower::ServiceExt;
use tracing::Instrument;

const TIDY_EVERY: Duration = Duration::from_secs(60);

struct Editors {
    firms: Firms,
    source: Source,
    screens: Router,
    known: Mutex<HashMap<Name, (Firm, OnDemand)>>,
}

pub fn router(firms: Firms, source: Source, screens: Router) -> Result<Router, Error> {
    firms.list()?;
    let editors = Arc::new(Editors { firms, source, screens, known: Mutex::default() });
    let own = editors.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            own.known().values().for_each(|(_, editor)| editor.close_if_idle());
        }
    });
    Ok(Router::new().fallback(dispatch).with_state(editors))
}

impl Editors {
    /// The lock is held while one is made, so that two requests cannot make two editors for one folder.
    fn of(&self, firm: &Firm) -> Result<Router, Error> {
        let mut known = self.known();
        match known.get(&firm.name) {
            Some((earlier, editor))
                if self.firms.is_same(earlier, firm) && !editor.is_replaced() =>
            {
                Ok(editor.router.clone())
            }
            _ => {
                // A renamed firm's editor would go on holding its folder's lock.
                known.retain(|_, (earlier, _)| earlier.folder.is_dir());
                let (source, access) = (firm.source(&self.source), self.firms.access(firm)?);
                let editor =
                    OnDemand::new(firm.folder.clone(), source, access, self.screens.clone());
                let router = editor.router.clone();
                known.insert(firm.name.clone(), (firm.clone(), editor));
                Ok(router)
            }
        }
    }

    fn known(&self) -> MutexGuard<'_, HashMap<Name, (Firm, OnDemand)>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The folder is looked for each time, so that a removed firm's link stops at once.
async fn dispatch(State(editors): State<Arc<Editors>>, request: Request) -> Response {
    let found = name::resolve(&name::host_of(&request), |host| editors.firms.named(host));
    let Some((Role::Editor, firm)) = found else { return no_firm() };
    match editors.of(&firm) {
        Ok(editor) => editor.oneshot(request).instrument(firm.span()).await.into_response(),
        Err(error) => firm.span().in_scope(|| cannot_open(&error)).in_answer_to(&request),
    }
}
