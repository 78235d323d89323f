//! Writing zips, and what goes in the one that "Restore" takes.

use crate::atomic::about;
use crate::content::folder::{File, Folder};
use crate::content::kind::{CUSTOM_CSS, Kind};
use crate::content::save;
use crate::import::RECORD;
use jiff::civil::DateTime;
use std::path::Path;
use std::{fs, io};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Other files at the top of the folder, such as a log or a password, are no part of the site.
pub(super) fn is_backed_up(name: &str) -> bool {
    name.contains('/') || name == CUSTOM_CSS || Kind::of(name).is_some()
}

/// What belongs in a backup, but cannot be opened.
pub(super) fn unreadable(published: &Folder) -> Vec<String> {
    let files =
        published.files().iter().filter(|(name, it)| is_backed_up(name) && it.size().is_err());
    files.map(|(name, _)| name).chain(published.unlisted()).cloned().collect()
}

/// With no editor running. Its files have no time, so the same content gives the same bytes.
/// Gives the names of what it had to leave out.
pub fn write(root: &Path, published: Folder, to: fs::File) -> io::Result<Vec<String>> {
    let record = match save::read(root, RECORD) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        bytes => Some(bytes.map_err(about(RECORD))?.into()),
    };
    let left_out = unreadable(&published);
    let rest = published.overlaid(left_out.iter().map(|name| (name.clone(), None)).collect());
    let mut zip = Zip::new(to, DateTime::default());
    zip.add_backup(&rest, record)?;
    zip.finish().map(|()| left_out)
}

pub(super) struct Zip {
    writer: ZipWriter<fs::File>,
    time: zip::DateTime,
}

impl Zip {
    pub fn new(file: fs::File, now: DateTime) -> Self {
        let [month, day, hour, minute] =
            [now.month(), now.day(), now.hour(), now.minute()].map(i8::unsigned_abs);
        let year = now.year().unsigned_abs();
        let time = zip::DateTime::from_date_and_time(year, month, day, hour, minute, 0);
        Self { writer: ZipWriter::new(file), time: time.unwrap_or_default() }
    }

    pub fn copy(&mut self, name: &str, size: u64, mut bytes: impl io::Read) -> io::Result<()> {
        let options = SimpleFileOptions::default()
            .last_modified_time(self.time)
            .large_file(size >= u64::from(u32::MAX));
        self.writer.start_file(name, options)?;
        io::copy(&mut bytes, &mut self.writer).map(drop)
    }

    /// `record` is that of what has been imported.
    pub fn add_backup(&mut self, published: &Folder, record: Option<File>) -> io::Result<()> {
        let files = published.files().iter().map(|(name, file)| (name.as_str(), file));
        let mut all = files.chain(record.iter().map(|file| (RECORD, file)));
        all.try_for_each(|(name, file)| match is_backed_up(name) {
            true => self.copy(name, file.size()?, file.open_at(0)?),
            false => Ok(()),
        })
    }

    pub fn finish(self) -> io::Result<()> {
        Ok(self.writer.finish().map(drop)?)
    }
}
