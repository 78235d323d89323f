//! Moving in: an old site's export is uploaded, planned against the draft, and accepted into it.

use super::{apart, body};
use crate::content::folder::Folder;
use crate::editor::api::IMPORT_LIMIT_MB;
use crate::editor::refusal::Refusal;
use crate::editor::words::report::{self, Report};
use crate::editor::workspace::Workspace;
use crate::editor::{Editor, OWN_FOLDER};
use crate::import::{self, Error, Plan, RECORD};
use crate::site::Source;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::{Extension, Json};
use bytes::Bytes;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tempfile::TempDir;

/// An export holds email addresses, so one that is never accepted must not stay.
const KEPT_FOR: Duration = Duration::from_secs(6 * 60 * 60);
/// From its end, which says what kind of file it is.
const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
enum Part {
    Export,
    Uploads,
}

/// It is removed from the disk when it is dropped.
struct Upload {
    path: PathBuf,
    _folder: TempDir,
}

type Parts = BTreeMap<Part, Arc<Upload>>;

pub struct Inbox {
    folder: PathBuf,
    parts: Mutex<Parts>,
}

impl Inbox {
    /// Removes whatever an editor that was killed left behind.
    pub fn open(root: &Path) -> Self {
        let folder = root.join(OWN_FOLDER).join("import");
        let _ = fs::remove_dir_all(&folder);
        Self { folder, parts: Mutex::default() }
    }

    fn parts(&self) -> MutexGuard<'_, Parts> {
        self.parts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn plan(&self, Draft { folder, record, source }: &Draft) -> Result<Plan, Refusal> {
        let parts = self.parts().clone();
        let [export, uploads] =
            [Part::Export, Part::Uploads].map(|part| Some(parts.get(&part)?.path.as_path()));
        let export = export.ok_or(Refusal::because("Choose the file from your old site first."))?;
        let planned =
            import::plan(export, uploads, folder, record.as_deref(), source, &|_, _, _| {});
        planned.map_err(|error| {
            let (path, cause) = match error {
                Error::Export(cause) => (export, cause),
                Error::Uploads(cause) => (uploads.unwrap_or(export), cause),
                Error::Site(error) => return error.into(),
            };
            self.parts().clear();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Refusal::because(report::refusal(&name, &cause, folder))
        })
    }
}

struct Draft {
    folder: Folder,
    record: Option<Bytes>,
    source: Source,
}

impl Draft {
    fn of(workspace: &mut Workspace) -> Result<Self, Refusal> {
        let (folder, record) = (workspace.draft()?, workspace.bytes(RECORD)?);
        Ok(Self { folder, record, source: workspace.source.clone() })
    }
}

#[derive(Deserialize)]
pub struct Sent {
    part: Part,
    #[serde(default)]
    name: String,
}

pub async fn upload(
    Extension(inbox): Extension<Arc<Inbox>>,
    Query(Sent { part, name }): Query<Sent>,
    body: Body,
) -> Result<Json<Value>, Refusal> {
    if part == Part::Export {
        inbox.parts().clear();
    }
    fs::create_dir_all(&inbox.folder)?;
    let folder = TempDir::new_in(&inbox.folder)?;
    let path = folder.path().join(safe_name(&name));
    body::receive(body, IMPORT_LIMIT_MB, fs::File::create_new(&path)?).await?;
    inbox.parts().insert(part, Arc::new(Upload { path: path.clone(), _folder: folder }));
    tokio::spawn(async move {
        tokio::time::sleep(KEPT_FOR).await;
        inbox.parts().retain(|_, upload| upload.path != path);
    });
    Ok(Json(json!({})))
}

/// Close to what was sent, since the importer knows `.htaccess` and `_redirects` by name.
fn safe_name(sent: &str) -> String {
    let mut name = deunicode::deunicode(sent.rsplit(['/', '\\']).next().unwrap_or_default());
    name.retain(|letter| letter.is_ascii_alphanumeric() || " ._-()".contains(letter));
    let name = name[name.len().saturating_sub(LONGEST_NAME)..].trim();
    if name.contains(char::is_alphanumeric) { name } else { "export" }.into()
}

pub async fn plan(
    State(editor): State<Editor>,
    Extension(inbox): Extension<Arc<Inbox>>,
) -> Result<Json<Report>, Refusal> {
    let draft = editor.with(Draft::of).await?;
    apart(move || {
        let Plan { changes, report } = inbox.plan(&draft)?;
        Ok(Json(report::report(report, &draft.folder.overlaid(changes))))
    })
    .await
}

/// It plans afresh inside the lock, so that no edit made since the report is written over.
pub async fn accept(
    State(editor): State<Editor>,
    Extension(inbox): Extension<Arc<Inbox>>,
) -> Result<Json<Value>, Refusal> {
    editor
        .with(move |workspace| {
            // The plan's pictures may be among these, and must outlast the change.
            let _held = inbox.parts().clone();
            let plan = inbox.plan(&Draft::of(workspace)?)?;
            workspace.change(plan.changes)?;
            inbox.parts().clear();
            Ok(Json(json!({})))
        })
        .await
}
