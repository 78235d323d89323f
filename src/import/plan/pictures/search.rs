//! Which file of the export or the uploads an old address means. Capitals are ignored.

use crate::content::links::path_of;
use crate::import::tree::Tree;
use icu_normalizer::ComposingNormalizerBorrowed;
use percent_encoding::percent_decode_str;
use std::cmp::Reverse;
use std::collections::HashMap;
use url::Url;

/// A site generator publishes what is in these from the root of the site.
const ROOTS: [&str; 4] = ["static", "public", "src", "assets"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Source<'a> {
    is_upload: bool,
    pub name: &'a str,
}

pub struct Address {
    folders: Vec<String>,
    pub name: String,
    is_relative: bool,
    is_squarespace: bool,
}

impl Address {
    pub fn parse(typed: &str) -> Self {
        let typed = typed.trim();
        let url = Url::parse(&if typed.starts_with("//") {
            format!("https:{typed}")
        } else {
            typed.into()
        })
        .ok();
        let host = url.as_ref().and_then(Url::host_str).unwrap_or_default();
        let path = url.as_ref().map_or(path_of(typed), Url::path);
        let path = folded(&percent_decode_str(path).decode_utf8_lossy());
        // Astro's `~/assets` and `@assets` are in `src`.
        let parts = path.trim_start_matches(['~', '@']).split('/');
        let mut folders: Vec<_> =
            parts.filter(|part| !["", "."].contains(part)).map(String::from).collect();
        Self {
            name: folders.pop().unwrap_or_default(),
            folders,
            is_relative: !path.starts_with(['/', '~', '@']),
            is_squarespace: host.contains("squarespace"),
        }
    }

    /// WordPress makes `van-scaled.jpg` and `van-300x200.jpg` from `van.jpg`.
    pub fn names_from_largest(&self) -> Vec<String> {
        let own = self.name.clone();
        let is_wordpress = self.is_dated() || self.folders.iter().any(|folder| folder == "uploads");
        let Some((stem, ending)) = self.name.rsplit_once('.') else { return vec![own] };
        let is_size = |(_, size): &(&str, &str)| {
            size.split_once('x').is_some_and(|(w, h)| is_number(w) && is_number(h))
        };
        let stem = stem.rsplit_once('-').filter(is_size).map_or(stem, |(stem, _)| stem);
        let stem = stem.strip_suffix("-scaled").unwrap_or(stem);
        let mut names = vec![format!("{stem}.{ending}"), format!("{stem}-scaled.{ending}")];
        // Elsewhere a size in a name is the author's own, and may be another picture.
        names.insert(if is_wordpress { 2 } else { 0 }, own);
        names
    }

    fn is_dated(&self) -> bool {
        matches!(&self.folders[..], [.., year, month] if year.len() == 4 && is_number(year) && is_number(month))
    }

    /// How many folders a file's path shares with this address, if it can be the same file.
    fn agreement(&self, path: &str) -> Option<usize> {
        let theirs: Vec<&str> = path.rsplit('/').skip(1).collect();
        let ours: Vec<&String> =
            self.folders.iter().rev().take_while(|folder| *folder != "..").collect();
        let shared = ours.iter().zip(&theirs).take_while(|(ours, theirs)| ours == theirs).count();
        let is_all_ours = shared == ours.len();
        let agrees = match theirs.get(shared) {
            _ if self.is_dated() => shared >= 2,
            None => shared > 0 || !self.is_squarespace,
            Some(above) if is_all_ours && ROOTS.contains(above) => true,
            // A zip often wraps everything in one folder.
            Some(_) if is_all_ours => {
                (shared > 0 && !self.is_relative) || theirs.len() == shared + 1
            }
            Some(_) => theirs[..shared].contains(&"uploads") || (self.is_squarespace && shared > 0),
        };
        agrees.then_some(shared)
    }
}

pub struct Search<'a> {
    export: &'a Tree,
    uploads: Option<&'a Tree>,
    /// Each file with its folded path, by its own name.
    by_name: HashMap<String, Vec<(String, Source<'a>)>>,
    /// The folders of the address that each file found by its name alone was given to.
    claimed: HashMap<Source<'a>, Vec<String>>,
}

impl<'a> Search<'a> {
    pub fn new(export: &'a Tree, uploads: Option<&'a Tree>) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        let uploaded = uploads.into_iter().flat_map(Tree::names).map(|name| (true, name));
        for (is_upload, name) in uploaded.chain(export.names().map(|name| (false, name))) {
            let path = folded(name);
            let own = path.rsplit('/').next().unwrap_or_default().to_owned();
            by_name.entry(own).or_default().push((path, Source { is_upload, name }));
        }
        Self { export, uploads, by_name, claimed: HashMap::new() }
    }

    pub fn tree(&self, source: Source) -> &'a Tree {
        self.uploads.filter(|_| source.is_upload).unwrap_or(self.export)
    }

    /// The file called `name` in the address's folder.
    pub fn find(&mut self, address: &Address, name: &str, beside: &str) -> Option<Source<'a>> {
        let files = self.by_name.get(name)?;
        if address.is_relative {
            let beside = folded(beside);
            let mut parts: Vec<&str> = beside.split('/').filter(|part| !part.is_empty()).collect();
            for part in address.folders.iter().map(String::as_str).chain([name]) {
                match part {
                    ".." => drop(parts.pop()),
                    _ => parts.push(part),
                }
            }
            let wanted = parts.join("/");
            if let Some((_, source)) =
                files.iter().find(|(path, source)| !source.is_upload && *path == wanted)
            {
                return Some(*source);
            }
        }
        let ranked = files
            .iter()
            .filter_map(|(path, source)| Some((address.agreement(path)?, path.len(), *source)));
        let source = match (
            ranked.min_by_key(|(shared, length, _)| (Reverse(*shared), *length)),
            &files[..],
        ) {
            (Some((shared, _, source)), _)
                if shared > 0 || address.folders.iter().all(|folder| folder == "..") =>
            {
                return Some(source);
            }
            (Some((_, _, source)), _) => source,
            // Squarespace's folders are ids, which a download does not keep. It gives many pictures this one name.
            (None, [(_, source)])
                if address.is_squarespace && !name.starts_with("image-asset.") =>
            {
                *source
            }
            (None, _) => return None,
        };
        let first = self.claimed.entry(source).or_insert_with(|| address.folders.clone());
        (first.last() == address.folders.last()).then_some(source)
    }
}

/// macOS writes `ô` as two characters, and Squarespace writes a space as `+`.
fn folded(path: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(path).to_lowercase().replace('+', " ")
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
