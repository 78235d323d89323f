//! Finds the row that already holds a review, whether an import or the owner put it there.

use super::tidy::NO_NAME;
use crate::content::reviews::Review;
use crate::import::found::OldReview;
use jiff::civil::Date;
use std::collections::HashMap;

/// In letters. Two customers do not write this much alike by chance.
const DISTINCTIVE: usize = 40;
/// Review sites show "a month ago", so a date that was typed in may be a guess.
const DAYS_APART: i32 = 31;

/// A review without what retyping or a spreadsheet changes: capitals, punctuation and emoji.
pub struct Gist {
    source: Option<&'static str>,
    name: String,
    date: Date,
    rating: u8,
    words: String,
}

impl Gist {
    pub fn of_row(row: &Review) -> Self {
        let date = row.date.parse().unwrap_or_default();
        Self::new(row.source, &row.name, date, row.rating, &row.text)
    }

    pub fn of(review: &OldReview) -> Self {
        Self::new(Some(review.source), &review.name, review.date, review.rating, &review.text)
    }

    fn new(source: Option<&'static str>, name: &str, date: Date, rating: u8, text: &str) -> Self {
        let [name, words] = [name, text].map(|text| {
            let text = text.to_lowercase().replace(['\'', '’'], "");
            let words = text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
            words.collect::<Vec<_>>().join(" ")
        });
        Self { source, name, date, rating, words }
    }

    /// Who wrote it, where and when, which an edit leaves as it was.
    pub fn byline(&self) -> String {
        format!("{}\n{}\n{}", self.source.unwrap_or_default(), self.name, self.date)
    }

    pub fn verdict(&self) -> String {
        format!("{}\n{}", self.rating, self.words)
    }

    fn is_named(&self) -> bool {
        !["", NO_NAME, "a google user"].iter().any(|none| self.name.eq_ignore_ascii_case(none))
    }

    /// "J Smith", "John S" and "John" may each be John Smith.
    fn has_name_like(&self, other: &Self) -> bool {
        let mut pairs = self.name.split(' ').zip(other.name.split(' '));
        pairs.all(|(one, other)| one.starts_with(other) || other.starts_with(one))
    }

    fn is_retyped_as(&self, row: &Self) -> bool {
        let is_near = || (self.date - row.date).get_days().abs() <= DAYS_APART;
        if row.words.len() < DISTINCTIVE {
            // The owner may have left out a title.
            let is_same = self.words == row.words
                || (!row.words.is_empty() && self.words.ends_with(&format!(" {}", row.words)));
            let is_same_day = self.date == row.date;
            return self.rating == row.rating
                && is_same
                && self.has_name_like(row)
                && (is_same_day || (self.is_named() && is_near()));
        }
        self.words == row.words
            || (self.has_name_like(row)
                && (self.words.contains(&row.words)
                    || (is_near() && strsim::sorensen_dice(&self.words, &row.words) > 0.85)))
    }
}

/// From the surest to the loosest.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Same,
    Retyped,
    /// By the same person, on the same site and day, but saying something else.
    Edited,
}

/// The rows of the file. Each can stand for only one review.
pub struct Rows {
    pub all: Vec<Gist>,
    is_taken: Vec<bool>,
    /// By byline, by distinctive words, and by initial, so that no review is held against them all.
    index: HashMap<String, Vec<usize>>,
}

impl Rows {
    pub fn new(all: Vec<Gist>) -> Self {
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for (at, row) in all.iter().enumerate() {
            for key in loose_keys(row).chain([row.byline()]) {
                index.entry(key).or_default().push(at);
            }
        }
        Self { is_taken: vec![false; all.len()], all, index }
    }

    /// The first free row that is so like `review`, and that `may_be` it.
    pub fn take(
        &mut self,
        review: &Gist,
        likeness: Likeness,
        may_be: impl Fn(&Gist) -> bool,
    ) -> Option<usize> {
        let keys = match likeness {
            Likeness::Retyped => loose_keys(review).collect(),
            _ => vec![review.byline()],
        };
        let is_like = |row: &Gist| match likeness {
            Likeness::Same => (row.rating, &row.words) == (review.rating, &review.words),
            Likeness::Retyped => {
                row.source.is_none_or(|it| review.source == Some(it)) && review.is_retyped_as(row)
            }
            Likeness::Edited => review.is_named(),
        };
        let mut near = keys.iter().filter_map(|key| self.index.get(key)).flatten().copied();
        let at = near
            .find(|at| !self.is_taken[*at] && is_like(&self.all[*at]) && may_be(&self.all[*at]))?;
        self.is_taken[at] = true;
        Some(at)
    }
}

fn loose_keys(gist: &Gist) -> impl Iterator<Item = String> {
    let words = (gist.words.len() >= DISTINCTIVE).then(|| gist.words.clone());
    words.into_iter().chain([gist.name.chars().take(1).collect()])
}
