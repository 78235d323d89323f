//! Restoring a backup: it is uploaded, compared with the draft, and accepted into it.

use super::body;
use super::import::{not_as_shown, upload_gone};
use crate::atomic;
use crate::content::folder::{Changes, File, Folder};
use crate::content::kind::{Kind, Page, SETTINGS, WORDING};
use crate::content::read::limit_mb;
use crate::digest::{copy_hashed, digest};
use crate::editor::api::{
    Acceptance, Empty, IMPORT_LIMIT_MB, OfChangeOrAll, OfParcel, Restoration,
};
use crate::editor::backup::is_backed_up;
use crate::editor::blocking::throttled;
use crate::editor::inbox::Slot;
use crate::editor::parsed::value_in;
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::words::Names;
use crate::editor::workspace::Workspace;
use crate::import::RECORD;
use axum::body::Body;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use zip::ZipArchive;

const MOST_FILES: usize = 100_000;
const MOST_UNPACKED_MB: u64 = 4000;
/// Of all documents together, since a draft's are held in memory.
const MOST_TEXT_MB: u64 = 100;

pub async fn upload(editor: Editor, (_, body): (Empty, Body)) -> Result<OfParcel, Refusal> {
    let parcel = editor.inbox.parcel("backup")?;
    let zip = tempfile::tempfile_in(&parcel.folder)?;
    let zip = body::receive(body, IMPORT_LIMIT_MB, zip).await?;
    let parcel = throttled(move || unpack(zip, &parcel.path).map(|()| parcel)).await?;
    let id = parcel.id.clone();
    editor.inbox.put(Slot::Restore, parcel);
    Ok(OfParcel { id })
}

pub async fn plan(editor: Editor, OfParcel { id }: OfParcel) -> Result<Restoration, Refusal> {
    let backup = editor.inbox.get(Slot::Restore, &id).ok_or_else(upload_gone)?;
    let site = editor.workspace.with(Destination::of).await?;
    throttled(move || Ok(site.compare(&backup.path)?.1)).await
}

pub async fn accept(editor: Editor, Acceptance { id, shown }: Acceptance) -> Result<(), Refusal> {
    let Editor { workspace, inbox, .. } = editor;
    let accept = move |workspace: &mut Workspace| {
        let backup = inbox.get(Slot::Restore, &id).ok_or_else(upload_gone)?;
        let (_, restoration) = Destination::of(workspace)?.compare(&backup.path)?;
        if restoration.shown != shown {
            return Err(not_as_shown());
        }
        // Unpublished work goes into the history, and the backup is then one change to what is published.
        workspace.discard(OfChangeOrAll { change: None, revision: None })?;
        let (changes, _) = Destination::of(workspace)?.compare(&backup.path)?;
        workspace.restore(changes).map(|()| inbox.remove(&id))
    };
    workspace.once(accept).await
}

/// What a backup is compared with.
struct Destination {
    draft: Folder,
    published: Folder,
    record: Option<File>,
    held_up: BTreeSet<String>,
}

impl Destination {
    fn of(workspace: &mut Workspace) -> Result<Self, Refusal> {
        let (draft, record) = (workspace.draft()?, workspace.current(RECORD)?);
        Ok(Self {
            draft,
            record,
            published: workspace.published.clone(),
            held_up: workspace.held_up()?,
        })
    }

    fn compare(&self, unpacked: &Path) -> io::Result<(Changes, Restoration)> {
        let backup = Folder::open(unpacked)?;
        let (mut changes, mut said, mut state) =
            (Changes::new(), Restoration::default(), Vec::new());
        let (mut own_names, mut backup_names) = (Names::of(&self.draft), Names::of(&backup));
        let names = BTreeSet::from_iter(self.draft.files().keys().chain(backup.files().keys()));
        for name in names.into_iter().filter(|name| is_backed_up(name)) {
            let (own, theirs) = (self.draft.files().get(name), backup.files().get(name));
            let version = version_of(own)?;
            if version == version_of(theirs)? {
                continue;
            }
            let (list, title) = match (own, theirs) {
                (None, _) => (&mut said.added, backup_names.title(name)),
                (_, None) => (&mut said.removed, own_names.title(name)),
                _ => (&mut said.changed, own_names.title(name)),
            };
            // A page whose address has changed both comes and goes, under one title.
            let page = Page::of(name).filter(|_| own.is_none() || theirs.is_none());
            list.push(page.map_or(title.clone(), |page| format!("{title} at {}", page.address)));
            if own.is_some() && version != version_of(self.published.files().get(name))? {
                said.unpublished.push(title);
            }
            changes.insert(name.clone(), theirs.cloned());
            state.push((name, version));
        }
        said.unpublished.extend(self.held_up.iter().map(|name| own_names.title(name)));
        // The record must match the content, or an import would take what has gone to be here.
        let record = Some(unpacked.join(RECORD)).filter(|it| it.is_file()).map(File::OnDisk);
        if version_of(record.as_ref())? != version_of(self.record.as_ref())? {
            changes.insert(RECORD.into(), record);
        }
        let [own, theirs] = [&self.published, &backup].map(firm_name);
        said.other_firm = theirs.filter(|theirs| own.is_some_and(|own| own != *theirs));
        said.shown = digest(&[format!("{state:?} {:?}", self.held_up).as_bytes()]);
        Ok((changes, said))
    }
}

