use super::print;
use crate::content::folder::Starter;
use crate::content::starter;
use crate::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

pub fn run(dir: &Path, starter: Option<Starter>) -> Result<(), Error> {
    let folder = starter::folder(starter).map_err(Error::io("read the sample content"))?;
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
