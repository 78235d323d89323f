//! Google Business Profile reviews, as Google Takeout gives them.

use crate::content::clock::uk_day;
use crate::import::found::{Found, OldReview};
use crate::import::report::{Cause, Item, ItemKind, Reason};
use crate::import::tree::Tree;
use encoding_rs::UTF_8;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::cmp::Reverse;

/// Takeout puts 20 reviews in a file.
const LIMIT_MB: u64 = 50;
const STARS: [&str; 5] = ["ONE", "TWO", "THREE", "FOUR", "FIVE"];
const PROFILE_FOLDERS: [&str; 2] = ["Google Business Profile", "Google My Business"];

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    reviews: Vec<Review>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Review {
    name: Option<String>,
    reviewer: Option<Reviewer>,
    star_rating: Option<String>,
    comment: Option<String>,
    create_time: Option<String>,
    update_time: Option<String>,
    review_reply: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reviewer {
    display_name: Option<String>,
}

#[derive(Default)]
struct Files<'a> {
    customers: Vec<&'a str>,
    maps: Vec<&'a str>,
}

pub fn recognises(tree: &Tree) -> Result<bool, Cause> {
    let Files { customers, maps } = files(tree)?;
    let is_takeout = tree.names().any(|name| file_name(name) == "archive_browser.html");
    Ok(!customers.is_empty() || !maps.is_empty() || is_takeout || has_profile(tree))
}

pub fn read(tree: &Tree) -> Result<Found, Cause> {
    let Files { customers, maps } = files(tree)?;
    if customers.is_empty() && !has_profile(tree) {
        return Err(maps
            .first()
            .map_or(Cause::NoBusinessProfile, |name| Cause::MapsReviews.in_file(name)));
    }
    let mut found = Found::default();
    for name in maps {
        found.left_out.push(Item::left_out(ItemKind::File, name, Cause::MapsReviews.into()));
    }
    let mut reviews = Vec::new();
    for name in customers {
        reviews.extend((1..).zip(page(tree, name)?.reviews).map(|(at, it)| (name, at, it)));
    }
    if reviews.is_empty() {
        found.left_out.push(Item::left_out(ItemKind::File, PROFILE_FOLDERS[0], Reason::NoReviews));
    }
    // Of a review that comes twice, the first is kept.
    reviews.sort_by_cached_key(|(.., review)| Reverse(instant(&review.update_time)));
    reviews.sort_by_cached_key(|(.., review)| Reverse(instant(&review.create_time)));
    for (name, at, review) in reviews {
        match convert(review) {
            Ok(review) => found.reviews.push(review),
            Err(why) => found.left_out.push(Item::left_out(
                ItemKind::Review,
                &format!("number {at} in {name}"),
                why,
            )),
        }
    }
    Ok(found)
}

fn files(tree: &Tree) -> Result<Files<'_>, Cause> {
    let (mut files, is_alone) = (Files::default(), tree.names().nth(1).is_none());
    for name in tree.names() {
        let own_name = file_name(name).to_lowercase();
        let is_named = own_name.starts_with("reviews") && own_name.ends_with(".json");
        if !is_named && !is_alone {
            continue;
        }
        let start = tree.start_of(name, 64_000)?;
        let (start, ..) = UTF_8.decode(&start);
        let has = |key: &str| start.trim_start().starts_with('{') && start.contains(key);
        if has("\"five_star_rating_published\"") || (is_named && has("\"FeatureCollection\"")) {
            files.maps.push(name);
        } else if has("\"starRating\"") || (is_named && (is_alone || name.contains("location-"))) {
            files.customers.push(name);
        }
    }
    Ok(files)
}

fn has_profile(tree: &Tree) -> bool {
    let is_profile = |folder: &&str| {
        tree.path.ends_with(folder)
            || tree.names().any(|name| name.split('/').any(|part| part == *folder))
    };
    PROFILE_FOLDERS.iter().any(is_profile)
}

fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

fn page(tree: &Tree, name: &str) -> Result<Page, Cause> {
    let bytes = tree.read(name, LIMIT_MB)?;
    // The parser's own message may quote a customer's details.
    serde_json::from_str(&UTF_8.decode(&bytes).0).map_err(|error| {
        Cause::GoogleFile { line: error.line(), is_cut_short: error.is_eof() }.in_file(name)
    })
}

fn instant(time: &Option<String>) -> Option<Timestamp> {
    time.as_ref()?.parse().ok()
}

fn convert(review: Review) -> Result<OldReview, Reason> {
    let stars = (1..).zip(STARS).find(|(_, word)| review.star_rating.as_deref() == Some(word));
    let written = instant(&review.create_time).or_else(|| instant(&review.update_time));
    // Each account that manages a location lists its reviews under its own number.
    let id = |name: &str| format!("google/{}", name.rsplit("/locations/").next().unwrap_or(name));
    Ok(OldReview {
        id: review.name.as_deref().filter(|name| !name.is_empty()).map(id),
        source: "Google",
        name: review.reviewer.and_then(|reviewer| reviewer.display_name).unwrap_or_default(),
        rating: stars.ok_or(Reason::NoRating)?.0,
        date: uk_day(written.ok_or(Reason::NoDate)?),
        text: own_words(&review.comment.unwrap_or_default()).into(),
        reference: String::new(),
        has_reply: review.review_reply.is_some(),
    })
}

/// Google puts its translation either before the customer's words or after them.
fn own_words(comment: &str) -> &str {
    const MARK: &str = "(Translated by Google)";
    let own = match comment.trim_start().strip_prefix(MARK) {
        Some(rest) => rest.split_once("\n(Original)").map(|(_, own)| own),
        None => comment.split_once(&format!("\n{MARK}")).map(|(own, _)| own),
    };
    own.filter(|own| !own.trim().is_empty()).unwrap_or(comment)
}
