//! The one place that changes a content folder: every file of a change, or none.
//!
//! New files and copies of the old ones are first written to `.locksmith/saving/`, with a journal.
//! The save counts once the journal has gone. Until then `Folder::open` reads the folder as it
//! was, and a failure, or the next save after a kill, puts the old files back.

use super::folder::{Changes, File, Folder, Stamp};
use crate::atomic::{self, about, sync};
use crate::digest::digest_file;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// Where the importer and the editor keep their own files. Loading passes it by.
pub const OWN_FOLDER: &str = ".locksmith";
const JOURNAL: &str = "journal.json";

#[derive(Deserialize, Serialize)]
struct Step {
    /// Inside the content folder, as it is spelt on disk.
    path: PathBuf,
    /// The digest of the new file, or `None` for a removal.
    new: Option<String>,
    had_file: bool,
}

/// A content folder that no other import or editor can change while this is held.
pub struct Locked {
    root: PathBuf,
    pub folder: Folder,
    stamps: BTreeMap<PathBuf, Stamp>,
    _lock: fs::File,
}

impl Locked {
    pub fn open(root: &Path) -> io::Result<Self> {
        let root = root.canonicalize()?;
        let lock = fs::File::open(&root)?;
        lock.lock()?;
        undo(&root)?;
        let folder = Folder::open(&root)?;
        let stamp = |file: &File| match file {
            File::OnDisk(path) => Some((path.clone(), Stamp::of(path).ok()?)),
            _ => None,
        };
        let stamps = folder.files().values().filter_map(stamp).collect();
        Ok(Self { root, folder, stamps, _lock: lock })
    }

    pub fn save(self, changes: &Changes) -> io::Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let mut made = Vec::new();
        let saved = self.stage(changes, &mut made).and_then(|steps| self.put_in_place(&steps));
        // If this fails too, the journal stays, and the folder still reads as it was.
        let _ = undo(&self.root);
        // Only a folder that is still empty can go.
        made.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
        saved
    }

    fn stage(&self, changes: &Changes, made: &mut Vec<PathBuf>) -> io::Result<Vec<Step>> {
        let staging = staging(&self.root);
        self.make_folder(&staging, made).map_err(about(OWN_FOLDER))?;
        let mut steps = Vec::new();
        for (name, file) in changes {
            let step = self.stage_one(steps.len(), name, file.as_ref(), made);
            steps.push(step.map_err(about(name))?);
        }
        staging.read_dir()?.try_for_each(|entry| sync(&entry?.path()))?;
        let journal = atomic::scratch(&staging, "journal.new")?;
        atomic::write(journal, &serde_json::to_vec(&steps)?, &staging.join(JOURNAL)).map(|()| steps)
    }

    fn stage_one(
        &self,
        index: usize,
        name: &str,
        file: Option<&File>,
        made: &mut Vec<PathBuf>,
    ) -> io::Result<Step> {
        let path = self.spelling(name)?;
        let target = self.root.join(&path);
        self.make_folder(target.parent().unwrap_or(&self.root), made)?;
        let old = target.symlink_metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is a link or a folder, where a plain file is needed"));
        }
        if !path.starts_with(OWN_FOLDER)
            && Stamp::of(&target).ok() != self.stamps.get(&target).copied()
        {
            return Err(io::Error::other("something else has just changed it, so try again"));
        }
        if old.is_some() {
            fs::copy(&target, staged(&self.root, index, "old"))?;
        }
        let write = |file: &File| -> io::Result<String> {
            let path = staged(&self.root, index, "new");
            io::copy(&mut file.open_at(0)?, &mut fs::File::create(&path)?)?;
            let digest = digest_file(&path)?;
            old.iter().try_for_each(|old| fs::set_permissions(&path, old.permissions()))?;
            Ok(digest)
        };
        Ok(Step { new: file.map(write).transpose()?, had_file: old.is_some(), path })
    }

    fn put_in_place(&self, steps: &[Step]) -> io::Result<()> {
        for (index, step) in steps.iter().enumerate() {
            let target = self.root.join(&step.path);
            match step.new {
                Some(_) => fs::rename(staged(&self.root, index, "new"), &target),
                None if step.had_file => fs::remove_file(&target),
                None => Ok(()),
            }
            .map_err(about(step.path.display()))?;
        }
        sync_folders(&self.root, steps.iter().map(|step| &step.path))?;
        fs::remove_file(staging(&self.root).join(JOURNAL))?;
        // The save has happened, whatever this says.
        let _ = sync(&staging(&self.root));
        Ok(())
    }

    /// Loading ignores capitals in the top-level names, so `blog/` may be `Blog/` on disk.
    fn spelling(&self, name: &str) -> io::Result<PathBuf> {
        if !is_inside(Path::new(name)) {
            return Err(io::Error::other("this name leads out of the content folder"));
        }
        let mut parts = Path::new(name).iter();
        let top = parts.next().unwrap_or_default();
        let mut names = self.root.read_dir()?.flatten().map(|entry| entry.file_name());
        let top = names.find(|other| other.eq_ignore_ascii_case(top)).unwrap_or(top.into());
        Ok([top.as_os_str()].into_iter().chain(parts).collect())
    }

    fn make_folder(&self, folder: &Path, made: &mut Vec<PathBuf>) -> io::Result<()> {
        match folder.canonicalize() {
            Ok(real) if real.starts_with(&self.root) => Ok(()),
            Ok(_) => {
                Err(io::Error::other("its folder is a link that leads out of the content folder"))
            }
            Err(_) => {
                folder.parent().map_or(Ok(()), |parent| self.make_folder(parent, made))?;
                fs::create_dir(folder).map(|()| made.push(folder.to_owned()))
            }
        }
    }
}

