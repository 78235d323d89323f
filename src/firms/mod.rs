//! Many firms in one process: a folder of content folders, each named for its host.

pub mod backups;
pub mod editing;
mod keeper;
mod name;
pub mod serving;

use crate::atomic;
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
use tempfile::TempDir;

/// Its first name, and when it was given that. This tells a firm from the name's earlier holders.
const ADDED: &str = ".locksmith/added";
/// Beside the editor's own folder.
const SET_ASIDE: &str = "copied-editor-";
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
    /// In order of name, with the names of any other folders and links that are not hidden.
    pub fn list(&self) -> Result<(Vec<Firm>, Vec<String>), Error> {
        let entries = self.0.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.map_err(Error::file("read the folder of sites", &self.0))?;
        let mut names =
            Vec::from_iter(entries.iter().map(|it| it.file_name().display().to_string()));
        names.sort();
        let (mut firms, mut others) = (Vec::new(), Vec::new());
        for name in names {
            let path = self.0.join(&name);
            match self.named(&name) {
                Some(firm) => firms.push(firm),
                None if !name.starts_with('.') && !path.is_file() => others.push(name),
                None => {}
            }
        }
        Ok((firms, others))
    }

    fn named(&self, host: &str) -> Option<Firm> {
        let (name, folder) = (Name::exact(host)?, self.0.join(host));
        // One that is still being copied, or was cut short, is no other firm's mark.
        let added = fs::read_to_string(folder.join(ADDED)).ok().filter(|it| it.ends_with('\n'));
        let is_firm = folder.is_dir() && !self.is_second_name(&name, &folder);
        is_firm.then_some(Firm { name, folder, added, seen: Timestamp::now() })
    }

    /// A link to a folder that is already a firm. Each name's editor would take the other's for a copy.
    fn is_second_name(&self, name: &Name, folder: &Path) -> bool {
        let Some(real) = folder.is_symlink().then(|| folder.canonicalize().ok()).flatten() else {
            return false;
        };
        let by_folder = real.file_name().and_then(|it| Name::exact(it.to_str()?));
        let by_editor = access::made_for(folder).filter(|it| *it != name.editor_origin());
        let by_editor = by_editor.and_then(|origin| Name::of_editor(&origin));
        let others = by_folder
            .into_iter()
            .chain(by_editor)
            .flat_map(|it| [it.other_spelling(), it.to_string()]);
        others
            .filter(|other| other != name.as_str())
            .any(|other| self.0.join(other).canonicalize().is_ok_and(|it| it == real))
    }

    /// A command holds this from before it looks for a firm, so that no other moves it meanwhile.
    pub fn take_turn(&self) -> Result<fs::File, Error> {
        let lock = fs::File::open(&self.0).and_then(|it| it.lock().map(|()| it));
        lock.map_err(Error::file("read the folder of sites", &self.0))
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

    /// An empty folder, which the owner fills in the editor. It arrives whole or not at all.
    pub fn add(&self, name: &Name) -> Result<Firm, Error> {
        let folder = self.0.join(name.as_str());
        let new =
            TempDir::with_prefix_in(".adding-", &self.0).map_err(Error::file("make", &folder))?;
        Access::of_firm(new.path(), name.editor_origin())?;
        let arrive = mark_added(new.path(), name).and_then(|()| fs::rename(&new, &folder));
        arrive.map_err(Error::file("make", &folder))?;
        self.find(name)
    }

    /// The only change of name that keeps the draft and history. The old link ends.
    /// Wherever it is stopped, the firm is whole under one name or the other.
    pub fn rename(&self, firm: &Firm, name: &Name) -> Result<Firm, Error> {
        let allowed = self.access(firm)?.allow_move_to(name.editor_origin());
        let marked = allowed.and_then(|()| match firm.added {
            Some(_) => Ok(()),
            None => mark_added(&firm.folder, &firm.name),
        });
        marked.map_err(Error::file("write to", &firm.folder))?;
        let (folder, note) = (self.0.join(name.as_str()), place_in_removed(&self.0, &firm.name)?);
        fs::rename(&firm.folder, &folder).map_err(Error::file("move the firm to", &folder))?;
        // Without it, the old name is only served for another minute.
        let _ = fs::write(note, format!("Renamed {name}\n"));
        self.find(name)
    }

    /// Comes before `add` and `rename`.
    pub fn refuse_if_taken(&self, name: &Name, own: Option<&Firm>) -> Result<(), Error> {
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
        let kept = place_in_removed(&self.0, &firm.name)?;
        fs::rename(&firm.folder, &kept).map(|()| kept).map_err(Error::file("move", &firm.folder))
    }

    /// A folder that is put in a firm's place is still that firm, unless it is marked as another or the name was given up.
    fn is_same(&self, earlier: &Firm, now: &Firm) -> bool {
        if now.added.is_some() { now.added == earlier.added } else { !earlier.was_removed() }
    }

    /// Its other spelling, if someone has made that a folder too.
    pub fn twin_of(&self, firm: &Firm) -> Option<Name> {
        self.named(&firm.name.other_spelling()).map(|twin| twin.name)
    }

    pub fn access(&self, firm: &Firm) -> Result<Access, Error> {
        if let Some(other) = self.twin_of(firm) {
            return Err(Error::Refused(format!(
                "{} and {other} are both here, and can have only one editor: remove one of the two",
                firm.name
            )));
        }
        // Whoever copied or moved the folder may be giving it to another owner.
        let origin = firm.name.editor_origin();
        if access::is_anothers(&firm.folder, &origin) {
            let own = firm.folder.join(access::OWN_FOLDER);
            let aside = own.with_file_name(format!("{SET_ASIDE}{}", file_time(Timestamp::now())));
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

    /// Drafts and histories that came with the folder from another name, each with that name's editor.
    pub fn set_aside(&self) -> Vec<(PathBuf, String)> {
        let all = self.folder.join(".locksmith").read_dir().into_iter().flatten().flatten();
        all.filter(|it| it.file_name().to_string_lossy().starts_with(SET_ASIDE))
            .filter_map(|it| Some((it.path(), access::used_by(&it.path())?)))
            .collect()
    }

    /// Whether it has been removed or renamed since it was seen, and not merely moved.
    fn was_removed(&self) -> bool {
        self.was_removed_since(self.seen)
    }

    fn was_removed_since(&self, time: Timestamp) -> bool {
        let (prefix, since) = (format!("{}-", self.name), file_time(time));
        let mut all =
            self.folder.with_file_name(REMOVED).read_dir().into_iter().flatten().flatten();
        all.any(|entry| {
            let kept = entry.file_name().display().to_string();
            kept.strip_prefix(&prefix)
                .is_some_and(|time| time.len() == since.len() && *time >= *since)
        })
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
        let is_current = |dir: &Path| {
            let written =
                dir.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.try_into().ok());
            written.is_some_and(|time| !self.was_removed_since(time))
        };
        let own = match (&self.added, &found[..]) {
            (None, [only]) if is_current(only) => only.clone(),
            (None, _) => of_name.join(file_time(self.seen)),
            (Some(added), _) => of_name.join(digest(&[added.as_bytes()])),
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

/// Among the firms, anything at this path says that the name was given up just now.
fn place_in_removed(parent: &Path, name: &Name) -> Result<PathBuf, Error> {
    let removed = parent.join(REMOVED);
    fs::create_dir_all(&removed).map_err(Error::file("make", &removed))?;
    Ok(removed.join(format!("{name}-{}", file_time(Timestamp::now()))))
}

fn mark_added(folder: &Path, name: &Name) -> std::io::Result<()> {
    let line = format!("{name} {}\n", Timestamp::now());
    atomic::write(atomic::scratch(folder, ".added")?, line.as_bytes(), &folder.join(ADDED))
}

/// In UTC, so that names sort by it.
fn file_time(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d-%H%M%S%.3f").to_string()
}
