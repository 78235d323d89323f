//! Many firms in one process: a folder of content folders, each named for its host.

pub mod backups;
pub mod editing;
mod keeper;
mod name;
pub mod serving;

use crate::digest::digest;
use crate::editor::access::Access;
use crate::error::Error;
use crate::site::Source;
use jiff::Timestamp;
pub use name::Name;
use std::fs;
use std::path::PathBuf;

/// When the firm was added. It tells a new firm from a removed one of the same name.
const ADDED: &str = ".locksmith/added";
/// No host's name starts with a dot.
const REMOVED: &str = ".removed";

#[derive(Clone)]
pub struct Firms(pub PathBuf);

#[derive(Clone, PartialEq)]
pub struct Firm {
    pub name: Name,
    pub folder: PathBuf,
    added: Vec<u8>,
}

impl Firms {
    /// In order of name, with the names of any other folders that are not hidden.
    pub fn list(&self) -> Result<(Vec<Firm>, Vec<String>), Error> {
        let entries = self.0.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.map_err(Error::file("read the folder of sites", &self.0))?;
        let mut names =
            Vec::from_iter(entries.iter().map(|it| it.file_name().display().to_string()));
        names.sort();
        let firms = names.iter().filter_map(|name| self.named(name)).collect();
        names.retain(|name| {
            Name::exact(name).is_none() && !name.starts_with('.') && self.0.join(name).is_dir()
        });
        Ok((firms, names))
    }

    fn named(&self, host: &str) -> Option<Firm> {
        let (name, folder) = (Name::exact(host)?, self.0.join(host));
        let added = fs::read(folder.join(ADDED)).unwrap_or_default();
        folder.is_dir().then_some(Firm { name, folder, added })
    }

    /// By either spelling.
    pub fn find(&self, name: &Name) -> Result<Firm, Error> {
        let firm = name::resolve(name.as_str(), |host| self.named(host)).map(|(_, firm)| firm);
        firm.ok_or_else(|| {
            Error::Refused(format!(
                "{} has no firm named {name}: `list` shows them",
                self.0.display()
            ))
        })
    }

    /// An empty folder, which the owner fills in the editor.
    pub fn add(&self, name: &Name) -> Result<Firm, Error> {
        self.list()?;
        if let Ok(Firm { name, .. }) = self.find(name) {
            return Err(Error::Refused(format!(
                "{name} is already here. `link {name}` prints its link"
            )));
        }
        let folder = self.0.join(name.as_str());
        let make = || {
            fs::create_dir(&folder)?;
            fs::create_dir(folder.join(".locksmith"))?;
            fs::write(folder.join(ADDED), format!("{}\n", Timestamp::now()))
        };
        make().map_err(Error::file("make", &folder))?;
        self.find(name)
    }

    /// Gives where the folder is now. It is set aside whole, as no backup has the draft or history.
    pub fn remove(&self, firm: &Firm) -> Result<PathBuf, Error> {
        let removed = self.0.join(REMOVED);
        let kept = removed.join(format!("{}-{}", firm.name, file_time()));
        let set_aside = fs::create_dir_all(&removed).and_then(|()| fs::rename(&firm.folder, &kept));
        set_aside.map(|()| kept).map_err(Error::file("move", &firm.folder))
    }

    pub fn access(&self, firm: &Firm) -> Result<Access, Error> {
        let editor = firm.name.editor();
        match name::resolve(&editor, |host| self.named(host)) {
            Some((_, other)) if other.name != firm.name => Err(Error::Refused(format!(
                "{editor} is the editor of {}, which is also here: remove one of the two",
                other.name
            ))),
            _ => Access::of_firm(&firm.folder, format!("https://{editor}")),
        }
    }
}

impl Firm {
    pub fn source(&self, shared: &Source) -> Source {
        Source {
            data: Some(self.folder.clone()),
            base_url: Some(format!("https://{}", self.name)),
            conversions: Default::default(),
            ..shared.clone()
        }
    }

    /// Its own folder under `--state-dir`.
    fn state_name(&self) -> String {
        format!("{}-{}", self.name, digest(&[&self.added]))
    }

    /// At the level of errors, so that every line has it.
    fn span(&self) -> tracing::Span {
        tracing::error_span!("firm", host = %self.name)
    }
}

/// In UTC, so that names sort by it.
fn file_time() -> String {
    Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f").to_string()
}
