//! The content as it stands at one time: without the articles to come or the marks that have expired.

use super::Content;
use super::firm::trust::Trust;
use super::post::Post;
use jiff::civil::{Date, DateTime};
use serde::Serialize;

/// A minute on the UK's wall clock.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub date: String,
    /// After midnight.
    pub minute: u16,
}

/// What the pages are rendered from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Content"))]
pub struct Dated<'a> {
    #[serde(flatten)]
    lasting: &'a Content,
    trust: Trust,
    posts: Vec<&'a Post>,
    /// The start of the current stretch. An export has none, as it is read at any time.
    now: Option<Moment>,
}

impl Content {
    /// The start of the stretch that `time` is in. Within one, no hours, rate or date change.
    pub fn stretch_at(&self, time: DateTime) -> Moment {
        let minute =
            u16::from(time.hour().unsigned_abs()) * 60 + u16::from(time.minute().unsigned_abs());
        let changes = self.change_minutes().into_iter();
        let start = changes.filter(|change| *change <= minute).max().unwrap_or(0);
        Moment { date: time.date().to_string(), minute: start }
    }

    pub fn on(&self, today: Date, now: Option<Moment>) -> Dated<'_> {
        let posts = self.posts.iter().filter(|post| !post.is_held_on(today)).collect();
        Dated { lasting: self, trust: self.trust.on(today), posts, now }
    }

    /// The articles dated after `today`, soonest first.
    pub fn held_on(&self, today: Date) -> impl Iterator<Item = &Post> {
        self.posts.iter().rev().filter(move |post| post.is_held_on(today))
    }
}

#[cfg(test)]
mod tests {
    use crate::content::clock::Clock;
    use crate::content::folder::Folder;
    use jiff::SignedDuration;

    #[test]
    fn the_stretch_follows_the_wall_clock_across_both_clock_changes() {
        let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
        let settings = std::fs::read_to_string(format!("{fixture}/site.toml")).unwrap();
        let settings = settings.replace("\"06:00\"", "\"01:30\"");
        let changes = [("site.toml".into(), Some(settings.into()))].into();
        let folder = Folder::open(fixture.as_ref()).unwrap().overlaid(changes);
        let content = crate::content::load(folder, None, Default::default()).0.unwrap().content;
        for (start, minutes_on, wall, stretch) in [
            ("2027-03-28 00:59", 0, "2027-03-28 00:59", 0),
            // 01:30 never comes, and its stretch begins all the same.
            ("2027-03-28 00:59", 1, "2027-03-28 02:00", 90),
            ("2027-06-01 23:59", 0, "2027-06-01 23:59", 1290),
            ("2027-06-01 23:59", 1, "2027-06-02 00:00", 0),
            ("2027-10-31 01:00", 59, "2027-10-31 01:59", 90),
            ("2027-10-31 01:00", 60, "2027-10-31 01:00", 0),
            ("2027-10-31 01:00", 90, "2027-10-31 01:30", 90),
        ] {
            let clock = Clock::set_to(start).unwrap();
            let now = Clock { ahead: clock.ahead + SignedDuration::from_mins(minutes_on) }.now();
            assert_eq!(now.strftime("%F %R").to_string(), wall);
            let moment = content.stretch_at(now);
            assert_eq!((moment.date.as_str(), moment.minute), (&wall[..10], stretch), "{wall}");
        }
    }
}
