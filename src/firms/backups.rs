//! Each firm's zips, which the editor's "Restore" takes.

use super::{Firm, Name, file_time, place_in_removed};
use crate::digest::copy_hashed;
use crate::error::Error;
use crate::site::Source;
use crate::site::snapshot::Listing;
use crate::{atomic, editor};
use jiff::Timestamp;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Only a changed site makes a new one, so one that has been emptied cannot push out the rest.
const KEPT: usize = 30;
const DAILY: &str = "backup-";
const UNSOUND: &str = "-with-mistakes";
const ATTEMPTS: usize = 3;

pub enum Backup {
    Written(PathBuf),
    /// Its name says so too, since an earlier one is then the one to restore.
    WrittenWithMistakes(PathBuf),
    SameAs(PathBuf),
    /// The firm has no site yet.
    Needless,
}

pub fn daily(firm: &Firm, backups: &Path) -> Result<Backup, Error> {
    let folder = backups.join(firm.name.as_str());
    let keep = || {
        let Some(zip) = pack(firm, &folder)? else { return Ok(Backup::Needless) };
        let mut earlier = Vec::from_iter(folder.read_dir()?.flatten().filter_map(|entry| {
            entry.file_name().to_str()?.starts_with(DAILY).then(|| entry.path())
        }));
        earlier.sort();
        if let Some(last) = earlier.last()
            && digest_of(last)? == digest_of(zip.path())?
        {
            return Ok(Backup::SameAs(last.clone()));
        }
        let is_sound = firm.makes_a_site();
        let path = folder.join(zip_name(DAILY, firm, is_sound));
        atomic::commit(zip, &path)?;
        // However long the content stays broken, there is one to go back to.
        let last_sound = earlier
            .iter()
            .rfind(|it| !is_sound && !it.to_string_lossy().ends_with(&format!("{UNSOUND}.zip")));
        let oldest = earlier.iter().rev().skip(KEPT - 1);
        oldest.filter(|it| Some(*it) != last_sound).try_for_each(fs::remove_file)?;
        Ok(if is_sound { Backup::Written(path) } else { Backup::WrittenWithMistakes(path) })
    };
    keep().map_err(failed(firm, &folder))
}

/// Gives the zip's name, and whether its content makes a site.
pub fn before_removal(firm: &Firm, backups: &Path) -> Result<Option<(String, bool)>, Error> {
    let folder = backups.join(firm.name.as_str());
    let keep = |zip| {
        let is_sound = firm.makes_a_site();
        let name = zip_name("removed-", firm, is_sound);
        atomic::commit(zip, &folder.join(&name)).map(|()| (name, is_sound))
    };
    pack(firm, &folder).and_then(|zip| zip.map(keep).transpose()).map_err(failed(firm, &folder))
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
    set_aside(new, backups)?;
    if !from.is_dir() {
        return Ok(());
    }
    fs::rename(&from, to).map_err(Error::file("move the backups in", &from))
}

fn zip_name(start: &str, firm: &Firm, is_sound: bool) -> String {
    let mark = if is_sound { "" } else { UNSOUND };
    format!("{start}{}-{}{mark}.zip", file_time(Timestamp::now()), firm.name)
}

/// If anything is published meanwhile, the zip may hold half of it, and is made again.
fn pack(firm: &Firm, into: &Path) -> io::Result<Option<NamedTempFile>> {
    let source = firm.source(&Source::default());
    for _ in 0..ATTEMPTS {
        let (before, folder) = Listing::with_folder(&source);
        let folder = folder.map_err(io::Error::other)?;
        if before.stamps.is_empty() {
            return Ok(None);
        }
        fs::create_dir_all(into)?;
        let zip = NamedTempFile::new_in(into)?;
        let written = editor::backup::write(&firm.folder, &folder, zip.reopen()?);
        if Listing::of(&source) == before {
            return written.map(|()| Some(zip));
        }
    }
    Err(io::Error::other("its content kept changing"))
}

fn digest_of(path: &Path) -> io::Result<String> {
    Ok(copy_hashed(File::open(path)?, io::sink())?.0)
}

fn failed(firm: &Firm, folder: &Path) -> impl FnOnce(io::Error) -> Error {
    Error::io(format!("back up {} to {}", firm.name, folder.display()))
}
