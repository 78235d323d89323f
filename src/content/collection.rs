//! A folder in which each file is one page, addressed by the file's name.

pub use super::kind::address_of;

use super::folder::{File, Folder};
use super::message::{Part, msg};
use super::problem::{Fault, Owner, Place, Problems};
use super::read::Document;
use super::values::slug;
use serde::de::DeserializeOwned;
use std::collections::HashMap;

#[derive(Clone)]
pub struct Entry {
    pub folder: &'static str,
    pub path: String,
    pub slug: String,
    pub file: File,
}

impl Entry {
    pub fn address(&self) -> String {
        address_of(self.folder, &self.slug)
    }
}

/// Takes the files directly inside `name` that have the given ending.
pub fn take(
    folder: &mut Folder,
    name: &'static str,
    ending: &str,
    problems: &mut Problems,
) -> Vec<Entry> {
    let stem = |path: &str| {
        let (stem, found) = path.strip_prefix(name)?.strip_prefix('/')?.rsplit_once('.')?;
        (found.eq_ignore_ascii_case(ending) && !stem.contains('/')).then(|| stem.to_owned())
    };
    let mut entries: Vec<Entry> = Vec::new();
    let mut owners: HashMap<String, String> = HashMap::new();
    for (path, file) in folder.take_all(|path| stem(path).is_some()) {
        let place = Place::new(&path, 1);
        let Some(slug) =
            problems.accept(place.clone(), slug::parse(&stem(&path).unwrap_or_default()))
        else {
            continue;
        };
        match owners.insert(slug.clone(), path.clone()) {
            Some(other) => {
                let cause = format!("duplicate slug `{slug}`: {other} has the same address");
                problems.error(
                    place,
                    Fault::new(
                        cause,
                        "rename or remove one of the two files",
                        Owner::both(
                            msg![Part::file(&other), " has the same web address"],
                            "rename or delete one of the two",
                        ),
                    ),
                );
            }
            None => entries.push(Entry { folder: name, path, slug, file }),
        }
    }
    entries
}

/// A few fields of each TOML file, ahead of its turn. Its faults are reported when it is read in full.
pub fn peek<T: DeserializeOwned>(entries: &[Entry]) -> impl Iterator<Item = T> {
    entries.iter().filter_map(|entry| {
        let problems = &mut Problems::default();
        Document::read(&entry.path, &entry.file, problems)?.parse(problems)
    })
}

/// Catches a file that was copied and not yet rewritten, whose page would repeat another's title.
#[derive(Default)]
pub struct Titles(HashMap<(String, String), String>);

impl Titles {
    /// Each in lower case, after its folder.
    pub fn all(&self) -> impl Iterator<Item = &(String, String)> {
        self.0.keys()
    }

    pub fn claim(&mut self, title: &str, place: Place, problems: &mut Problems) {
        let folder = place.file.split('/').next().unwrap_or_default().to_owned();
        if let Some(other) = self.0.insert((folder, title.to_lowercase()), place.file.clone()) {
            let cause = format!("duplicate title `{title}`: {other} has it too");
            problems.error(
                place,
                Fault::new(
                    cause,
                    "give each its own, or remove the copy",
                    Owner::both(
                        msg!["another page already has the title ", Part::typed(title)],
                        "give each its own",
                    ),
                ),
            );
        }
    }
}
