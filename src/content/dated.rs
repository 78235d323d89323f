//! The content as it stands at one time. The pages are given nothing else, so they cannot
//! give away what is still to come or has ended.

use super::Content;
use super::firm::facts::Firm;
use super::firm::jobs::JobPrice;
use super::firm::prices::PriceNotes;
use super::firm::trust::Trust;
use super::menu::Section;
use super::post::Post;
use super::values::period::Dates;
use super::visibility::Visibility;
use super::wording::Wording;
use jiff::civil::{Date, DateTime};
use serde::Serialize;
use std::collections::BTreeMap;

/// A minute on the UK's wall clock.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub date: String,
    /// After midnight.
    pub minute: u16,
}

impl From<DateTime> for Moment {
    fn from(time: DateTime) -> Self {
        let [hour, minute] = [time.hour(), time.minute()].map(|it| u16::from(it.unsigned_abs()));
        Self { date: time.date().to_string(), minute: hour * 60 + minute }
    }
}

/// What the pages are rendered from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Content"))]
#[serde(rename_all = "camelCase")]
pub struct Dated<'a> {
    #[serde(flatten)]
    lasting: &'a Content,
    firm: Firm,
    jobs: &'a [JobPrice],
    price_notes: &'a PriceNotes,
    trust: Trust,
    wording: Wording,
    posts: Vec<&'a Post>,
    /// The start of the current stretch. An export has none, as it is read at any time.
    now: Option<Moment>,
    /// Set by `--now`. Browsers then show that moment, and not their own.
    pub is_clock_set: bool,
    /// An export lacks something that is announced after this day, so it then cannot say what applies.
    current_until: Option<String>,
}

/// What the passing of a day can do to the content.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    ClosureAnnounced,
    NoticeStarts,
    ArticleAppears,
    ClosureEnds,
    NoticeEnds,
    AccreditationExpires,
}

impl Change {
    /// Whether a site without it could wrongly say that the firm is open.
    pub fn is_announcement(self) -> bool {
        matches!(self, Self::ClosureAnnounced | Self::NoticeStarts)
    }
}

impl Content {
    /// The start of the stretch that `time` is in. Within one, no hours, rate or date change.
    pub fn stretch_at(&self, time: DateTime) -> Moment {
        let now = Moment::from(time);
        let closures = self.firm.hours.closures.iter();
        let changes = closures.flat_map(|it| it.change_minutes(time.date()));
        let begun = changes.chain(self.change_minutes()).filter(|change| *change <= now.minute);
        Moment { minute: begun.max().unwrap_or(0), ..now }
    }

    pub fn on(&self, today: Date, now: Option<Moment>) -> Dated<'_> {
        let posts: Vec<_> = self.posts.iter().filter(|post| !post.is_held_on(today)).collect();
        let wording = self.wording.for_sections(|section| match section {
            Section::Services => !self.services.is_empty(),
            Section::Locations => !self.cities.is_empty(),
            Section::Reviews => !self.reviews.is_empty(),
            Section::Blog => !posts.is_empty(),
        });
        let last_current_day = || {
            let changes = self.next_changes(today).into_iter();
            changes
                .filter(|(change, _)| change.is_announcement())
                .map(|(_, day)| day)
                .min()?
                .yesterday()
                .ok()
        };
        Dated {
            lasting: self,
            firm: self.firm_on(today, now.as_ref().map_or(0, |now| now.minute)),
            jobs: &self.firm.prices.jobs,
            price_notes: &self.firm.prices.notes,
            trust: self.trust.on(today),
            wording,
            posts,
            is_clock_set: false,
            current_until: now
                .is_none()
                .then(last_current_day)
                .flatten()
                .map(|day| day.to_string()),
            now,
        }
    }

    fn firm_on(&self, today: Date, minute: u16) -> Firm {
        let mut firm = self.firm.clone();
        let weeks = self.firm.hours.week.iter().chain(&self.firm.hours.visits);
        let usual = Vec::from_iter(weeks.flat_map(|week| week.spans()));
        firm.hours.closures.retain(|closure| closure.is_public(today, minute, &usual));
        firm.lines.retain(|line| line.on_contact_page || line.in_footer);
        firm.notices.retain(|notice| notice.dates.includes(today));
        firm
    }

    /// The first day after `today` on which each kind of change happens.
    pub fn next_changes(&self, today: Date) -> BTreeMap<Change, Date> {
        let of = |dates: Dates, start, end| {
            Some((if dates.includes(today) { end } else { start }, dates.next_change(today)?))
        };
        let closures = (self.firm.hours.closures.iter())
            .filter_map(|it| of(it.public_dates(), Change::ClosureAnnounced, Change::ClosureEnds));
        let notices = (self.firm.notices.iter())
            .filter_map(|it| of(it.dates, Change::NoticeStarts, Change::NoticeEnds));
        let articles = (self.held_on(today))
            .filter_map(|post| Some((Change::ArticleAppears, post.date.parse().ok()?)));
        let marks = self.trust.accreditations.iter().filter_map(|mark| match mark.visibility {
            Visibility::Until(last) => Some((Change::AccreditationExpires, last.tomorrow().ok()?)),
            _ => None,
        });
        let mut soonest = BTreeMap::new();
        for (change, day) in closures.chain(notices).chain(articles).chain(marks) {
            soonest.entry(change).and_modify(|it: &mut Date| *it = day.min(*it)).or_insert(day);
        }
        soonest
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
        let content = crate::content::load(folder, None, Default::default(), Default::default())
            .0
            .unwrap()
            .content;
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