fn firm_name(folder: &Folder) -> Option<String> {
    Some(value_in(folder, SETTINGS)?["firm"]["name"].as_str()?.trim().into())
}

fn version_of(file: Option<&File>) -> io::Result<Option<String>> {
    file.map(|file| Ok(copy_hashed(file.open_at(0)?, io::sink())?.0)).transpose()
}

/// Nothing is unpacked until the zip's list of files has been judged.
fn unpack(zip: fs::File, into: &Path) -> Result<(), Refusal> {
    let mut zip = ZipArchive::new(zip).map_err(|_| not_a_backup())?;
    fs::create_dir(into)?;
    for (name, (index, size)) in contents(&mut zip)? {
        let mut entry = zip.by_index(index).map_err(|_| damaged())?.take(size + 1);
        let mut write = || {
            atomic::make_inside(into, name.rsplit_once('/').map_or("", |(folder, _)| folder))?;
            io::copy(&mut entry, &mut fs::File::create_new(into.join(&name))?)
        };
        match write() {
            Ok(written) if written == size => {}
            Err(error)
                if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
            {
                return Err(error.into());
            }
            _ => return Err(damaged()),
        }
    }
    Ok(())
}

/// The place in the zip, and the size, of each file of the site.
fn contents(zip: &mut ZipArchive<fs::File>) -> Result<BTreeMap<String, (usize, u64)>, Refusal> {
    if zip.len() > MOST_FILES {
        return Err(too_large());
    }
    let paths = Vec::from_iter(zip.file_names().map(|name| name.replace('\\', "/")));
    // A backup that was unzipped and zipped again is inside a folder.
    let tops = paths.iter().filter_map(|path| path.strip_suffix(SETTINGS));
    let tops = tops.filter(|top| top.is_empty() || top.ends_with('/'));
    let top = tops.min_by_key(|top| top.len()).ok_or_else(not_a_backup)?;
    let mut files = BTreeMap::new();
    for (index, path) in paths.iter().enumerate() {
        let entry = zip.by_index_raw(index).map_err(|_| damaged())?;
        let name = path.strip_prefix(top).filter(|_| entry.is_file()).and_then(name_in_site);
        files.extend(name.map(|name| (name, (index, entry.size()))));
    }
    if !files.contains_key(SETTINGS) || !files.contains_key(WORDING) {
        return Err(not_a_backup());
    }
    let (mut all, mut text) = (0u64, 0u64);
    for (name, (_, size)) in &files {
        let is_document = Kind::of(name).is_some();
        all = all.saturating_add(*size);
        text = text.saturating_add(if is_document || name == RECORD { *size } else { 0 });
        if all > MOST_UNPACKED_MB * 1_000_000
            || text > MOST_TEXT_MB * 1_000_000
            || (is_document && *size > limit_mb(name) * 1_000_000)
        {
            return Err(too_large());
        }
    }
    Ok(files)
}

/// `None` for a path that loading would pass by, such as one that leads out of the folder.
fn name_in_site(path: &str) -> Option<String> {
    if path == RECORD {
        return Some(path.into());
    }
    let listed = Folder::default().overlaid([(path.into(), Some("".into()))].into());
    listed.files().keys().find(|name| is_backed_up(name)).cloned()
}

fn not_a_backup() -> Refusal {
    Refusal::because(
        "That is not a backup, or not the whole of one. Choose the zip whose name starts with \
         “backup”. The zip of the finished site cannot be restored.",
    )
}

fn damaged() -> Refusal {
    Refusal::because("That backup is damaged, so nothing was restored. Try another copy.")
}

fn too_large() -> Refusal {
    Refusal::because("That zip is too large once unpacked to be a backup of a site.")
}
