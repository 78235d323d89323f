//! The rows that `redirects.csv` gains: for the old pages' addresses, and from a list of rules.

use super::addresses::{Addresses, Moved, by_wildcard};
use super::record::Record;
use crate::content::redirects::FILE;
use crate::import::found::OldRedirect;
use crate::import::report::{Item, NOWHERE, Note, Outcome};
use crate::site::redirects::{Key, SPLAT, is_open_ended};
use std::collections::{BTreeMap, BTreeSet};

/// A chain of rules that is longer than this is taken for a loop.
const LONGEST_CHAIN: usize = 100;

#[derive(Default)]
pub struct Rows {
    pub rows: Vec<[String; 2]>,
    /// The record's ids for the addresses that now lead somewhere.
    pub settled: Vec<String>,
    pub items: Vec<Item>,
    pub notes: Vec<Note>,
    targets: BTreeMap<Key, String>,
}

pub struct Planner<'a> {
    pub addresses: &'a Addresses<'a>,
    pub record: &'a Record,
    /// Why `check` would not have a row from each of these.
    pub refused: &'a BTreeMap<String, String>,
    /// The addresses of the documents that come with the pages.
    pub documents: BTreeSet<&'a str>,
    pub rows: Rows,
}

impl Planner<'_> {
    pub fn plan(mut self, rules: &[OldRedirect]) -> Rows {
        let addresses = self.addresses;
        let spelt = |rule: &OldRedirect| {
            Some((Key::of(&addresses.old_site.spelt(&rule.from)?), rule.to.clone()))
        };
        // Reversed, so that the first rule for an address wins, as it did on the old site.
        let listed: BTreeMap<Key, String> = rules.iter().rev().filter_map(spelt).collect();
        for (key, moved) in addresses.moved.iter().filter(|(_, moved)| moved.was_public) {
            if moved.to.is_none() && listed.contains_key(key) {
                continue;
            }
            if let Err(text) = self.old_address(key, moved) {
                self.rows.notes.push(Note { about: moved.from.clone(), text });
            }
        }
        for rule in rules {
            let outcome = self.rule(rule, &listed).unwrap_or_else(|why| Outcome::LeftOut { why });
            let name = format!("{} to {}", rule.from, rule.to);
            self.rows.items.push(Item { kind: "redirect".into(), name, outcome });
        }
        self.rows
    }

    fn old_address(&mut self, key: &Key, moved: &Moved) -> Result<(), String> {
        let (addresses, id) = (self.addresses, id_of(key));
        let answer = addresses.page_at(&key.path).filter(|_| key.params.is_empty());
        let answer = answer.or_else(|| addresses.site.redirects.get(key).cloned());
        let is_covered =
            answer.is_some() || by_wildcard(&addresses.site.redirects, &key.path).is_some();
        let nowhere = || format!("{NOWHERE}. If it had visitors, give it a row in {FILE}");
        let was_settled = self.record.file_of(&id).is_some();
        let Some(to) = moved.to.as_ref().filter(|_| !was_settled) else {
            return if is_covered { Ok(()) } else { Err(nowhere()) };
        };
        if addresses.held.contains(to) {
            return match key.path == *to || !key.params.is_empty() {
                true => Ok(()),
                false => Err(format!(
                    "this address cannot lead to {to} before that article's date. Import again from that day"
                )),
            };
        }
        match answer {
            Some(answer) if answer != *to && addresses.is_open(to) => {
                self.rows.settled.push(id);
                return Err(match addresses.site.redirects.contains_key(key) {
                    true => format!(
                        "{FILE} already sends this to {answer}. Change that row if it should lead to {to}"
                    ),
                    false => {
                        format!("the site has a page at this address, so it does not lead to {to}")
                    }
                });
            }
            Some(_) => {}
            None => {
                self.reach(to)?;
                if Key::of(to) != *key {
                    self.add(&moved.from, to)
                        .map_err(|why| format!("this old address cannot be redirected: {why}"))?;
                }
            }
        }
        self.rows.settled.push(id);
        Ok(())
    }

    /// Sees that `to` answers. A draft gets a wildcard, which gives way once there is a page.
    fn reach(&mut self, to: &str) -> Result<(), String> {
        if self.addresses.is_open(to) || self.documents.contains(to) {
            return Ok(());
        }
        if !self.addresses.waiting.contains(to) {
            return Err(format!("it should lead to {to}, which is not a page yet"));
        }
        let from = format!("{to}/*");
        if self.target_of(&Key::of(&from)).is_none() {
            let section =
                to.rsplit_once('/').and_then(|(section, _)| self.addresses.page_at(section));
            let stand_in = section.unwrap_or_else(|| "/".into());
            self.add(&from, &stand_in)?;
            let text =
                format!("until this is published, it and its old addresses lead to {stand_in}");
            self.rows.notes.push(Note { about: to.into(), text });
        }
        Ok(())
    }

    fn rule(
        &mut self,
        rule: &OldRedirect,
        listed: &BTreeMap<Key, String>,
    ) -> Result<Outcome, String> {
        let from =
            self.addresses.old_site.spelt(&rule.from).ok_or("it does not start from an address")?;
        let key = Key::of(&from);
        if self.record.file_of(&id_of(&key)).is_some()
            && self.target_of(&key).is_none()
            && !self.is_page(&key)
        {
            return Ok(Outcome::AlreadyHere);
        }
        if self.is_page(&key) {
            return Err("the site has a page at that address, which a redirect would hide".into());
        }
        if key.stem().unwrap_or(&key.path).contains('*') {
            return Err("`*` is a wildcard only at the end of an address with no query".into());
        }
        let rule_id = format!("rule {} {}", rule.from, rule.to);
        if self.record.file_of(&rule_id).is_some() {
            return Ok(Outcome::AlreadyHere);
        }
        let to = self.end_of(&rule.to, &key, listed)?;
        match self.target_of(&key) {
            Some(earlier) if *earlier != to => Err(format!(
                "that address already leads somewhere else. Change its row in {FILE} if this rule is the right one"
            )),
            Some(_) if self.rows.targets.contains_key(&key) => {
                Err("another rule or page already does the same".into())
            }
            Some(_) => Ok(Outcome::AlreadyHere),
            None => {
                if !is_open_ended(&to) {
                    self.reach(&to)?;
                }
                self.add(&from, &to)?;
                self.rows.settled.extend([id_of(&key), rule_id]);
                Ok(Outcome::Imported { file: FILE.into() })
            }
        }
    }

    /// Follows a rule's target through the old addresses and the other rules.
    fn end_of(
        &self,
        to: &str,
        from: &Key,
        listed: &BTreeMap<Key, String>,
    ) -> Result<String, String> {
        let Addresses { old_site, site, .. } = self.addresses;
        let (mut to, mut fragment) = (to.to_owned(), None);
        for _ in 0..LONGEST_CHAIN {
            let url =
                old_site.url.join(&to).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
            let url = url.ok_or("it does not lead to a web address")?;
            let Some(local) = old_site.local(&url) else { return Ok(url.into()) };
            if Key::of(&local.replace(SPLAT, "*")) == *from {
                break;
            }
            if is_open_ended(&local) {
                return from
                    .stem()
                    .map(|_| local)
                    .ok_or_else(|| format!("it has `{SPLAT}` but no `*`"));
            }
            fragment = url.fragment().map(str::to_owned).or(fragment);
            if let Some(mut end) = self.addresses.lead(&local) {
                let key = Key::of(&local);
                if key.path == end && !self.addresses.moved.contains_key(&key) {
                    end.extend(url.query().map(|query| format!("?{query}")));
                }
                let fragment =
                    fragment.filter(|_| !end.contains('#') && self.addresses.is_open(&end));
                end.extend(fragment.map(|it| format!("#{it}")));
                return Ok(end);
            }
            let onward = listed.get(&Key::of(&local)).cloned();
            to = (onward.or_else(|| by_wildcard(listed, &local).filter(|_| !covers(from, &local))))
                .or_else(|| by_wildcard(&site.redirects, &local))
                .ok_or(format!("it leads to no page of this site. Import the old pages and then this list again, or give it a row in {FILE}"))?;
        }
        Err("it leads round in a loop".into())
    }

    fn is_page(&self, key: &Key) -> bool {
        key.params.is_empty() && self.addresses.page_at(&key.path).is_some()
    }

    fn target_of(&self, key: &Key) -> Option<&String> {
        self.addresses.site.redirects.get(key).or_else(|| self.rows.targets.get(key))
    }

    fn add(&mut self, from: &str, to: &str) -> Result<(), String> {
        let key = Key::of(from);
        // A plain row would hide the page that this address may yet gain.
        let is_kept = key.params.is_empty() && self.addresses.waiting.contains(&key.path);
        let from = if is_kept { format!("{}/*", key.path) } else { from.to_owned() };
        if let Some(why) = self.refused.get(&from) {
            return Err(why.clone());
        }
        if self.target_of(&Key::of(&from)).is_none() {
            self.rows.targets.insert(Key::of(&from), to.into());
            self.rows.rows.push([from, to.into()]);
        }
        Ok(())
    }
}

fn covers(wildcard: &Key, address: &str) -> bool {
    wildcard.stem().is_some_and(|stem| (Key::of(address).path + "/").starts_with(stem))
}

fn id_of(key: &Key) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&key.params).finish();
    format!("address {}?{query}", key.path)
}
