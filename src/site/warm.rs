//! Fills a new site's cache with the pages that visitors were using, so that an edit or a change
//! of rate does not leave each of them to be rendered, and loosely compressed, while someone waits.

use super::Site;
use super::address::Address;
use super::resources::{Cell, Resource};
use crate::compress::Encoding;
use crate::render::Shared;
use std::sync::Arc;

/// A crawler may have asked for thousands, and each takes about 40 ms to compress.
const MOST_PAGES: usize = 100;

/// Only those that were asked for, so a site with no visitors costs nothing. It blocks.
pub fn warm(new: &Site, old: &Site) {
    // A page that stalled or failed would only hold up the new site's visitors too.
    let was_served = |cell: &Arc<Cell>| cell.was_asked_for() && cell.stored().is_some();
    let pages = old.pages.iter().map(|page| &page.address);
    let used = pages.filter(|address| cell_of(old, address).is_some_and(was_served));
    for cell in used.filter_map(|address| cell_of(new, address)).take(MOST_PAGES) {
        if cell.stored().is_some() {
            continue;
        }
        match new.pool.submit_shared(cell.job(Encoding::Identity, true)) {
            Ok(Shared::Started(events)) => events.wait_for_end(),
            Ok(Shared::InHand(_)) => {}
            // Visitors need the queue more.
            Err(_) => return,
        }
    }
}

fn cell_of<'a>(site: &'a Site, address: &Address) -> Option<&'a Arc<Cell>> {
    match site.resources.get(&address.path)? {
        Resource::Page(page) => page.cells.get(&address.query),
        _ => None,
    }
}
