//! The go-live list: what must not be said or left over on a live site.

mod captions;
mod claims;
mod details;
mod facts;
mod kept_facts;
mod kept_words;
mod legal;
pub mod meaning;
mod near_copies;
mod numbers;
mod offers;
mod opening;
mod pattern;
mod proof;
pub mod reviews;
mod sample;
mod shipped;
mod shops;
pub mod towns;
mod values;

#[cfg(test)]
pub use super::firm::region::{BERWICK, BORDER_DISTRICTS, SCOTTISH_AREAS};
pub use details::made_up_details;
pub use offers::singular;
pub use shops::SHOP_WORDS;

use super::Content;
use super::collection::Entry;
use super::firm::settings::FILE;
use super::folder::Folder;
use super::kind::WORDING;
use super::problem::Problems;
use super::prose::Prose;
use super::reader::Context;
use facts::Facts;
use std::collections::HashSet;
use values::{Values, key_of};

/// Checks all that has been read, and returns the facts for checking the articles.
/// `folder` is the whole of it, as it was before any file was read.
pub fn check(
    content: &Content,
    entries: &[Entry],
    folder: &Folder,
    context: &mut Context,
) -> Facts {
    let mut prose = std::mem::take(&mut context.prose);
    let Context { drafts, problems, today, .. } = context;
    let drafts: HashSet<&str> = drafts.values().map(String::as_str).collect();
    prose.retain(|prose| !drafts.contains(prose.file()));
    let settings = Values::of(folder, FILE);
    let facts = Facts::of(content, &settings, entries);
    prose.retain(|prose| !facts.is_hidden(&prose.place()));
    // These are errors, which a sample site that is only tried as live must not be given.
    if !content.firm.sample {
        sample::check(&settings, problems);
    }
    sample::check_prose(&prose, problems);
    shipped::check(folder, &settings, problems);
    kept_facts::check(folder, &settings, problems);
    kept_words::check(&prose, folder, problems);
    proof::check(folder, &settings, problems);
    towns::check(folder, &settings, problems);
    shops::check(&prose, content, problems);
    captions::check(folder, problems);
    numbers::check(&settings, problems);
    legal::check(&settings, &content.firm.prices, problems);
    offers::check_rates(&content.firm, &settings, problems);
    offers::check_services(content, &Values::of(folder, WORDING), problems);
    reviews::check(content, folder, &today.to_string(), problems);

    claims::check(prose.iter(), &facts, problems);
    near_copies::check(prose.iter(), problems);
    facts
}

pub fn check_article(prose: &[Prose], facts: &Facts, problems: &mut Problems) {
    sample::check_prose(prose, problems);
    claims::check(prose.iter(), facts, problems);
}
