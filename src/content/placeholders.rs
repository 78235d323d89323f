//! `{{name}}` markers, through which prose refers to facts that are typed once.

use super::message::{Part, msg};
use super::price_terms::{PriceTerms, opens_with_or_more_sign};
use super::problem::{Fault, Owner};
use super::right_now::RightNow;
use super::values::whereabouts::{Whereabouts, before_in};
use super::values::{phone::Phone, response_time::ResponseTime};
use super::words::Need;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

/// How the names start that an owner's `site.toml` may have and the sample's does not.
const OWNERS_OWN: [&str; 12] = [
    "price.",
    "branch.",
    "line.",
    "rating.",
    "whatsapp",
    "text_phone",
    "call_out_fee",
    "travel",
    "shop_hours",
    "visit_hours",
    "ways_to_pay",
    "wider_area",
];

/// How many characters on each side of a price are read for "from" and its unit.
const REACH: usize = 80;

/// Stands for `{{` itself.
pub const BRACES: &str = "{{braces}}";

#[derive(Clone, Default)]
pub struct Placeholders {
    values: BTreeMap<String, String>,
    price_terms: BTreeMap<String, PriceTerms>,
    phones: BTreeMap<String, Phone>,
    whereabouts: BTreeMap<String, Whereabouts>,
    pub needs: BTreeSet<Need>,
    /// The names of the call-out rates.
    pub rates: Vec<String>,
    pub response_time: Option<ResponseTime>,
    /// Set for the catalogue's words, which say for themselves when a time holds.
    is_unqualified: bool,
    /// Changes how the hours and the response time read. `get` gives it as typed, so no heading's id changes.
    pub right_now: RightNow,
    /// Set while `site.toml` is unreadable, when the owner's price names cannot be known.
    pub any_price: bool,
}

pub enum Piece<'a> {
    Literal(&'a str),
    Fact {
        name: &'a str,
        value: Cow<'a, str>,
    },
    /// `at` is where the marker starts in the text.
    Broken {
        at: usize,
        marker: &'a str,
        fault: Fault,
    },
}

