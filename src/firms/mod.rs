//! Many firms in one process: a folder of content folders, each named for its host.

pub mod backups;
pub mod editing;
mod keeper;
mod name;
pub mod serving;

use crate::content::problem::Severity;
use crate::digest::digest;
use crate::editor::access::{self, Access};
use crate::error::Error;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source};
use jiff::Timestamp;
pub use name::Name;
use std::fs;
use std::path::{Path, PathBuf};

/// Its name, and when `add` made it. That tells a new firm from a removed one of the same name.
const ADDED: &str = ".locksmith/added";
/// No host's name starts with a dot.
const REMOVED: &str = ".removed";

#[derive(Clone)]
pub struct Firms(pub PathBuf);

#[derive(Clone)]
pub struct Firm {
    pub name: Name,
    pub folder: PathBuf,
    /// `None` in a folder that was made or replaced by hand.
    added: Option<String>,
    /// When it was looked at.
    seen: Timestamp,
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
        let added = fs::read_to_string(folder.join(ADDED)).ok();
        let added = added.filter(|text| text.split(' ').next() == Some(host));
        folder.is_dir().then_some(Firm { name, folder, added, seen: Timestamp::now() })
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
        self.refuse_if_taken(name, None)?;
        let folder = self.0.join(name.as_str());
        fs::create_dir(&folder)
            .and_then(|()| mark_added(&folder, name))
            .map_err(Error::file("make", &folder))?;
        self.find(name)
    }

    /// The only change of name that keeps the draft and history. The old link ends.
    pub fn rename(&self, firm: &Firm, name: &Name) -> Result<Firm, Error> {
        self.refuse_if_taken(name, Some(firm))?;
        // A folder that was copied here by hand must not pass its draft on.
        self.access(firm)?;
        // Out of sight meanwhile, or a running editor would take it for such a copy.
        let moving = self.0.join(format!(".renaming-{}", firm.name));
        fs::rename(&firm.folder, &moving).map_err(Error::file("move", &firm.folder))?;
        let folder = self.0.join(name.as_str());
        let moved = Access::of_firm(&moving, name.editor_origin()).and_then(|_| {
            let arrive = mark_added(&moving, name).and_then(|()| fs::rename(&moving, &folder));
            arrive.map_err(Error::file("move the firm to", &folder))
        });
        if moved.is_err() {
            Access::of_firm(&moving, firm.name.editor_origin())?;
            fs::rename(&moving, &firm.folder).map_err(Error::file("move back", &moving))?;
        }
        moved.and_then(|()| self.find(name))
    }

    fn refuse_if_taken(&self, name: &Name, own: Option<&Firm>) -> Result<(), Error> {
        match self.find(name) {
            // A firm may change to its other spelling.
            Ok(other) if other.name != *name && own.is_some_and(|it| it.name == other.name) => {
                Ok(())
            }
            Ok(Firm { name, .. }) => Err(Error::Refused(format!(
                "{name} is already here. `link {name}` prints its link"
            ))),
            Err(_) => Ok(()),
        }
    }

    /// Gives where the folder is now. It is set aside whole, as no backup has the draft or history.
    pub fn remove(&self, firm: &Firm) -> Result<PathBuf, Error> {
        let removed = self.0.join(REMOVED);
        let kept = removed.join(format!("{}-{}", firm.name, file_time(Timestamp::now())));
        let set_aside = fs::create_dir_all(&removed).and_then(|()| fs::rename(&firm.folder, &kept));
        set_aside.map(|()| kept).map_err(Error::file("move", &firm.folder))
    }

    /// A folder that is put in a firm's place is still that firm, unless `add` or `remove` came between.
    fn is_same(&self, earlier: &Firm, now: &Firm) -> bool {
        if now.added.is_some() { now.added == earlier.added } else { !self.was_removed(earlier) }
    }

    /// Whether `remove` has taken it since it was seen, and it has not merely been moved.
    fn was_removed(&self, Firm { name, seen, .. }: &Firm) -> bool {
        let (prefix, seen) = (format!("{name}-"), file_time(*seen));
        let mut all = self.0.join(REMOVED).read_dir().into_iter().flatten().flatten();
        all.any(|entry| {
            let kept = entry.file_name().display().to_string();
            kept.strip_prefix(&prefix)
                .is_some_and(|time| time.len() == seen.len() && *time >= *seen)
        })
    }

    pub fn access(&self, firm: &Firm) -> Result<Access, Error> {
        let editor = firm.name.editor();
        let found = name::resolve(&editor, |host| self.named(host));
        if let Some((_, other)) = found.filter(|(_, it)| it.name != firm.name) {
            return Err(Error::Refused(format!(
                "{editor} is the editor of {}, which is also here: remove one of the two",
                other.name
            )));
        }
        // Whoever copied or moved the folder may be giving it to another owner.
        let origin = firm.name.editor_origin();
        if access::made_for(&firm.folder).is_some_and(|made_for| made_for != origin) {
            let own = firm.folder.join(access::OWN_FOLDER);
            let aside =
                own.with_file_name(format!("copied-editor-{}", file_time(Timestamp::now())));
            fs::rename(&own, aside).map_err(Error::file("move", &own))?;
        }
        Access::of_firm(&firm.folder, origin)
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

    pub fn makes_a_site(&self) -> bool {
        let loaded = Site::load(&self.source(&Source::default()), ONE_WORKER);
        !matches!(loaded, Err(Error::Content(problems)) if problems.count(Severity::Error) > 0)
    }

    /// Its own folder under `--state-dir`. Those of the name's earlier holders are deleted.
    fn claim_state(&self, state_dir: &Path) -> PathBuf {
        let of_name = state_dir.join(self.name.as_str());
        let found =
            Vec::from_iter(of_name.read_dir().into_iter().flatten().flatten().map(|it| it.path()));
        let own = match (&self.added, &found[..]) {
            (None, [only]) => only.clone(),
            (added, _) => of_name.join(digest(&[added.as_deref().unwrap_or_default().as_bytes()])),
        };
        // One that cannot be deleted is only wasted room.
        found.iter().filter(|it| **it != own).for_each(|it| drop(fs::remove_dir_all(it)));
        own
    }

    /// At the level of errors, so that every line has it.
    fn span(&self) -> tracing::Span {
        tracing::error_span!("firm", host = %self.name)
    }
}

fn mark_added(folder: &Path, name: &Name) -> std::io::Result<()> {
    fs::create_dir_all(folder.join(".locksmith"))?;
    fs::write(folder.join(ADDED), format!("{name} {}\n", Timestamp::now()))
}

/// In UTC, so that names sort by it.
fn file_time(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d-%H%M%S%.3f").to_string()
}
