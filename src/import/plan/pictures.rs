//! Finds the files that old pages show or link to, and gives each a name in the content folder.

mod search;
#[cfg(test)]
mod tests;

use crate::content::folder::{Changes, File, Folder};
use crate::content::values::slug::slugify;
use crate::content::{pictures, public_files};
use crate::digest::digest;
use crate::images::Original;
use crate::import::report::{Limit, Reason};
use crate::import::tree::Tree;
use bytes::Bytes;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use search::{Address, Search, Source};
use std::collections::{HashMap, HashSet};

/// Files from a zip wait in memory until they are saved.
const MOST_UNZIPPED_MB: usize = 400;
const LONGEST_STEM: usize = 60;
const IN_ADDRESS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Picture,
    Document,
}

pub struct Pictures<'a> {
    search: Search<'a>,
    has_uploads: bool,
    /// The path in the content folder of each file that was tried, or why it has none.
    tried: HashMap<(Source<'a>, Kind), Result<String, Reason>>,
    /// The folder's pictures and documents, and the new ones.
    by_size: HashMap<u64, Vec<(String, File)>>,
    /// In lower case, as Windows and macOS compare them.
    taken: HashSet<String>,
    new: Changes,
    unzipped: usize,
}

/// Whether a link is to a kind of file that is brought.
pub fn is_document(href: &str) -> bool {
    let name = Address::parse(href).name;
    name.rsplit_once('.').is_some_and(|(_, ending)| public_files::DOCUMENTS.contains(&ending))
}

impl<'a> Pictures<'a> {
    pub fn new(export: &'a Tree, uploads: Option<&'a Tree>, folder: &'a Folder) -> Self {
        let mut by_size = HashMap::<_, Vec<_>>::new();
        for (path, file) in folder.files() {
            if (path.starts_with("images/") || path.starts_with("files/"))
                && let Ok(size) = file.size()
            {
                by_size.entry(size).or_default().push((path.clone(), file.clone()));
            }
        }
        Self {
            search: Search::new(export, uploads),
            has_uploads: uploads.is_some(),
            tried: HashMap::new(),
            by_size,
            taken: folder.files().keys().map(|path| path.to_lowercase()).collect(),
            new: Changes::new(),
            unzipped: 0,
        }
    }

    /// The picture's name inside `images/`, or why it cannot be had and what to do.
    /// `beside` is the folder of the page's own file in the export.
    pub fn picture(&mut self, src: &str, beside: &str) -> Result<String, Reason> {
        let address = Address::parse(src);
        let mut refusal = None;
        for name in address.names_from_largest() {
            match self
                .search
                .find(&address, &name, beside)
                .map(|source| self.bring(source, Kind::Picture))
            {
                Some(Ok(path)) => return Ok(path["images/".len()..].into()),
                Some(Err(reason)) => refusal = Some(reason),
                None => {}
            }
        }
        Err(refusal.unwrap_or(Reason::FileNotFound { has_uploads: self.has_uploads }))
    }

    /// For a link to an uploaded document, such as a price list: its new address under `/files/`.
    pub fn download(&mut self, href: &str, beside: &str) -> Option<String> {
        is_document(href).then_some(())?;
        let address = Address::parse(href);
        let source = self.search.find(&address, &address.name, beside)?;
        let path = self.bring(source, Kind::Document).ok()?;
        Some(format!("/{}", utf8_percent_encode(&path, IN_ADDRESS)))
    }

    /// Every file that was asked for, and that the folder does not already hold.
    pub fn changes(&self) -> Changes {
        self.new.clone()
    }

    fn bring(&mut self, source: Source<'a>, kind: Kind) -> Result<String, Reason> {
        if let Some(known) = self.tried.get(&(source, kind)) {
            return known.clone();
        }
        let brought = self.copy(source, kind);
        self.tried.insert((source, kind), brought.clone());
        brought
    }

    fn copy(&mut self, source: Source<'a>, kind: Kind) -> Result<String, Reason> {
        let (top, limit) = match kind {
            Kind::Picture => ("images/", pictures::FILE_LIMIT_MB),
            Kind::Document => ("files/", public_files::LIMIT_MB),
        };
        let tree = self.search.tree(source);
        let bytes = tree.read(source.name, limit)?;
        let file_name = source.name.rsplit('/').next().unwrap_or_default();
        let (stem, ending) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
        let ending = match kind {
            Kind::Picture => inspect(file_name, &bytes)?.into(),
            Kind::Document => ending.to_lowercase(),
        };
        let alike = self.by_size.entry(bytes.len() as u64).or_default();
        let is_same = |(path, file): &&(String, File)| {
            // A picture's name goes into Markdown and front matter as it is.
            let suits = match kind {
                Kind::Picture => {
                    path.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c))
                }
                Kind::Document => path.to_lowercase().ends_with(&ending),
            };
            suits && path.starts_with(top) && file.bytes().is_ok_and(|held| held == bytes)
        };
        if let Some((path, _)) = alike.iter().find(is_same) {
            return Ok(path.clone());
        }
        let file = match tree.path_of(source.name) {
            Some(path) => File::OnDisk(path.into()),
            None if self.unzipped + bytes.len() > MOST_UNZIPPED_MB * 1_000_000 => {
                return Err(Reason::UnzippedOver(Limit::Megabytes(MOST_UNZIPPED_MB as u64)));
            }
            None => {
                self.unzipped += bytes.len();
                File::InMemory(bytes.clone())
            }
        };
        let mut stem = readable(stem);
        while !self.taken.insert(format!("{top}{stem}.{ending}")) {
            stem = format!("{stem}-{}", &digest(&[&bytes])[..6]);
        }
        let path = format!("{top}{stem}.{ending}");
        alike.push((path.clone(), file.clone()));
        self.new.insert(path.clone(), Some(file));
        Ok(path)
    }
}

/// Judges a picture as `check` does, and gives the ending that suits what it really is.
fn inspect(name: &str, bytes: &Bytes) -> Result<&'static str, Reason> {
    let again = bytes.clone();
    let checked = Original::inspect(name, bytes, move || Ok(again.clone()))
        .and_then(|original| original.verify());
    checked.map_err(|error| Reason::BadPicture(error.to_string()))?;
    Ok(match image::guess_format(bytes) {
        Ok(image::ImageFormat::Jpeg) => "jpg",
        Ok(image::ImageFormat::Png) => "png",
        Ok(image::ImageFormat::WebP) => "webp",
        _ => "svg",
    })
}

fn readable(stem: &str) -> String {
    let mut slug = slugify(stem.strip_suffix("-scaled").unwrap_or(stem));
    slug.truncate(LONGEST_STEM);
    // Windows keeps these names for devices.
    let device = slug.trim_end_matches(|c: char| c.is_ascii_digit());
    match ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) || slug.is_empty() {
        true => format!("file-{slug}").trim_end_matches('-').into(),
        false => slug.trim_end_matches('-').into(),
    }
}
