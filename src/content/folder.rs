//! The files of a content folder: built in or on disk, with any unsaved changes laid over them.

pub(super) mod memo;
pub mod spooled;
mod stamp;

pub use super::kind::PUBLIC;

use super::kind;
use super::problem::{Fault, Owner, Place, Problems, Severity, did_you_mean, nearest};
use bytes::Bytes;
use include_dir::{Dir, DirEntry, include_dir};
use spooled::{Spooled, starting_at};
pub use stamp::Stamp;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
static SOLE_TRADER: Dir = include_dir!("$CARGO_MANIFEST_DIR/starters/sole-trader");
static BRANCHES: Dir = include_dir!("$CARGO_MANIFEST_DIR/starters/branches");
static AUTO: Dir = include_dir!("$CARGO_MANIFEST_DIR/starters/auto");
static SHOP: Dir = include_dir!("$CARGO_MANIFEST_DIR/starters/shop");

/// A fictional firm to start from, other than the sample.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Starter {
    /// One person, working from home, who is not open all night
    SoleTrader,
    /// A company with several shops, open 24/7
    Branches,
    /// One van, for cars and vans only, with a price for each job
    Auto,
    /// A counter and booked visits, with no emergency service
    Shop,
}

#[derive(Clone, Debug)]
pub enum File {
    InMemory(Bytes),
    OnDisk(PathBuf),
    /// A server's own copy. The other two say why none was made.
    Spooled(Arc<Spooled>),
    TooLarge(u64),
    Unreadable(String),
}

impl File {
    /// The size is looked at first, so that a huge file is refused without being read.
    pub fn read(&self, limit_mb: u64) -> Result<Bytes, Fault> {
        self.check(limit_mb)?;
        self.bytes().map_err(unreadable)
    }

    /// That it can be opened, and is within the limit.
    pub fn check(&self, limit_mb: u64) -> Result<(), Fault> {
        let size = self.size().map_err(unreadable)?;
        if size > limit_mb * 1_000_000 {
            let cause = format!("the file is {size} bytes, over the limit of {limit_mb} MB");
            return Err(Fault::new(
                cause,
                "make it smaller",
                Owner::cause(format!("this is over the limit of {limit_mb} MB")),
            ));
        }
        Ok(())
    }

    pub fn bytes(&self) -> io::Result<Bytes> {
        match self {
            Self::InMemory(bytes) => Ok(bytes.clone()),
            Self::OnDisk(path) => std::fs::read(path).map(Bytes::from),
            _ => {
                let mut reader = self.open_at(0)?;
                let mut bytes = Vec::with_capacity(self.size()? as usize);
                reader.read_to_end(&mut bytes)?;
                Ok(bytes.into())
            }
        }
    }

    pub fn size(&self) -> io::Result<u64> {
        match self {
            Self::InMemory(bytes) => Ok(bytes.len() as u64),
            Self::OnDisk(path) => Ok(std::fs::File::open(path)?.metadata()?.len()),
            Self::Spooled(spooled) => Ok(spooled.size),
            Self::TooLarge(size) => Ok(*size),
            Self::Unreadable(cause) => Err(io::Error::other(cause.clone())),
        }
    }

    pub fn open_at(&self, offset: u64) -> io::Result<Box<dyn Read + Send>> {
        match self {
            Self::InMemory(bytes) => starting_at(Cursor::new(bytes.clone()), offset),
            Self::OnDisk(path) => starting_at(std::fs::File::open(path)?, offset),
            Self::Spooled(spooled) => spooled.open_at(offset),
            Self::TooLarge(_) => Err(io::ErrorKind::FileTooLarge.into()),
            Self::Unreadable(cause) => Err(io::Error::other(cause.clone())),
        }
    }
}

impl<T: Into<Bytes>> From<T> for File {
    fn from(bytes: T) -> Self {
        Self::InMemory(bytes.into())
    }
}

fn unreadable(error: impl std::fmt::Display) -> Fault {
    let cause = format!("the file cannot be read: {error}");
    Fault::new(
        cause,
        "check that it exists and that you may read it",
        Owner::both("this cannot be opened", "ask whoever looks after your site to see why"),
    )
}

/// New files by path inside the folder. `None` removes the file.
pub type Changes = BTreeMap<String, Option<File>>;

/// Cheap to clone: it lists files, and shares the bytes of those in memory.
#[derive(Clone, Default)]
pub struct Folder {
    /// By path inside the folder, written with `/`.
    files: BTreeMap<String, File>,
    /// What listing the files found wrong, which loading reports.
    problems: Problems,
    /// Folders and links that could not be looked into, and so may hide files.
    unlisted: Vec<String>,
}

impl Folder {
    pub fn built_in() -> Self {
        Self::embedded(&BUILT_IN)
    }

    pub fn of(files: BTreeMap<String, File>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn starter(starter: Starter) -> Self {
        Self::embedded(match starter {
            Starter::SoleTrader => &SOLE_TRADER,
            Starter::Branches => &BRANCHES,
            Starter::Auto => &AUTO,
            Starter::Shop => &SHOP,
        })
    }

    fn embedded(dir: &'static Dir) -> Self {
        let mut folder = Self::default();
        let mut entries: Vec<&DirEntry> = dir.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let Some(file) = entry.as_file()
                && let Some(name) = folder.admit(file.path())
            {
                folder.files.insert(name, File::InMemory(Bytes::from_static(file.contents())));
            }
        }
        folder
    }

