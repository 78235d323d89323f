//! The owner's `files/`, by address. Only a listed one is ever opened.

use super::address::tidy;
use crate::content::folder::File;
use crate::content::public_files::PublicFiles;
use crate::digest::copy_hashed;
use crate::images::location::{self, Patch};
use icu_normalizer::ComposingNormalizerBorrowed;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};

/// The URL standard's set for a query, and then what a file's name must also escape.
const NOT_IN_A_QUERY: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>');
const NOT_IN_A_PATH: &AsciiSet = &NOT_IN_A_QUERY.add(b'%').add(b'?').add(b'`').add(b'{').add(b'}');

pub struct PublicFile {
    /// Such as `files/Price List.pdf`.
    pub name: String,
    file: File,
    /// Found at the first use, as that reads the whole file.
    location_patches: Mutex<Option<Arc<[Patch]>>>,
}

impl PublicFile {
    pub fn address(&self) -> String {
        format!("/{}", utf8_percent_encode(&self.name, NOT_IN_A_PATH))
    }

    /// A digest of the bytes. A server's copy already has one.
    pub fn version(&self) -> io::Result<String> {
        let digest = match &self.file {
            File::Spooled(spooled) => spooled.digest.clone(),
            other => copy_hashed(other.open_at(0)?, io::sink())?.0,
        };
        Ok(format!("{digest:.16}{}", if self.patches()?.is_empty() { "" } else { "-clean" }))
    }

    pub fn size(&self) -> io::Result<u64> {
        self.file.size()
    }

    /// The bytes as they are published: without any location data.
    pub fn open_at(&self, offset: u64) -> io::Result<impl Read + Send + use<>> {
        let (patches, file) = (self.patches()?, self.file.open_at(offset)?);
        Ok(Patched { file, patches, at: offset as usize })
    }

    fn patches(&self) -> io::Result<Arc<[Patch]>> {
        let mut known = self.location_patches.lock().unwrap_or_else(PoisonError::into_inner);
        match &*known {
            Some(patches) => Ok(patches.clone()),
            None => Ok(known.insert(location::find(self.file.open_at(0)?)?.into()).clone()),
        }
    }
}

struct Patched {
    file: Box<dyn Read + Send>,
    patches: Arc<[Patch]>,
    at: usize,
}

impl Read for Patched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        location::apply(&self.patches, &mut buffer[..count], self.at);
        self.at += count;
        Ok(count)
    }
}

/// By name. A refused file has no value: its own finding is enough, so links to it pass.
#[derive(Clone)]
pub struct Files(BTreeMap<String, Option<Arc<PublicFile>>>);

impl Files {
    pub fn new(files: &PublicFiles) -> Self {
        let entry = |(name, file): (&String, &Option<File>)| {
            let name = composed(name);
            let publish =
                |file| PublicFile { name: name.clone(), file, location_patches: Mutex::default() };
            let file = file.clone().map(publish).map(Arc::new);
            (name, file)
        };
        Self(files.iter().map(entry).collect())
    }

    /// Capitals count, as they do on a static host.
    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(&name_at(path))
    }

    pub fn get(&self, path: &str) -> Option<&Arc<PublicFile>> {
        self.0.get(&name_at(path))?.as_ref()
    }

    /// The file that `path` names but for capitals or slashes.
    pub fn meant_by(&self, path: &str) -> Option<&Arc<PublicFile>> {
        let wanted = composed(&tidy(path));
        self.all().find(|file| file.name.to_lowercase() == wanted[1..])
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<PublicFile>> {
        self.0.values().flatten()
    }

    pub fn retain(&mut self, mut is_wanted: impl FnMut(&PublicFile) -> bool) {
        self.0.retain(|_, file| file.as_deref().is_none_or(&mut is_wanted));
    }
}

fn name_at(path: &str) -> String {
    composed(&percent_decode_str(path.strip_prefix('/').unwrap_or(path)).decode_utf8_lossy())
}

/// macOS may store an accent apart from its letter, and nobody types it so.
fn composed(name: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(name).into_owned()
}
