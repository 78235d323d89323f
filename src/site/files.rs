//! The owner's `files/`, by address. They stay on disk, and only a listed one is ever opened.

use super::address::tidy;
use crate::content::folder::File;
use crate::content::public_files::PublicFiles;
use icu_normalizer::ComposingNormalizerBorrowed;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

const NOT_IN_A_PATH: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'#')
    .add(b'%')
    .add(b'<')
    .add(b'>')
    .add(b'?')
    .add(b'`')
    .add(b'{')
    .add(b'}');

pub struct PublicFile {
    /// Such as `files/Price List.pdf`.
    pub name: String,
    pub file: File,
    /// The digest, and the size and time of the file that it was made from.
    digest: Mutex<Option<((u64, SystemTime), String)>>,
}

impl PublicFile {
    pub fn address(&self) -> String {
        format!("/{}", utf8_percent_encode(&self.name, NOT_IN_A_PATH))
    }

    /// A digest of the bytes as they are now. Blocks while a new or changed file is read.
    pub fn version(&self) -> io::Result<String> {
        let path = match &self.file {
            File::InMemory(bytes) => return digest_of(&bytes[..]),
            File::OnDisk(path) => path,
        };
        let mut known = self.digest.lock().unwrap_or_else(PoisonError::into_inner);
        let file = fs::File::open(path)?;
        let facts = file.metadata()?;
        let stamp = (facts.len(), facts.modified()?);
        match &*known {
            Some((made_from, digest)) if *made_from == stamp => Ok(digest.clone()),
            _ => Ok(known.insert((stamp, digest_of(file)?)).1.clone()),
        }
    }
}

fn digest_of(mut bytes: impl io::Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut bytes, &mut hasher)?;
    Ok(format!("{:.16x}", hasher.finalize()))
}

/// By name. A refused file has no value: its own finding is enough, so links to it pass.
#[derive(Clone)]
pub struct Files(BTreeMap<String, Option<Arc<PublicFile>>>);

impl Files {
    pub fn new(files: &PublicFiles) -> Self {
        let entry = |(name, file): (&String, &Option<File>)| {
            let name = composed(name);
            let publish = |file| PublicFile { name: name.clone(), file, digest: Mutex::default() };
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

    pub fn retain(&mut self, mut keeps: impl FnMut(&PublicFile) -> bool) {
        self.0.retain(|_, file| file.as_deref().is_none_or(&mut keeps));
    }
}

fn name_at(path: &str) -> String {
    composed(&percent_decode_str(path.strip_prefix('/').unwrap_or(path)).decode_utf8_lossy())
}

/// macOS may store an accent apart from its letter, and nobody types it so.
fn composed(name: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(name).into_owned()
}
