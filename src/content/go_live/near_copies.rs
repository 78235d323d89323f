//! Place pages that differ only in their names, which search engines treat as doorway pages.

use super::key_of;
use crate::content::kind::Kind;
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Place, Problems};
use crate::content::prose::Prose;
use std::collections::{BTreeMap, HashMap, HashSet};

/// Pages are compared by their runs of this many words.
const RUN: usize = 3;
const MOST_SHARED_PERCENT: usize = 70;
/// A run remembers only its first few pages, which keeps the work linear. One match is enough.
const MOST_PAGES_A_RUN: usize = 8;

pub fn check<'a>(record: impl Iterator<Item = &'a Prose>, problems: &mut Problems) {
    // Services come first, as they are only what a town's page may have been copied from.
    let mut pages: BTreeMap<(bool, &str, String), (Place, Vec<&str>)> = BTreeMap::new();
    let is_town = |file: &str| Kind::of(file) == Some(Kind::City);
    for prose in
        record.filter(|it| is_town(it.file()) || Kind::of(it.file()) == Some(Kind::Service))
    {
        let place = prose.place();
        let key = key_of(&place.field);
        let own = key.trim_start_matches("suburb.").trim_start_matches("service_page.");
        if matches!(own, "description" | "about") {
            let item = place.field.split_once('.').map_or("", |(item, _)| item).to_owned();
            let page = (is_town(prose.file()), prose.file(), item);
            let (_, words) = pages.entry(page).or_insert((place, Vec::new()));
            words.extend(without_names(prose.text()));
        }
    }
    let pages: Vec<_> = pages.into_values().collect();
    let mut seen: HashMap<&[&str], Vec<usize>> = HashMap::new();
    for (index, (place, words)) in pages.iter().enumerate() {
        let runs: HashSet<_> = words.windows(RUN).collect();
        let mut shared: BTreeMap<usize, usize> = BTreeMap::new();
        for run in &runs {
            let earlier = seen.entry(run).or_default();
            earlier.iter().for_each(|other| *shared.entry(*other).or_default() += 1);
            if earlier.len() < MOST_PAGES_A_RUN {
                earlier.push(index);
            }
        }
        let closest = shared.into_iter().rev().max_by_key(|(_, count)| *count);
        if let Some((other, _)) = closest
            .filter(|(_, n)| is_town(&place.file) && n * 100 > runs.len() * MOST_SHARED_PERCENT)
        {
            let Place { file, line, field } = &pages[other].0;
            let page = field.split_once('.').map_or("", |(suburb, _)| suburb);
            let cause = format!("apart from its names, this page is a near copy of {file}:{line}");
            let instead = match place.field.starts_with("service_page") {
                true => msg!["remove this page"],
                false => msg!["list it under ", Part::field("neighbourhoods")],
            };
            let fix = msg![
                "write what is particular to the place, or ",
                instead,
                ": search engines penalise such pages"
            ];
            problems.warn(
                place.clone(),
                Fault::new(
                    cause,
                    fix,
                    Owner::cause(msg![
                        "apart from its names, this page is a near copy of ",
                        Part::File(file.clone(), page.into())
                    ]),
                ),
            );
        }
    }
}

/// Dropping every capitalised word drops the names of streets and neighbours too.
fn without_names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.starts_with(char::is_lowercase))
}
