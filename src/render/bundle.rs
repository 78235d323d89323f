//! esbuild's output, held as a value: V8 loads and browsers download the very same bytes.

use super::Error;
use crate::digest::digest;
use bytes::Bytes;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

static BUILT_IN: Dir = include_dir!("$OUT_DIR/bundle");
const INDEX: &str = "bundle.json";

/// `bundle.json`, written by `ui/build/bundle.mjs`. All but the CSS are file names.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BundleIndex {
    /// The script that gives the isolate its globals.
    pub globals: String,
    pub server: String,
    client: String,
    /// The chunk that the server's and the browser's entries share.
    app: String,
    /// The chunks that each route or section needs, by its folder in `ui/`.
    chunks: BTreeMap<String, Vec<String>>,
    /// The script that sends counts, loaded only by a site with analytics.
    counter: String,
    /// The files that browsers may download, besides the theme's font.
    pub public: Vec<String>,
    /// Present in development bundles, whose pages ask the server when to reload.
    pub reload: Option<String>,
    /// What the header needs.
    #[serde(rename = "firstStyles")]
    first_styles: String,
    /// What else the layout needs, and so every page.
    stylesheet: String,
    /// The rest, in the order in which it applies.
    styles: Vec<Styles>,
    pub themes: BTreeMap<String, ThemeFiles>,
}

/// One CSS file.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Styles {
    css: String,
    /// The routes and sections that need it, by their folders in `ui/`.
    users: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThemeFiles {
    /// Its tokens and its header.
    first: String,
    css: String,
    pub font: String,
}

pub struct Bundle {
    pub index: BundleIndex,
    files: BTreeMap<String, Bytes>,
}

impl Bundle {
    pub fn built_in() -> Result<Self, Error> {
        let named = |file: &'static include_dir::File| {
            (file.path().display().to_string(), Bytes::from_static(file.contents()))
        };
        Self::new(BUILT_IN.files().map(named).collect())
    }

    pub fn open(folder: &Path) -> Result<Self, Error> {
        let read = || -> std::io::Result<_> {
            let mut files = BTreeMap::new();
            for entry in folder.read_dir()? {
                let entry = entry?;
                files.insert(
                    entry.file_name().display().to_string(),
                    std::fs::read(entry.path())?.into(),
                );
            }
            Ok(files)
        };
        Self::new(read().map_err(|source| Error::Unreadable { folder: folder.into(), source })?)
    }

    fn new(files: BTreeMap<String, Bytes>) -> Result<Self, Error> {
        let index = files.get(INDEX).ok_or_else(|| Error::Bundle(format!("it has no {INDEX}")))?;
        let index = serde_json::from_slice(index)
            .map_err(|error| Error::Bundle(format!("{INDEX}: {error}")))?;
        Ok(Self { index, files })
    }

    pub fn file(&self, name: &str) -> Option<&Bytes> {
        self.files.get(name)
    }

    pub fn text(&self, name: &str) -> Result<String, String> {
        let bytes = self.file(name).ok_or_else(|| format!("it has no {name}"))?;
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn index_json(&self) -> String {
        serde_json::to_string(&self.index).expect("the index holds only strings")
    }

    /// Source maps are left out, as they change no page.
    pub fn digest(&self) -> String {
        let code = self.files.iter().filter(|(name, _)| !name.ends_with(".map"));
        digest(&code.map(|(_, bytes)| &bytes[..]).collect::<Vec<_>>())
    }
}
