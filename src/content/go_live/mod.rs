//! The go-live list: what must not be said or left over on a live site.
//!
//! Only what the first release refused is an error. Every other finding fails `check` or warns,
//! so that a folder which has run keeps running.

mod claims;
mod facts;
mod legal;
mod near_copies;
mod numbers;
mod offers;
mod pattern;
pub mod reviews;
pub mod sample;
mod shipped;
mod values;

use super::Loaded;
use super::firm::settings::FILE;
use super::folder::Folder;
use super::reader::Context;
use std::collections::HashSet;
use values::{Values, key_of};

/// `folder` is the whole of it, as it was before any file was read.
pub fn check(loaded: &Loaded, folder: &Folder, context: &mut Context) {
    let (content, Context { prose, problems, today, .. }) = (&loaded.content, context);
    let settings = Values::of(folder, FILE);
    let drafts: HashSet<&str> = loaded.drafts.values().map(String::as_str).collect();
    prose.retain(|prose| !drafts.contains(prose.file()));
    sample::check_prose(prose, problems);
    shipped::check(folder, &settings, problems);
    numbers::check(&settings, problems);
    legal::check(&settings, problems);
    offers::check_rates(&content.firm, &settings, problems);
    offers::check_services(content, &Values::of(folder, "wording.toml"), problems);
    reviews::check(content, folder, &today.to_string(), problems);

    claims::check(prose.iter(), &facts::Facts::of(content, &settings, &loaded.entries), problems);
    near_copies::check(prose.iter(), problems);
}
