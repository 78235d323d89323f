//! The phrases in `catalogue.toml`, and the form in which an owner replaces them.

use crate::content::form;
use schemars::{Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};
use std::sync::LazyLock;

/// Something that is true of a firm, or of one of its pages.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// Its trade is called just that.
    Locksmith,
    Doors,
    Vehicles,
    Emergency,
    /// The firm works at the customer's, and the page is not about work in the shop or by post.
    Visits,
    /// It shuts at some time of an ordinary week.
    SetHours,
    ArrivalTime,
    VisitHours,
    VisitDays,
    /// The arrival time does not hold everywhere, and the page is not for a town.
    TimeVaries,
    Shop,
    Branches,
    /// It has a shop or a branch.
    Premises,
    Office,
    OfficeHours,
    PrivateAddress,
    Rates,
    /// It has rates or a price list.
    Prices,
    CallOutFee,
    NoCallOutFee,
    VatIncluded,
    VatExcluded,
    /// Travel may be charged, and the page is not for a town with a charge of its own.
    Travel,
    /// Some towns have a charge of their own, and the page is not for a town.
    OtherTownsTravel,
    TownTravel,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub name: String,
    label: String,
    pub phrase: Vec<Phrase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub name: String,
    label: String,
    #[serde(default)]
    pub needs: Vec<Need>,
    #[serde(default)]
    pub given: Vec<String>,
    pub says: Vec<Usual>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Usual {
    Always(String),
    Only { when: Vec<Need>, text: String },
}

impl Usual {
    pub fn parts(&self) -> (&[Need], &str) {
        match self {
            Self::Always(text) => (&[], text),
            Self::Only { when, text } => (when, text),
        }
    }
}

pub fn groups() -> &'static [Group] {
    #[derive(Deserialize)]
    struct File {
        group: Vec<Group>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("catalogue.toml")).expect("the catalogue is valid")
    });
    &FILE.group
}

/// Each phrase with its key, such as `home.title`.
pub fn phrases() -> impl Iterator<Item = (String, &'static Phrase)> {
    let of = |group: &'static Group| {
        group.phrase.iter().map(move |phrase| (format!("{}.{}", group.name, phrase.name), phrase))
    };
    groups().iter().flat_map(of)
}

pub fn form(_: &mut SchemaGenerator) -> Schema {
    let field = |phrase: &Phrase| {
        let mut control = form::of::<form::Line>();
        let says = phrase.says.iter().map(Usual::parts);
        let says = Vec::from_iter(says.map(|(when, text)| json!({ "when": when, "text": text })));
        let facts = json!({ "says": says, "needs": phrase.needs, "given": phrase.given });
        control.insert("x-phrase".into(), facts);
        (phrase.name.clone(), form::labelled(control, &phrase.label))
    };
    let section = |group: &Group| {
        let fields = Map::from_iter(group.phrase.iter().map(field));
        let section = json_schema!({ "type": "object", "properties": fields });
        (group.name.clone(), form::labelled(section, &group.label))
    };
    json_schema!({ "type": "object", "properties": Map::from_iter(groups().iter().map(section)) })
}
