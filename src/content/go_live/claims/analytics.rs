//! A privacy page that denies the visit counter.

use super::sentence::Sentence;
use super::{Finding, contradiction};
use crate::content::go_live::{facts::Facts, pattern::words};
use crate::content::message::{Part, msg};

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let Some(service) = facts.analytics else { return Vec::new() };
    let denial = words!(
        r"(?:no|without|(?:not|\w+n't|never) (?:use|run|have|collect)(?: any)?)
            (?: (?:cookies|tracking|trackers|adverts|advertising|web|website),?| or| and){0,4} analytics
        |(?:not|\w+n't|never) (?:count|measure|record) (?:your )?(?:visits|visitors)"
    );
    let is_qualified = |phrase: &&str| {
        words!("^ cookies?|other than|except|apart from|unless").is_match(sentence.after(phrase))
    };
    let fact = format!("the site counts visits with {}", service.name());
    let fix =
        || msg![Part::use_fact("visit_counts"), ", which says in whole sentences what is counted"];
    let denials = denial.find_iter(sentence.text).map(|found| found.as_str());
    denials
        .filter(|phrase| !is_qualified(phrase))
        .map(|p| {
            contradiction(p, &format!("visit counts: {}", service.name()), fact.as_str(), fix())
        })
        .collect()
}
