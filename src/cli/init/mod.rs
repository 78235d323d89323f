use super::print;
use crate::content::folder::{Changes, Folder, Starter};
use crate::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn run(dir: &Path, starter: Option<Starter>) -> Result<(), Error> {
    let sample = starter.map_or_else(Folder::built_in, Folder::starter);
    let guides = field_guides(&sample).map_err(Error::io("read the sample content"))?;
    let folder = sample.overlaid(guides);
    let files = folder.files();
    // Looked for first, so that a refusal leaves nothing half written.
    if let Some(taken) =
        files.keys().map(|name| dir.join(name)).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Error::Refused(format!(
            "{} already exists, and init never overwrites: choose a new folder",
            taken.display()
        )));
    }
    for (name, file) in files {
        let path = dir.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(dir))?;
            fs::File::create_new(&path)?.write_all(&file.bytes()?)
        };
        write().map_err(Error::file("write", &path))?;
    }
    let dir = dir.display();
    let count = files.len();
    print::line(format_args!(
        "Wrote {count} files to {dir}. Start with site.toml, and see your edits with:"
    ));
    print::line(format_args!("  locksmith-site serve --data {dir} --watch"));
    Ok(())
}

/// Every file of a collection explains its own fields, since the owner may keep any one of them.
fn field_guides(folder: &Folder) -> io::Result<Changes> {
    let mut changes = Changes::new();
    for (name, file) in folder.files() {
        let guide = match name.split_once('/') {
            Some(("services", _)) => include_str!("services.txt"),
            Some(("locations", _)) => include_str!("locations.txt"),
            Some(("blog", _)) => include_str!("blog.txt"),
            Some(("pages", _)) => include_str!("pages.txt"),
            _ => continue,
        };
        let (bytes, fence) = (file.bytes()?, b"+++\n");
        let (opening, rest) =
            bytes.split_at(if bytes.starts_with(fence) { fence.len() } else { 0 });
        changes.insert(name.clone(), Some([opening, guide.as_bytes(), rest].concat().into()));
    }
    Ok(changes)
}
