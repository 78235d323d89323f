use crate::content::folder::{File, Folder};
use crate::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

pub fn run(dir: &Path) -> Result<(), Error> {
    let files = Folder::built_in().0;
    // Looked for first, so that a refusal leaves nothing half written.
    if let Some(taken) =
        files.keys().map(|name| dir.join(name)).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Error::Refused(format!(
            "{} already exists, and init never overwrites: choose a new folder",
            taken.display()
        )));
    }
    for (name, file) in &files {
        let File::BuiltIn(bytes) = file else { continue };
        let path = dir.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(dir))?;
            fs::File::create_new(&path)?.write_all(&with_field_guide(name, bytes))
        };
        write().map_err(Error::file("write", &path))?;
    }
    let dir = dir.display();
    println!(
        "Wrote {} files to {dir}. Start with site.toml, and see your edits with:",
        files.len()
    );
    println!("  locksmith-site serve --data {dir} --watch");
    Ok(())
}

/// Every file of a collection explains its own fields, since the owner may keep any one of them.
fn with_field_guide(name: &str, bytes: &[u8]) -> Vec<u8> {
    let guide = match name.split_once('/') {
        Some(("services", _)) => include_str!("services.txt"),
        Some(("locations", _)) => include_str!("locations.txt"),
        Some(("blog", _)) => include_str!("blog.txt"),
        Some(("pages", _)) => include_str!("pages.txt"),
        _ => "",
    };
    let fence = b"+++\n";
    let (opening, rest) = bytes.split_at(if bytes.starts_with(fence) { fence.len() } else { 0 });
    [opening, guide.as_bytes(), rest].concat()
}
