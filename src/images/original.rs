//! An image file as the owner supplied it.

use super::error::Error;
use super::measures::{Kind, Measures};
use super::{drawing, photo};
use crate::digest::digest;
use bytes::Bytes;
use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

/// By digest, for as long as a site uses the picture, so that a reload measures only new ones.
static MEASURED: Mutex<BTreeMap<String, Weak<Measures>>> = Mutex::new(BTreeMap::new());

pub struct Original {
    /// The file's name, for messages.
    pub name: String,
    read_again: Box<dyn Fn() -> io::Result<Bytes> + Send + Sync>,
    pub(super) digest: String,
    pub(super) measures: Arc<Measures>,
    is_verified: AtomicBool,
}

impl Original {
    /// The bytes are not kept: `read_again` fetches them for each conversion.
    pub fn inspect(
        name: &str,
        bytes: &[u8],
        read_again: impl Fn() -> io::Result<Bytes> + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let digest = digest(&[bytes]);
        let measured = || MEASURED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = measured().get(&digest).and_then(Weak::upgrade);
        let measures = match known {
            Some(measures) => measures,
            None => {
                let measures = Arc::new(measure(bytes)?);
                let mut measured = measured();
                measured.retain(|_, measures| measures.strong_count() > 0);
                measured.insert(digest.clone(), Arc::downgrade(&measures));
                measures
            }
        };
        let (read_again, is_verified) = (Box::new(read_again), AtomicBool::new(false));
        Ok(Self { name: name.to_owned(), read_again, digest, measures, is_verified })
    }

    pub fn is_heavy(&self) -> bool {
        self.measures.is_heavy
    }

    /// Decodes all of a photo, which finds damage that `inspect` is too quick to see.
    pub fn verify(&self) -> Result<(), Error> {
        if self.measures.kind != Kind::Drawing && !self.is_verified.load(Ordering::Relaxed) {
            photo::verify(&self.read()?)?;
            self.is_verified.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    /// The bytes, provided that they are still the ones that were checked.
    pub(super) fn read(&self) -> Result<Bytes, Error> {
        let bytes = (self.read_again)()?;
        if digest(&[&bytes]) == self.digest { Ok(bytes) } else { Err(Error::Changed) }
    }
}

pub(super) fn measure(bytes: &[u8]) -> Result<Measures, Error> {
    if photo::is_photo(bytes) {
        photo::measure(bytes)
    } else if String::from_utf8_lossy(bytes).contains("<svg") {
        drawing::measure(bytes)
    } else {
        Err(Error::UnknownFormat)
    }
}
