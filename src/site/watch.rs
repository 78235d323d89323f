//! When to read the content again.
//!
//! The folder is listed afresh by its path each time. The system's own notices of change follow a
//! folder that is moved away, and miss a swapped link and a network disk.

use super::snapshot::Listing;
use crate::content::folder::PUBLIC;
use std::time::{Duration, Instant};

/// How long the folder must stay still, by what has happened to it.
const AFTER_A_SAVE: Duration = Duration::from_millis(60);
const AFTER_AN_UPLOAD: Duration = Duration::from_secs(1);
const AFTER_ONE_LOSS: Duration = Duration::from_secs(2);
const AFTER_LOSSES: Duration = Duration::from_secs(5);
/// A folder that is never still is read anyway, after this many times its wait.
const MOST_WAITS: u32 = 60;

const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq)]
pub enum Due {
    Settled,
    Overdue,
}

pub struct Watch {
    /// As it was when the content was last read, whether or not that was applied.
    read: Option<Listing>,
    change: Option<Change>,
}

struct Change {
    began: Instant,
    latest: Listing,
    still_since: Instant,
}

impl Watch {
    pub fn since(read: Option<Listing>) -> Self {
        Self { read, change: None }
    }

    pub fn has_change(&self) -> bool {
        self.change.is_some()
    }

    /// The time until the next look. A large folder is looked at less often, unless it is changing.
    pub fn pause(&self, last_look_took: Duration) -> Duration {
        match self.change {
            Some(_) => AFTER_A_SAVE.max(last_look_took),
            None => (last_look_took * 50).clamp(SHORTEST_PAUSE, LONGEST_PAUSE),
        }
    }

    /// `served` names the files of the site that visitors are getting.
    pub fn see<'a>(
        &mut self,
        listing: &Listing,
        served: impl Iterator<Item = &'a String>,
        now: Instant,
    ) -> Option<Due> {
        if self.read.as_ref() == Some(listing) {
            self.change = None;
            return None;
        }
        let wait = match served.filter(|name| !listing.stamps.contains_key(*name)).count() {
            0 if self.is_one_save(listing) => AFTER_A_SAVE,
            0 => AFTER_AN_UPLOAD,
            1 => AFTER_ONE_LOSS,
            _ => AFTER_LOSSES,
        };
        let fresh = |began| Change { began, latest: listing.clone(), still_since: now };
        let change = self.change.get_or_insert_with(|| fresh(now));
        if change.latest != *listing {
            *change = fresh(change.began);
        }
        if now - change.still_since >= wait {
            return Some(Due::Settled);
        }
        (now - change.began >= wait * MOST_WAITS).then_some(Due::Overdue)
    }

    /// A picture, a download or an empty file may be one that is still arriving.
    fn is_one_save(&self, listing: &Listing) -> bool {
        let Some(read) = &self.read else { return false };
        let mut changed =
            listing.stamps.iter().filter(|(name, stamp)| read.stamps.get(*name) != Some(stamp));
        let is_text = changed.next().is_none_or(|(name, stamp)| {
            let is_empty = stamp.is_none_or(|stamp| stamp.size == 0);
            !is_empty && !name.starts_with("images/") && !name.starts_with(PUBLIC)
        });
        is_text && changed.next().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Fixture;
    use std::fs;

    /// Makes each change `gap` ms after the last, and gives the ms until the folder is to be read.
    fn wait_after(content: &Fixture, gap: u64, changes: &[&dyn Fn()]) -> Option<(u64, Due)> {
        let (before, start) = (Listing::of(&content.source()), Instant::now());
        let (mut watch, mut listing) = (Watch::since(Some(before.clone())), before.clone());
        (0..20_000).step_by(20).find_map(|ms| {
            if let Some(change) = changes.get((ms / gap) as usize).filter(|_| ms % gap == 0) {
                change();
                listing = Listing::of(&content.source());
            }
            let due = watch.see(&listing, before.stamps.keys(), start + Duration::from_millis(ms));
            due.map(|due| (ms, due))
        })
    }

    #[test]
    fn a_save_is_read_at_once_and_an_upload_when_it_is_over() {
        let content = Fixture::new();
        let root = content.source().data.unwrap();
        let write = |name: &str| {
            fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            let old = fs::read_to_string(root.join(name)).unwrap_or_default();
            fs::write(root.join(name), old + "#").unwrap();
        };
        let settled = |ms| Some((ms, Due::Settled));
        let save = || write("site.toml");
        assert_eq!(wait_after(&content, 20, &[&save]), settled(60));
        assert_eq!(wait_after(&content, 20, &[&save, &|| write("faqs.toml")]), settled(1020));
        assert_eq!(wait_after(&content, 20, &[&|| write("files/a.pdf")]), settled(1000));
        assert_eq!(
            wait_after(&content, 20, &[&save as &dyn Fn(); 200]),
            Some((3600, Due::Overdue))
        );

        let (a, b) = (|| write("files/a.pdf"), || write("files/bb.pdf"));
        b();
        let remove = || fs::remove_dir_all(root.join("files")).unwrap();
        let both = || [a(), b()][0];
        assert_eq!(wait_after(&content, 4000, &[&remove, &both]), settled(5000));
        assert_eq!(wait_after(&content, 1500, &[&remove, &a, &b]), settled(4000));
        assert_eq!(wait_after(&content, 20, &[&remove]), settled(5000));

        let unread = [".git/index", ".locksmith/a.toml", "blog/.a.md.swp", "log.txt", "out/a.toml"];
        assert_eq!(wait_after(&content, 20, &[&|| unread.into_iter().for_each(write)]), None);
    }
}