    pub fn open(root: &Path) -> io::Result<Self> {
        root.read_dir()?;
        let inside = |path: &Path| name_of(path.strip_prefix(root).unwrap_or(path));
        let mut folder = Self::default();
        let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            match entry {
                Ok(entry) if leaves_public_folder(&entry, &inside(entry.path())) => {
                    let cause = "this link leads out of files/, so it is not published";
                    folder.fault(
                        &inside(entry.path()),
                        Fault::new(
                            cause,
                            "put a copy here",
                            Owner::both(
                                "this download is only a shortcut, so it is not published",
                                "upload the real thing",
                            ),
                        ),
                    );
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_dir() => {
                    let foreign = entry.depth() == 1 && !folder.admit_top(&inside(entry.path()));
                    if foreign || is_stray(entry.path()) {
                        walk.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_file() && !is_stray(entry.path()) => {
                    let name = inside(entry.path());
                    if folder.files.insert(name.clone(), File::OnDisk(entry.into_path())).is_some()
                    {
                        let cause = "two files have this name, differing only in capitals";
                        folder.fault(&name, Fault::new(cause, "remove one", Owner::Same));
                    }
                }
                Ok(_) => {}
                Err(error) if error.path().is_some_and(is_stray) => {}
                Err(error) => {
                    let name = error.path().map(inside).unwrap_or_default();
                    if error.io_error().is_some_and(|it| it.kind() != io::ErrorKind::NotFound) {
                        folder.unlisted.push(name.clone());
                    }
                    folder.fault(&name, unreadable(error));
                }
            }
        }
        let as_it_was =
            |(path, old): (PathBuf, Option<PathBuf>)| (name_of(&path), old.map(File::OnDisk));
        Ok(folder.overlaid(super::save::unfinished(root).into_iter().map(as_it_was).collect()))
    }

    /// The folder as it would be if `changes` were saved. Nothing is written.
    pub fn overlaid(mut self, changes: Changes) -> Self {
        for (path, file) in changes {
            let Some(name) = self.admit(Path::new(&path)) else { continue };
            self.problems.forget(&name);
            match file {
                Some(file) => self.files.insert(name, file),
                None => self.files.remove(&name),
            };
        }
        self
    }

    pub fn files(&self) -> &BTreeMap<String, File> {
        &self.files
    }

    pub fn problems(&self) -> &Problems {
        &self.problems
    }

    pub fn unlisted(&self) -> &[String] {
        &self.unlisted
    }

    pub fn map(self, mut change: impl FnMut(&str, File) -> File) -> Self {
        let changed = |(name, file): (String, File)| {
            let file = change(&name, file);
            (name, file)
        };
        Self { files: self.files.into_iter().map(changed).collect(), ..self }
    }

    /// Takes a file out, so that what is left at the end was never read.
    pub(super) fn take(&mut self, name: &str) -> Option<File> {
        self.files.remove(name)
    }

    pub(super) fn take_all(&mut self, wanted: impl Fn(&str) -> bool) -> BTreeMap<String, File> {
        let files = std::mem::take(&mut self.files).into_iter();
        let (taken, left) = files.partition(|(name, _)| wanted(name));
        self.files = left;
        taken
    }

    pub(super) fn take_problems(&mut self) -> Problems {
        std::mem::take(&mut self.problems)
    }

    /// Every page can be shown without a download.
    fn fault(&mut self, name: &str, fault: Fault) {
        let is_public = format!("{name}/").starts_with(PUBLIC);
        let severity = if is_public { Severity::FailsCheck } else { Severity::Error };
        self.problems.add(severity, Place::new(name, 1), fault);
    }

    /// The name that `open` would list this file under, or `None` if it would pass the file by.
    fn admit(&mut self, path: &Path) -> Option<String> {
        let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let name = name_of(&path);
        let is_read = is_inside
            && name.split_once('/').is_none_or(|(top, _)| self.admit_top(top))
            && !path.ancestors().any(is_stray);
        is_read.then_some(name)
    }

    /// Other top-level folders are the owner's own, and may be huge: an export, say.
    fn admit_top(&mut self, name: &str) -> bool {
        let is_known = kind::folders().any(|known| known == name);
        if !is_known && let Some(meant) = nearest(name, kind::folders()) {
            let fix = did_you_mean(meant);
            let fault = Fault::new("this folder is not part of the site", fix, Owner::Same);
            self.problems.warn(Place::new(&format!("{name}/"), 1), fault);
        }
        is_known
    }
}

fn leaves_public_folder(entry: &walkdir::DirEntry, name: &str) -> bool {
    let stays_inside = || {
        let public = entry.path().ancestors().nth(entry.depth() - 1)?.canonicalize().ok()?;
        Some(entry.path().canonicalize().ok()?.starts_with(public))
    };
    let is_public_link = name.starts_with(PUBLIC) && entry.path_is_symlink();
    is_public_link && !is_stray(entry.path()) && stays_inside() != Some(true)
}

/// Windows and macOS ignore case, so the fixed top-level names are matched without it.
fn name_of(path: &Path) -> String {
    let name = path.to_string_lossy().replace('\\', "/");
    match name.split_once('/') {
        Some((top, rest)) => format!("{}/{rest}", top.to_lowercase()),
        None => name.to_lowercase(),
    }
}

/// What file managers, editors and spreadsheets leave beside real files.
pub fn is_stray(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let endings = ["~", ".bak", ".old", ".orig", ".swp", ".tmp"];
    name.starts_with(['.', '#', '~'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini", "__macosx", "icon\r"].contains(&name.as_str())
}