impl Placeholders {
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.values.insert(name.to_owned(), value.into());
    }

    /// `whereabouts` replaces "in" and the placeholder, wherever they stand together.
    pub fn set_place(&mut self, name: &str, place: &str, whereabouts: Option<&Whereabouts>) {
        self.set(name, place);
        self.whereabouts.extend(whereabouts.map(|it| (name.to_owned(), it.clone())));
    }

    pub fn set_need(&mut self, need: Need, holds: bool) {
        if holds {
            self.needs.insert(need);
        } else {
            self.needs.remove(&need);
        }
    }

    pub fn set_response_time(&mut self, mut time: ResponseTime) {
        time.late = self.right_now.late.map_or(0, |late| late.minutes);
        self.set("response_time", time.to_string());
        self.response_time = Some(time);
        self.set_need(Need::ArrivalTime, true);
    }

    pub fn remove_response_time(&mut self) {
        self.values.remove("response_time");
        self.response_time = None;
        self.set_need(Need::ArrivalTime, false);
    }

    pub fn remove_rates(&mut self) {
        self.values.retain(|name, _| name != "rates" && !self.rates.contains(name));
    }

    /// Whether any text would read the same with the other's facts.
    pub fn is_like(&self, other: &Self) -> bool {
        self.values == other.values && self.needs == other.needs
    }

    pub fn unqualified(&self) -> Self {
        Self { is_unqualified: true, ..self.clone() }
    }

    pub fn set_phone(&mut self, name: &str, phone: &Phone) {
        self.set(name, phone.with_charge());
        self.phones.insert(name.to_owned(), phone.clone());
    }

    pub fn phone(&self, name: &str) -> Option<&Phone> {
        self.phones.get(name)
    }

    /// Where one number has several names, one for calls comes before one for messages.
    pub fn name_of_phone(&self, phone: &Phone) -> Option<&str> {
        let same = self.phones.iter().filter(|(_, own)| own.international == phone.international);
        same.map(|(name, _)| name.as_str())
            .min_by_key(|name| ["text_phone", "whatsapp"].contains(name))
    }

    pub fn set_terms(&mut self, name: &str, terms: PriceTerms) {
        self.price_terms.insert(name.to_owned(), terms);
    }

    /// With one job's price wherever another's is named. A price on request leaves none.
    pub fn with_price_of(&self, job: &str, in_place_of: &str) -> Self {
        let (from, to) = (format!("price.{job}"), format!("price.{in_place_of}"));
        let mut facts = self.clone();
        facts.values.remove(&to);
        facts.values.extend(self.values.get(&from).map(|it| (to.clone(), it.clone())));
        facts.price_terms.extend(self.price_terms.get(&from).map(|it| (to, it.clone())));
        facts
    }

    pub fn get(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    pub fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values.iter()
    }

    /// `around` is the rest of the sentence, before and after, where Markdown has cut it up.
    pub fn pieces<'a>(&'a self, text: &'a str, around: [&str; 2]) -> Vec<Piece<'a>> {
        // Stopping at the last `}}` spares each unclosed marker a search to the end.
        let closable = &text[..text.rfind("}}").map_or(0, |close| close + 2)];
        let (mut pieces, mut done) = (Vec::new(), 0);
        while let Some(open) = text[done..].find("{{").map(|open| done + open) {
            let close = closable.get(open..).and_then(|rest| rest.find("}}"));
            let mut end = open + close.unwrap_or(0) + 2;
            let mut piece = self.look_up(open, &text[open..end]);
            if let Piece::Fact { name, value } = &mut piece
                && let Some(terms) = self.price_terms.get(*name)
            {
                let before: Vec<char> =
                    around[0].chars().chain(text[..open].chars()).rev().take(REACH).collect();
                let after: String =
                    text[end..].chars().chain(around[1].chars()).take(REACH).collect();
                // The sign goes before the unit: "£80+ per lock".
                if text[end..].starts_with('+') && opens_with_or_more_sign(&after) {
                    value.to_mut().push('+');
                    end += 1;
                }
                *value =
                    terms.phrase(value, &String::from_iter(before.iter().rev()), &after).into();
            }
            let mut literal = &text[done..open];
            if let Piece::Fact { name, value } = &mut piece
                && let Some((own, before)) = self.whereabouts.get(*name).zip(before_in(literal))
            {
                (literal, *value) = (before, own.phrase().into());
            }
            pieces.extend([Piece::Literal(literal), piece]);
            done = end;
        }
        pieces.push(Piece::Literal(&text[done..]));
        pieces
    }

    /// Fills in `text`, leaving each broken marker as typed and telling `report` about it.
    pub fn fill(&self, text: &str, mut report: impl FnMut(usize, &str, Fault)) -> String {
        let filled = |piece| match piece {
            Piece::Literal(text) => Cow::from(text),
            Piece::Fact { value, .. } => value,
            Piece::Broken { at, marker, fault } => {
                report(at, marker, fault);
                marker.into()
            }
        };
        self.pieces(text, ["", ""]).into_iter().map(filled).collect()
    }

    /// `None` if `text` needs a fact that is missing.
    pub fn try_fill(&self, text: &str) -> Option<String> {
        let mut is_whole = true;
        let filled = self.fill(text, |_, _, _| is_whole = false);
        is_whole.then_some(filled)
    }

    /// Fills in `text` with no "from" or unit, for a heading's id, which links rely on.
    pub fn fill_bare(&self, text: &str) -> String {
        self.fill_with(text, |name| self.get(name))
    }

    /// Fills in a `tel:` link, whose number is without its charge.
    pub fn fill_dialled(&self, link: &str) -> String {
        self.fill_with(link, |name| self.phone(name).map_or(self.get(name), |it| &it.display))
    }

    fn fill_with<'a>(&'a self, text: &'a str, value_of: impl Fn(&str) -> &'a str) -> String {
        let filled = |piece| match piece {
            Piece::Literal(text) | Piece::Broken { marker: text, .. } => text,
            Piece::Fact { name, .. } => value_of(name),
        };
        self.pieces(text, ["", ""]).into_iter().map(filled).collect()
    }

    /// A time with the words that say when it holds.
    fn qualified<'a>(&self, name: &str, value: &'a str) -> Cow<'a, str> {
        let is_paused = self.right_now.closed_until.is_some() && !self.is_unqualified;
        let once = if is_paused { " once we reopen" } else { "" };
        match (name, self.response_time) {
            ("response_time", Some(time)) => {
                let days = self.values.get("visit_days").filter(|_| !self.is_unqualified);
                let days = days.map(|days| format!(" on {days}")).unwrap_or_default();
                format!("{}{days}{once}", time.shown()).into()
            }
            ("rates", _) if self.needs.contains(&Need::Travel) => {
                format!("{value}, plus any travel").into()
            }
            ("emergency_hours" | "opening_hours", _) if is_paused => {
                format!("{value}{once}").into()
            }
            _ => value.into(),
        }
    }

    fn look_up<'a>(&'a self, at: usize, marker: &'a str) -> Piece<'a> {
        let Some(name) = marker[2..].strip_suffix("}}").map(str::trim) else {
            let fault = Fault::new(
                "a placeholder opens with `{{` and never closes",
                "close it with `}}`",
                Owner::both(
                    "two opening curly brackets start a fact, and this one never ends",
                    "delete them, and insert the fact from the list",
                ),
            );
            return Piece::Broken { at, marker, fault };
        };
        match self.values.get(name) {
            Some(value) => Piece::Fact { name, value: self.qualified(name, value) },
            None if name == "braces" => Piece::Literal("{{"),
            None if self.any_price && OWNERS_OWN.iter().any(|start| name.starts_with(start)) => {
                Piece::Literal(marker)
            }
            None if !self.needs.contains(&Need::Visits) && is_about_visits(name) => {
                let cause = msg![
                    Part::fact(name),
                    " is about visits, and this is not done at the customer's"
                ];
                Piece::Broken { at, marker, fault: Fault::new(cause, "take it out", Owner::Same) }
            }
            None => {
                let owner = Owner::both(
                    msg!["this uses the fact ", Part::fact(name), ", which you have not given"],
                    "take it out, or add it to your firm's details",
                );
                let known = Vec::from_iter(self.values.keys().map(String::as_str));
                let fault = Fault::unknown("placeholder", name, &known, owner);
                Piece::Broken { at, marker, fault }
            }
        }
    }
}

fn is_about_visits(name: &str) -> bool {
    ["response_time", "rates", "price.day", "price.night"].contains(&name)
}
