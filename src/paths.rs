use std::path::{self, Component, Path, PathBuf};

/// Like `canonicalize`, for a path whose end may not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let whole = path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    whole.components().fold(PathBuf::new(), |so_far, part| {
        let next = match (part, so_far.parent()) {
            (Component::ParentDir, Some(parent)) => parent.to_owned(),
            _ => so_far.join(part),
        };
        next.canonicalize().unwrap_or(next)
    })
}
