//! A starter's towns, whose visitors would be told that the firm covers them.

use super::shipped::{FROM_STARTER, starters};
use super::values::Values;
use crate::content::firm::region;
use crate::content::firm::settings::FILE;
use crate::content::folder::Folder;
use crate::content::kind::Kind;
use crate::content::message::{CITY, Part, msg};
use crate::content::postcodes;
use crate::content::problem::{Fault, Owner, Place, Problems, Severity};
use crate::content::values::slug::slugify;
use std::sync::LazyLock;

/// Fields that are true of one place only.
const PARTICULAR: [&str; 6] = [
    "description",
    "about",
    "suburb.description",
    "suburb.about",
    "service_page.description",
    "service_page.about",
];

struct Shipped {
    settings: Values,
    towns: Vec<Values>,
    /// Its towns are neighbours, so a firm in one may well cover the rest.
    is_local: bool,
}

static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let all = starters().map(|it| (it, true)).chain([(Folder::built_in(), false)]);
    let read = |(folder, is_local): (Folder, bool)| {
        let towns = towns_in(&folder).map(|(_, town)| town).collect();
        Shipped { settings: Values::of(&folder, FILE), towns, is_local }
    };
    all.map(read).collect()
});

/// A town that still has a starter's name and description.
pub struct ExampleTown {
    pub file: String,
    /// The firm's address is in the town of that name.
    pub is_home: bool,
    /// The firm is based in or near it, so it does not stop the site from going live.
    pub is_near: bool,
}

pub fn examples(folder: &Folder) -> Vec<ExampleTown> {
    let bases = bases(&Values::of(folder, FILE));
    towns_in(folder).filter_map(|(file, town)| example(file, &town, &bases)).collect()
}

pub fn check(folder: &Folder, settings: &Values, problems: &mut Problems) {
    let bases = bases(settings);
    for (file, town) in towns_in(folder).filter(|(_, it)| it.first("draft") != Some("true")) {
        match example(file, &town, &bases) {
            Some(ExampleTown { is_home: true, .. }) => {}
            Some(ExampleTown { is_near, .. }) => {
                let name = town.first("name").unwrap_or_default();
                let says = format!("We cover {name}");
                let cause =
                    msg![Part::typed(name), " is one of a starter's examples: do you cover it?"];
                let fix = msg!["delete this ", CITY, ", or describe it in your own words"];
                let severity = if is_near { Severity::Question } else { Severity::FailsCheck };
                for (place, _) in town.all("description") {
                    let fault = Fault::new(cause.clone(), fix.clone(), Owner::Same);
                    problems.add(severity, place.clone(), fault.asking(&says, FROM_STARTER));
                }
            }
            None => check_renamed(&town, problems),
        }
    }
}

/// Harrogate's page with "Truro" typed over its name is still about Harrogate.
fn check_renamed(town: &Values, problems: &mut Problems) {
    for theirs in SHIPPED.iter().flat_map(|starter| &starter.towns) {
        let name = theirs.first("name").unwrap_or_default();
        // "Harrogate and Ripon" is still Harrogate.
        if slugify(town.first("name").unwrap_or_default()).contains(&slugify(name)) {
            continue;
        }
        let is_theirs = |key, text| theirs.all(key).any(|(_, shipped)| shipped == text);
        let kept = |key| town.all(key).filter(move |(_, text)| is_theirs(key, *text));
        let kept: Vec<&Place> = PARTICULAR.into_iter().flat_map(kept).map(|(at, _)| at).collect();
        for place in kept {
            let cause = msg!["this is still what a starter says of ", Part::typed(name)];
            let fix = "write your own or remove it, and see that the postcodes are yours too";
            problems.add(Severity::FailsCheck, place.clone(), Fault::new(cause, fix, Owner::Same));
        }
    }
}

fn example(file: &str, town: &Values, bases: &[Base]) -> Option<ExampleTown> {
    let is_copy = |theirs: &Values| {
        ["name", "description"].iter().all(|key| theirs.first(key) == town.first(key))
    };
    let starter = SHIPPED.iter().find(|starter| starter.towns.iter().any(is_copy))?;
    let is_in = |town: &Values| bases.iter().any(|base| base.is_in(town));
    Some(ExampleTown {
        file: file.into(),
        is_home: bases.first().is_some_and(|home| home.is_named_by(town)),
        is_near: is_in(town) || (starter.is_local && starter.towns.iter().any(is_in)),
    })
}

fn towns_in(folder: &Folder) -> impl Iterator<Item = (&str, Values)> {
    let files = folder.files().keys().filter(|file| Kind::of(file) == Some(Kind::City));
    files.map(|file| (file.as_str(), Values::of(folder, file)))
}

/// The firm's address, or a branch's.
struct Base {
    town: String,
    district: String,
}

/// The firm's own address comes first. A starter's branch says nothing of where the firm is.
fn bases(settings: &Values) -> Vec<Base> {
    let is_made_up = |postcode| {
        let mut theirs = SHIPPED.iter().flat_map(|starter| starter.settings.all("branch.postcode"));
        theirs.any(|(_, theirs)| theirs == postcode)
    };
    let branches = settings.all("branch.postcode").filter(|(_, postcode)| !is_made_up(*postcode));
    let base = |(place, postcode): (&Place, &str)| Base {
        town: slugify(settings.at(&place.sibling("town").field).unwrap_or_default()),
        district: region::district(postcode),
    };
    settings.all("address.postcode").chain(branches).map(base).collect()
}

impl Base {
    /// The postcode tells Newport on the Isle of Wight from Newport in Wales.
    fn is_named_by(&self, town: &Values) -> bool {
        let mut areas = town.all("postcode_areas").map(|(_, typed)| region::area(typed));
        town.first("name").is_some_and(|name| slugify(name) == self.town)
            && areas.any(|area| area == region::area(&self.district))
    }

    fn is_in(&self, town: &Values) -> bool {
        let area = region::area(&self.district);
        let number = self.district[area.len()..].trim_end_matches(char::is_alphabetic).parse();
        let mut covered =
            town.all("postcode_areas").filter_map(|(_, it)| postcodes::parse(it).ok());
        self.is_named_by(town) || number.is_ok_and(|it| covered.any(|own| own.include(area, it)))
    }
}
