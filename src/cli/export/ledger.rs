//! The record of which files an export wrote. No other file is ever overwritten or deleted.

use crate::atomic;
use crate::error::Error;
use crate::site::files::PublicFile;
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

const FILE: &str = ".locksmith-export";

pub struct Ledger {
    out: PathBuf,
    earlier: BTreeSet<String>,
    planned: BTreeSet<String>,
}

impl Ledger {
    pub fn open(out: &Path) -> Result<Self, Error> {
        let record = out.join(FILE);
        let earlier = match fs::read_to_string(&record) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.map_err(Error::file("read", &record))?,
        };
        let is_inside = |name: &&str| {
            !name.is_empty()
                && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        // An export writes only plain files, so a link or folder under the same name is the owner's.
        let is_plain = |name: &&str| out.join(name).symlink_metadata().is_ok_and(|it| it.is_file());
        let earlier: BTreeSet<String> =
            earlier.lines().filter(is_inside).filter(is_plain).map(String::from).collect();
        Ok(Self { out: out.to_owned(), earlier, planned: BTreeSet::new() })
    }

    /// Whether something that no export wrote has this name.
    pub fn is_foreign(&self, name: &str) -> bool {
        !self.earlier.contains(name) && self.out.join(name).symlink_metadata().is_ok()
    }

    pub fn begin(&mut self, planned: BTreeSet<String>) -> Result<(), Error> {
        if let Some(taken) = planned.iter().find(|name| self.is_foreign(name)) {
            let taken = self.out.join(taken).display().to_string();
            return Err(Error::Refused(format!(
                "{taken} was not written by an export: move it, or choose another --out"
            )));
        }
        self.planned = planned;
        // Recorded first, so that an interrupted export can be run again.
        self.record(self.earlier.union(&self.planned))?;
        // An earlier file may stand where a folder must now go.
        let folders = self.planned.iter().flat_map(|name| Path::new(name).ancestors().skip(1));
        for name in folders.filter_map(Path::to_str) {
            if self.earlier.remove(name) {
                let path = self.out.join(name);
                fs::remove_file(&path).map_err(Error::file("remove", &path))?;
            }
        }
        Ok(())
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        self.create(name, |path| fs::write(path, bytes))
    }

    /// Not `fs::copy`, whose copy of a read-only file the next export could not replace.
    pub fn copy(&self, file: &PublicFile) -> Result<(), Error> {
        self.create(&file.name, |path| {
            io::copy(&mut file.open_at(0)?, &mut fs::File::create(path)?).map(drop)
        })
    }

    fn create(&self, name: &str, write: impl Fn(&Path) -> io::Result<()>) -> Result<(), Error> {
        let path = self.out.join(name);
        let folder = fs::create_dir_all(path.parent().unwrap_or(&self.out));
        folder.and_then(|()| write(&path)).map_err(Error::file("write", &path))
    }

    /// Removes what earlier exports wrote and this one did not, and gives the number of files.
    pub fn finish(self) -> Result<usize, Error> {
        for path in self.earlier.difference(&self.planned).map(|name| self.out.join(name)) {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return Err(Error::file("remove", &path)(error));
                }
                _ => {}
            }
            let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != self.out);
            // Stops at the first folder that still holds something.
            let _ = folders.try_for_each(fs::remove_dir);
        }
        self.record(self.planned.iter())?;
        Ok(self.planned.len())
    }

    /// Replaced whole, because a record cut short by a full disk would disown the export's files.
    fn record<'a>(&self, names: impl Iterator<Item = &'a String>) -> Result<(), Error> {
        let text: String = names.map(|name| format!("{name}\n")).collect();
        self.create(FILE, |path| {
            let temporary = tempfile::Builder::new()
                .prefix(FILE)
                .make_in(&self.out, |path| fs::File::create_new(path))?;
            atomic::write(temporary, text.as_bytes(), path)
        })
    }
}
