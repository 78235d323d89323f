//! What a live site owes its readers about reviews.

use super::shipped;
use crate::content::Content;
use crate::content::folder::Folder;
use crate::content::problem::{Fault, Place, Problems, Severity};
use crate::content::reviews::{self, Review};
use crate::content::values::slug::slugify;

pub fn check(content: &Content, folder: &Folder, today: &str, problems: &mut Problems) {
    if !content.reviews.is_empty() && content.wording.reviews_policy.is_none() {
        let fix =
            "add `reviews_policy = \"...\"`, saying where reviews come from and that you hide none";
        let place = Place::new("wording.toml", 1).child("reviews_policy");
        problems.warn(place, Fault::new("there are reviews, but no reviews policy", fix));
    }
    let shipped: Vec<_> = shipped::starters().flat_map(|starter| read(&starter)).collect();
    for (place, review) in read(folder) {
        if review.date.as_str() > today {
            let cause = format!("this review is dated {}, which is in the future", review.date);
            let fault = Fault::new(cause, "give the day on which it was written, like 03/04/2025");
            problems.add(Severity::FailsCheck, place.child("date"), fault);
        }
        if shipped.iter().any(|(_, other)| is_copy(&review, other))
            && !problems.has_error_at(&place)
        {
            let fix = "remove the row: publishing fake reviews is against the law";
            problems.add(
                Severity::FailsCheck,
                place,
                Fault::new("a starter's review is left over", fix),
            );
        }
    }
}

fn read(folder: &Folder) -> Vec<(Place, Review)> {
    let file = folder.files().get(reviews::FILE);
    file.map(|file| reviews::read(file, &mut Problems::default())).unwrap_or_default()
}

/// Two customers may share a name, or a few words of praise.
fn is_copy(review: &Review, shipped: &Review) -> bool {
    const DISTINCTIVE: usize = 30;
    (review.name == shipped.name && review.date == shipped.date)
        || (shipped.text.len() > DISTINCTIVE && slugify(&review.text) == slugify(&shipped.text))
}
