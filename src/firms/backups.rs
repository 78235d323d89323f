//! Each firm's zips, which the editor's "Restore" takes.

use super::{Firm, Name, file_time, place_in_removed};
use crate::digest::digest_file;
use crate::error::Error;
use crate::site::Source;
use crate::site::snapshot::Listing;
use crate::{atomic, editor};
use jiff::Timestamp;
use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Only a changed site makes a new one, so one that has been emptied cannot push out the rest.
const KEPT: usize = 30;
const START: &str = "backup-";
const FLAWED: &str = "-with-mistakes.zip";
/// The name is fixed, so any number of kills leave one such file.
const INCOMING: &str = ".incoming";
const ATTEMPTS: usize = 3;

pub struct Backup {
    pub path: PathBuf,
    /// It was not made earlier, from the same content.
    pub is_new: bool,
    /// Its name shows that it has one, since an earlier one is then the one to restore.
    pub flaw: Option<Flaw>,
}

pub enum Flaw {
    /// These could not be opened.
    Lacks(Vec<String>),
    MakesNoSite,
}

#[derive(Clone, Eq, Ord, PartialEq, PartialOrd)]
struct Zip {
    number: u32,
    /// With the rest of its name.
    time: String,
    path: PathBuf,
}

/// `None` if the firm has no content yet. The caller has the turn.
pub fn make(firm: &Firm, backups: &Path) -> Result<Option<Backup>, Error> {
    let folder = backups.join(firm.name.as_str());
    let action = format!("back up {} to {}", firm.name, folder.display());
    make_in(firm, &folder).map_err(Error::io(action))
}

fn make_in(firm: &Firm, folder: &Path) -> io::Result<Option<Backup>> {
    let (listing, content) = Listing::with_folder(&firm.source(&Source::default()));
    if listing.stamps.is_empty() && content.map_err(io::Error::other)?.unlisted().is_empty() {
        return Ok(None);
    }
    fs::create_dir_all(folder)?;
    let (zip, left_out) = pack(firm, folder)?;
    let flaw = match left_out.is_empty() {
        true => (!firm.makes_a_site()).then_some(Flaw::MakesNoSite),
        false => Some(Flaw::Lacks(left_out)),
    };
    let earlier = numbered(folder)?;
    if let Some(Zip { path: last, .. }) = earlier.last()
        && is_flawed(last) == flaw.is_some()
        && digest_file(last).ok() == Some(digest_file(zip.path())?)
    {
        return Ok(Some(Backup { path: last.clone(), is_new: false, flaw }));
    }
    let number = earlier.last().map_or(1, |last| last.number.saturating_add(1));
    let (time, end) = (file_time(Timestamp::now()), if flaw.is_some() { FLAWED } else { ".zip" });
    let path = folder.join(format!("{START}{number:05}-{time}-{}{end}", firm.name));
    atomic::commit(zip, &path)?;
    prune(numbered(folder)?)?;
    Ok(Some(Backup { path, is_new: true, flaw }))
}

/// In order of number.
fn numbered(folder: &Path) -> io::Result<Vec<Zip>> {
    let mut all = Vec::from_iter(folder.read_dir()?.flatten().filter_map(|entry| {
        let name = entry.file_name();
        let (number, time) = name.to_str()?.strip_prefix(START)?.split_once('-')?;
        // The editor's downloads start with a year, and are not ours to delete.
        let number = number.parse().ok().filter(|_| number.len() > 4)?;
        Some(Zip { number, time: time.into(), path: entry.path() })
    }));
    all.sort();
    Ok(all)
}

/// A clock can be wrong, and another server's numbers can be copied in. So a zip goes only if it is old by both.
fn prune(by_number: Vec<Zip>) -> io::Result<()> {
    let mut by_time = by_number.clone();
    by_time.sort_by(|a, b| a.time.cmp(&b.time));
    let kept = BTreeSet::from_iter([&by_number, &by_time].into_iter().flat_map(|all| {
        // However long the content stays broken, there is one to go back to.
        all.iter().rev().take(KEPT).chain(all.iter().rfind(|it| !is_flawed(&it.path)))
    }));
    by_number.iter().filter(|it| !kept.contains(it)).try_for_each(|it| fs::remove_file(&it.path))
}

fn is_flawed(zip: &Path) -> bool {
    zip.to_string_lossy().ends_with(FLAWED)
}

/// If anything is published meanwhile, the zip may hold half of it, and is made again.
fn pack(firm: &Firm, into: &Path) -> io::Result<(NamedTempFile, Vec<String>)> {
    let source = firm.source(&Source::default());
    let _ = fs::remove_file(into.join(INCOMING));
    for _ in 0..ATTEMPTS {
        let (before, folder) = Listing::with_folder(&source);
        let folder = folder.map_err(io::Error::other)?;
        let zip = tempfile::Builder::new().prefix(INCOMING).rand_bytes(0).tempfile_in(into)?;
        let left_out = editor::backup::write(&firm.folder, folder, zip.reopen()?);
        if Listing::of(&source) == before {
            return Ok((zip, left_out?));
        }
    }
    Err(io::Error::other("its content kept changing"))
}

/// The folders whose name no firm has, as when one was moved by hand or a command was cut short.
pub fn strays(firms: &[Firm], backups: &Path) -> Vec<PathBuf> {
    let is_stray = |name: Name| firms.iter().all(|firm| firm.name != name);
    let all = backups.read_dir().into_iter().flatten().flatten();
    all.filter(|it| it.file_name().to_str().and_then(Name::exact).is_some_and(is_stray))
        .map(|it| it.path())
        .filter(|it| it.is_dir())
        .collect()
}

/// Gives where a name's backups are now. Its next holder can neither get them nor push them out.
pub fn set_aside(name: &Name, backups: &Path) -> Result<Option<PathBuf>, Error> {
    let from = backups.join(name.as_str());
    if !from.is_dir() {
        return Ok(None);
    }
    let to = place_in_removed(backups, name)?;
    fs::rename(&from, &to).map(|()| Some(to)).map_err(Error::file("move the backups in", &from))
}

/// They follow the firm, so that the old name's next holder cannot push them out.
pub fn rename(old: &Name, new: &Name, backups: &Path) -> Result<(), Error> {
    let [from, to] = [old, new].map(|name| backups.join(name.as_str()));
    if !from.is_dir() {
        return Ok(());
    }
    let action = format!("move {} to {}, so do that by hand", from.display(), to.display());
    fs::rename(&from, to).map_err(Error::io(action))
}
