//! The files that a new site starts with.

use super::folder::{Changes, Folder, Starter};
use super::kind::Kind;
use std::io;

/// With no starter, it is the sample.
pub fn folder(starter: Option<Starter>) -> io::Result<Folder> {
    let plain = starter.map_or_else(Folder::built_in, Folder::starter);
    let guides = field_guides(&plain)?;
    Ok(plain.overlaid(guides))
}

/// Every file of a collection explains its own fields, since the owner may keep any one of them.
fn field_guides(folder: &Folder) -> io::Result<Changes> {
    let mut changes = Changes::new();
    for (name, file) in folder.files() {
        let guide = match Kind::of(name) {
            Some(Kind::Service) => include_str!("services.txt"),
            Some(Kind::City) => include_str!("locations.txt"),
            Some(Kind::Article) => include_str!("blog.txt"),
            Some(Kind::Page) => include_str!("pages.txt"),
            _ => continue,
        };
        let (bytes, fence) = (file.bytes()?, b"+++\n");
        let (opening, rest) =
            bytes.split_at(if bytes.starts_with(fence) { fence.len() } else { 0 });
        changes.insert(name.clone(), Some([opening, guide.as_bytes(), rest].concat().into()));
    }
    Ok(changes)
}
