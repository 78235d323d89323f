use super::{Outcome, Server, run};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A content folder of the test's own.
pub struct Content(TempDir);

impl Content {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// What `init` writes.
    pub fn sample() -> Self {
        let content = Self::empty();
        run(&["init", content.dir()]).assert_passed();
        content
    }

    /// The frozen folder: small, and with line numbers that never move.
    pub fn fixture() -> Self {
        Self::copy_of(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1"))
    }

    pub fn copy_of(folder: &str) -> Self {
        let content = Self::empty();
        for name in files_in(folder) {
            content.write(&name, fs::read(Path::new(folder).join(&name)).unwrap());
        }
        content
    }

    pub fn dir(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn files(&self) -> Vec<String> {
        files_in(self.dir())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves in one step, so that a watching server never sees half a file.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(".saving"), bytes).unwrap();
        fs::rename(self.path(".saving"), self.path(name)).unwrap();
        self
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(from), "{name} has no {from:?}");
        self.write(name, text.replacen(from, to, 1))
    }

    pub fn append(&self, name: &str, text: &str) -> &Self {
        self.write(name, self.read(name) + text)
    }

    pub fn remove(&self, name: &str) -> &Self {
        let path = self.path(name);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
        self
    }

    pub fn check(&self) -> Outcome {
        run(&["check", "--data", self.dir()])
    }

    pub fn export_to(&self, out: &Self) -> Outcome {
        run(&["export", "--data", self.dir(), "--out", out.dir()])
    }

    pub fn serve(&self) -> Server {
        Server::with(&["--data", self.dir()])
    }
}

fn files_in(folder: &str) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|file| file.path().strip_prefix(folder).unwrap().display().to_string()).collect()
}