/// A file of `OWN_FOLDER`, as the last finished save left it.
pub fn read(root: &Path, name: &str) -> io::Result<Vec<u8>> {
    match unfinished(root).into_iter().find(|(path, _)| path == Path::new(name)) {
        Some((_, old)) => fs::read(old.ok_or(ErrorKind::NotFound)?),
        None => fs::read(root.join(name)),
    }
}

/// What an unfinished save has changed: each path, with the copy of its old file if it had one.
/// A file that has been edited since is the owner's, and is not among them.
pub(super) fn unfinished(root: &Path) -> Vec<(PathBuf, Option<PathBuf>)> {
    let journal = fs::read(staging(root).join(JOURNAL)).unwrap_or_default();
    let steps: Vec<Step> = serde_json::from_slice(&journal).unwrap_or_default();
    let changed = |(index, step): (usize, Step)| {
        let old = step.had_file.then(|| staged(root, index, "old"));
        // The journal is a file like any other, and may have come with the folder.
        let is_ours = is_inside(&step.path) && old.as_ref().is_none_or(|old| old.is_file());
        let now = || digest_file(&root.join(&step.path)).ok();
        (is_ours && (step.had_file || step.new.is_some()) && now() == step.new)
            .then_some((step.path, old))
    };
    steps.into_iter().enumerate().filter_map(changed).collect()
}

fn undo(root: &Path) -> io::Result<()> {
    let changed = unfinished(root);
    for (path, old) in &changed {
        match old {
            Some(old) => fs::rename(old, root.join(path)),
            None => fs::remove_file(root.join(path)),
        }
        .map_err(about(path.display()))?;
    }
    sync_folders(root, changed.iter().map(|(path, _)| path))?;
    let staging = staging(root);
    // The journal goes first, as it must never outlive the files that it names.
    unless_missing(fs::remove_file(staging.join(JOURNAL)))?;
    unless_missing(fs::remove_dir_all(staging))
}

fn unless_missing(removed: io::Result<()>) -> io::Result<()> {
    removed.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn is_inside(path: &Path) -> bool {
    path.file_name().is_some() && path.components().all(|part| matches!(part, Component::Normal(_)))
}

fn staging(root: &Path) -> PathBuf {
    root.join(OWN_FOLDER).join("saving")
}

fn staged(root: &Path, index: usize, ending: &str) -> PathBuf {
    staging(root).join(format!("{index}.{ending}"))
}

fn sync_folders<'a>(root: &Path, paths: impl Iterator<Item = &'a PathBuf>) -> io::Result<()> {
    let folders: BTreeSet<_> = paths.flat_map(|path| path.ancestors().skip(1)).collect();
    folders.into_iter().try_for_each(|folder| sync(&root.join(folder)))
}
