//! What is published, as a zip: the static site, or the content.
//!
//! One request packs it on disk, and can be refused in words. A plain link then fetches it, so
//! that the browser saves it as it comes.

use crate::content::folder::{File, Folder, Stamp};
use crate::editor::api::{Binary, Empty, HostNote, OfParcel, Packed};
use crate::editor::backup::{Zip, is_backed_up, unreadable};
use crate::editor::blocking::{blocking, throttled};
use crate::editor::inbox::Slot;
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::words;
use crate::editor::workspace::Workspace;
use crate::error::Error;
use crate::export::limits::Limit;
use crate::export::plan::{self, Plan};
use crate::http::public_files::streamed;
use crate::import::RECORD;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::IntoResponse;
use bytes::Bytes;
use std::{fs, io};
use tokio::runtime::Handle;

const ATTEMPTS: usize = 3;

pub async fn site(editor: Editor, _: Empty) -> Result<Packed, Refusal> {
    pack(editor, Slot::SiteZip, "site", add_site).await
}

pub async fn backup(editor: Editor, _: Empty) -> Result<Packed, Refusal> {
    pack(editor, Slot::BackupZip, "backup", add_backup).await
}

pub async fn fetch(Editor { inbox, .. }: Editor, of: OfParcel) -> Result<Binary, Refusal> {
    let parcel = inbox.get(Slot::SiteZip, &of.id).or_else(|| inbox.get(Slot::BackupZip, &of.id));
    let parcel = parcel.ok_or(Refusal::new(StatusCode::GONE, "Download it again."))?;
    blocking(move || {
        let file = fs::File::open(&parcel.path)?;
        let name = parcel.path.file_name().unwrap_or_default().display();
        let headers = [
            (CONTENT_TYPE, "application/zip".to_owned()),
            (CONTENT_LENGTH, file.metadata()?.len().to_string()),
            (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        ];
        Ok(Binary((headers, streamed(file)).into_response()))
    })
    .await
}

/// What is published at one moment.
#[derive(Clone)]
struct Published {
    folder: Folder,
    record: Option<Bytes>,
    stamps: Vec<(String, Option<Stamp>)>,
}

impl Published {
    fn of(workspace: &mut Workspace) -> Result<Self, Refusal> {
        let folder = workspace.published.clone();
        let stamp = |(name, file): (&String, &File)| match file {
            File::OnDisk(path) if is_backed_up(name) => Some((name.clone(), Stamp::of(path).ok())),
            _ => None,
        };
        let stamps = folder.files().iter().filter_map(stamp).collect();
        let record = workspace.on_disk(RECORD)?.map(|file| file.bytes()).transpose()?;
        Ok(Self { folder, record, stamps })
    }
}

type Fill = fn(&mut Zip, Published, Source) -> Result<Vec<HostNote>, Refusal>;

/// Outside the lock, so that saves go on. If anything was published meanwhile, the zip may hold
/// half of it, and is made again.
async fn pack(editor: Editor, slot: Slot, what: &str, fill: Fill) -> Result<Packed, Refusal> {
    for _ in 0..ATTEMPTS {
        let before = editor.workspace.with(Published::of).await?;
        let (published, source) = (before.clone(), editor.source.clone());
        let now = source.clock.now();
        let parcel = editor.inbox.parcel(&format!("{what}-{}.zip", now.date()))?;
        let mut zip = Zip::new(fs::File::create_new(&parcel.path)?, now);
        let notes = throttled(move || {
            let notes = fill(&mut zip, published, source)?;
            zip.finish()?;
            Ok(notes)
        })
        .await;
        let after = editor.workspace.with(Published::of).await?;
        if (before.stamps, before.record) == (after.stamps, after.record) {
            let packed = Packed { id: parcel.id.clone(), notes: notes? };
            editor.inbox.put(slot, parcel);
            return Ok(packed);
        }
    }
    Err(Refusal::because("Your site kept changing while it was packed. Try again in a minute."))
}

fn add_site(zip: &mut Zip, published: Published, source: Source) -> Result<Vec<HostNote>, Refusal> {
    let source = Source { is_export: true, ..source };
    let loaded = Site::from_folder(published.folder, &source, ONE_WORKER);
    let (site, _) = loaded.map_err(|error| match error {
        Error::Content(_) => Refusal::because(
            "The published site has mistakes in it. Put them right and publish, then try again.",
        ),
        other => other.into(),
    })?;
    let plan = Plan::of(&site, |_| false);
    let (mut warnings, count) = (plan.warnings.clone(), plan.names().len());
    let mut copy = |name: &str, size: u64, bytes: Box<dyn io::Read + Send>| {
        warnings.extend(Limit::FileBytes.passed_by(name, size as usize));
        zip.copy(name, size, bytes)
    };
    for (names, part) in &plan.parts {
        let file = File::from(Handle::current().block_on(plan::make(&site, part))?);
        names.iter().try_for_each(|name| copy(name, file.size()?, file.open_at(0)?))?;
    }
    for file in &plan.files {
        copy(&file.name, file.size()?, Box::new(file.open_at(0)?))?;
    }
    warnings.extend(
        [Limit::DroppedFiles, Limit::Files].iter().filter_map(|it| it.passed_by("", count)),
    );
    Ok(words::export::notes(&warnings, &plan::next_changes(&site)))
}

fn add_backup(zip: &mut Zip, published: Published, _: Source) -> Result<Vec<HostNote>, Refusal> {
    if let Some(name) = unreadable(&published.folder).first() {
        return Err(Refusal::because(format!(
            "“{name}” cannot be opened, so a backup would not be whole. Ask whoever looks after your site to see why."
        )));
    }
    zip.add_backup(&published.folder, published.record.map(File::from))?;
    Ok(Vec::new())
}
