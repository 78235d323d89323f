//! A document with unpublished edits laid over it.
//!
//! Each field and item has one edit at most, from what is published to what the draft has. So any
//! of them can be applied without the others.

use super::edit::Edit;
use super::identity::is_alike;
use super::list::{List, Slot};
use super::merge::{Merged, merge};
use crate::editor::sections::kind_of;
use serde_json::{Value, json};
use std::collections::BTreeMap;

type Path = Vec<String>;

pub struct Patched {
    /// Without the fields and lists below, until they are put back.
    value: Value,
    fields: BTreeMap<Path, Slot>,
    lists: BTreeMap<Path, List>,
    pending: Vec<Pending>,
}

struct Pending {
    change: u64,
    edit: Edit,
    /// In its list. A field has no need of one.
    slot: usize,
    theirs: Option<Option<Value>>,
    is_touched: bool,
}

pub struct Recorded {
    /// What it did to the draft.
    pub effect: Edit,
    /// If it clashed, what would then give the version that lost.
    pub rival: Option<Edit>,
    /// It removed an item that held unpublished work of this change.
    pub cut_short: Option<u64>,
}

pub struct Applied {
    /// The id of the change that it is part of.
    pub change: u64,
    /// As it is to be stored.
    pub edit: Edit,
    /// What it does to the document as that now is, which may be nothing.
    pub effect: Edit,
    /// If the document was changed in the same place, what yielding to that would leave.
    pub theirs: Option<Option<Value>>,
    /// As a problem names it, such as `prices.job[1]`.
    pub field: String,
}

impl Patched {
    pub fn new(value: Value, edits: impl Iterator<Item = (u64, Edit)>) -> Self {
        let (fields, lists, pending) = Default::default();
        let mut patched = Self { value, fields, lists, pending };
        for (change, edit) in edits {
            let at = patched.find(&edit, |slot| slot.edit.is_none());
            let Merged { mine, theirs } = patched.merged(&edit, at);
            patched.put(change, &edit, at, mine).theirs = theirs;
        }
        patched.lists.values_mut().for_each(List::look);
        patched
    }

    /// Takes in an edit that was made to the draft. It joins `change` unless it adds to another's.
    pub fn record(&mut self, change: u64, edit: &Edit) -> Recorded {
        let at = self.find(edit, |_| true);
        let (now, earlier) = (self.slot(edit, at).value.clone(), self.slot(edit, at).edit);
        let earlier = earlier.map(|index| self.pending[index].change);
        let Merged { mine: kept, theirs: lost } = self.merged(edit, at);
        let rival = lost.map(|lost| Edit { place: edit.place, ..edit.with(kept.clone(), lost) });
        let effect = Edit { place: edit.place, ..edit.with(now, kept.clone()) };
        if !effect.changes_nothing() {
            self.put(change, edit, at, kept).is_touched = true;
        }
        let is_removal = edit.is_item && effect.before.is_some() && effect.after.is_none();
        Recorded { cut_short: earlier.filter(|_| is_removal), effect, rival }
    }

    /// What recording the edit would do, and whether it would clash.
    pub fn trial(&mut self, edit: &Edit) -> (Edit, bool) {
        let at = self.find(edit, |_| true);
        let (Merged { mine, theirs }, now) =
            (self.merged(edit, at), self.slot(edit, at).value.clone());
        (Edit { place: edit.place, ..edit.with(now, mine) }, theirs.is_some())
    }

    /// For the removal of a section that is not there, the removal of the nearest of its kind.
    /// One is known by its words, so may have been reworded elsewhere, and only the owner can tell.
    pub fn removal_perhaps_meant(&mut self, edit: &Edit) -> Option<Edit> {
        let item = edit.before.as_ref().filter(|_| edit.is_item && edit.after.is_none())?;
        let (kind, list) = (kind_of(item)?, self.list(&edit.path));
        if list.find(item, edit.index, |_| true).is_some() {
            return None;
        }
        let distance = |slot: &Slot| (slot.position - list.position_of(edit.index as f64)).abs();
        let alike =
            list.slots.iter().filter(|it| it.value.as_ref().and_then(kind_of) == Some(kind));
        let nearest = alike.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        let index = list.index_of(nearest.position);
        Some(Edit { index, ..edit.with(nearest.value.clone(), None) })
    }

    /// Whether the edit would add an item that the list has already.
    pub fn repeats(&mut self, edit: &Edit) -> bool {
        let (true, None, Some(item)) = (edit.is_item, &edit.before, &edit.after) else {
            return false;
        };
        let is_it = |slot: &Slot| slot.value.is_some() && is_alike(slot.value.as_ref(), Some(item));
        self.list(&edit.path).find(item, 0, is_it).is_some()
    }

    pub fn finish(mut self) -> (Value, Vec<Applied>) {
        for list in self.lists.values_mut() {
            list.forget_idle_moves();
            list.look();
        }
        let pending = std::mem::take(&mut self.pending);
        let applied = pending.into_iter().filter_map(|it| self.applied(it)).collect();
        let lists = self.lists.into_iter().map(|(path, list)| {
            (path, Some(list.into_items()).filter(|items| !items.is_empty()).map(Value::Array))
        });
        let mut all =
            Vec::from_iter(self.fields.into_iter().map(|(path, it)| (path, it.value)).chain(lists));
        // Removals come last, when it is known what else each section holds.
        all.sort_by_key(|(_, value)| value.is_none());
        for (path, value) in all {
            set(&mut self.value, &path, value);
        }
        (self.value, applied)
    }

    /// `None` for an edit that has been typed back to what it began from.
    fn applied(&mut self, pending: Pending) -> Option<Applied> {
        let Pending { change, mut edit, slot: at, theirs, is_touched } = pending;
        let slot = self.slot(&edit, at);
        let mut effect = edit.with(slot.original.take(), slot.value.clone());
        let (home, position, mut field) = (slot.home, slot.position, edit.path.join("."));
        if let Some(list) = self.lists.get(&edit.path).filter(|_| edit.is_item) {
            let has_left = effect.after.is_none() || home.is_none_or(|it| it as f64 != position);
            let way_back = |home: usize| {
                let rank = (home + 1) as f64 / (list.slots.len() + 1) as f64;
                list.index_of(home as f64) as f64 - 1.0 + rank
            };
            effect.index = home.unwrap_or_default();
            effect.place = Some(position).filter(|_| has_left && effect.after.is_some());
            effect.former_place = home.filter(|_| has_left).map(way_back);
            if effect.after.is_some() {
                field += &format!("[{}]", list.index_of(position));
            }
        }
        let is_touched = is_touched || (edit.place.is_some() && effect.place.is_none());
        if is_touched {
            // Until the owner has chosen, it still starts from what they saw.
            let before = if theirs.is_some() { edit.before } else { effect.before.clone() };
            edit = Edit { before, ..effect.clone() };
        }
        let is_void = is_touched && effect.changes_nothing();
        (!is_void).then_some(Applied { change, edit, effect, theirs, field })
    }

    /// An item's slot in its list. If it is not there, it gets an empty one.
    fn find(&mut self, edit: &Edit, may_be: impl Fn(&Slot) -> bool) -> usize {
        if !edit.is_item {
            return 0;
        }
        let list = self.list(&edit.path);
        // Adding what has just been removed puts it back.
        let was_removed = |slot: &Slot| slot.value.is_none() && may_be(slot);
        let found = match (&edit.before, &edit.after) {
            (Some(item), _) => list.find(item, edit.index, &may_be),
            (None, Some(item)) => list.find(item, edit.index, was_removed),
            (None, None) => None,
        };
        found.unwrap_or_else(|| list.add())
    }

    fn merged(&mut self, edit: &Edit, at: usize) -> Merged {
        merge(edit.before.as_ref(), edit.after.as_ref(), self.slot(edit, at).value.as_ref())
    }

    fn put(&mut self, change: u64, edit: &Edit, at: usize, value: Option<Value>) -> &mut Pending {
        let next = self.pending.len();
        let slot = self.slot(edit, at);
        let is_put_back = slot.value.is_none() && slot.home.is_some();
        let index = *slot.edit.get_or_insert(next);
        if index == next {
            slot.original = slot.value.take();
            let edit = edit.clone();
            self.pending.push(Pending { change, edit, slot: at, theirs: None, is_touched: false });
        }
        if edit.is_item {
            let list = self.list(&edit.path);
            list.put(at, value);
            if let Some(place) = edit.place.filter(|_| !is_put_back) {
                list.slots[at].position = list.position_of(place);
            }
        } else {
            self.slot(edit, at).value = value;
        }
        &mut self.pending[index]
    }

    fn slot(&mut self, edit: &Edit, at: usize) -> &mut Slot {
        if edit.is_item {
            return &mut self.list(&edit.path).slots[at];
        }
        let field = || Slot { value: take(&mut self.value, &edit.path), ..Slot::default() };
        self.fields.entry(edit.path.clone()).or_insert_with(field)
    }

    fn list(&mut self, path: &Path) -> &mut List {
        let list = || match take(&mut self.value, path) {
            Some(Value::Array(items)) => List::of(items),
            other => List::of(other.into_iter().collect()),
        };
        self.lists.entry(path.clone()).or_insert_with(list)
    }
}

/// A null keeps the field's place among the others.
fn take(value: &mut Value, path: &[String]) -> Option<Value> {
    let field = path.iter().try_fold(value, |value, key| value.get_mut(key))?;
    Some(field.take()).filter(|it| !it.is_null())
}

/// A section goes with the last of its fields that is not blank.
fn set(value: &mut Value, path: &[String], new: Option<Value>) {
    let ([key, rest @ ..], is_removal) = (path, new.is_none()) else { return };
    if !value.is_object() {
        if is_removal {
            return;
        }
        *value = json!({});
    }
    match rest {
        [] => value[key] = new.unwrap_or_default(),
        _ => set(&mut value[key], rest, new),
    }
    let is_gone = is_removal && is_alike(Some(&value[key]), None);
    if let Some(fields) = value.as_object_mut().filter(|_| is_gone) {
        fields.retain(|name, _| name != key);
    }
}

#[cfg(test)]
mod tests {
    use super::Patched;
    use crate::editor::edits::diff;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use serde_json::{Value, json};

    /// Few names and prices, so that items are often alike.
    fn document() -> impl Strategy<Value = Value> {
        let item = (0..6, 0..2).prop_map(|(name, price)| json!({ "name": name, "price": price }));
        (prop::collection::vec(item, 1..6), prop::option::of(0..2)).prop_map(|(items, day)| {
            match day {
                Some(day) => json!({ "items": items, "prices": { "day": day } }),
                None => json!({ "items": items }),
            }
        })
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn stored_edits_give_the_last_draft_and_can_be_undone(
            published in document(),
            drafts in prop::collection::vec(document(), 1..5),
        ) {
            let sorted = |mut value: Value| {
                value["items"].as_array_mut().unwrap().sort_by_key(Value::to_string);
                value
            };
            let (mut stored, mut effects, mut last) = (Vec::new(), Vec::new(), published.clone());
            for draft in drafts {
                let mut patched = Patched::new(published.clone(), stored.into_iter());
                for edit in diff(&last, &draft) {
                    prop_assert!(patched.record(0, &edit).rival.is_none());
                }
                let (value, applied) = patched.finish();
                prop_assert_eq!(sorted(value.clone()), sorted(draft));
                (stored, effects) = applied.into_iter().map(|it| ((0, it.edit), it.effect)).unzip();
                last = Patched::new(published.clone(), stored.iter().cloned()).finish().0;
                prop_assert_eq!(sorted(last.clone()), sorted(value));
            }
            let undone = Patched::new(last, effects.into_iter().map(|it| (0, it.reversed())));
            prop_assert_eq!(sorted(undone.finish().0), sorted(published));
        }
    }

    #[test]
    fn items_keep_their_order_through_adding_moving_removing_and_undoing() {
        let list = |names: &str| json!({ "items": Vec::from_iter(names.chars().map(|name| json!({ "name": name }))) });
        let (mut stored, mut effects, mut last) = (Vec::new(), Vec::new(), "abcde");
        for draft in ["xabcde", "yxabcde", "yxacbde", "yacbzde", "ycbze", "eycbz"] {
            let mut patched = Patched::new(list("abcde"), stored.into_iter());
            diff(&list(last), &list(draft)).iter().for_each(|it| drop(patched.record(0, it)));
            (stored, effects) =
                patched.finish().1.into_iter().map(|it| ((0, it.edit), it.effect)).unzip();
            assert_eq!(Patched::new(list("abcde"), stored.iter().cloned()).finish().0, list(draft));
            last = draft;
        }
        let undone = Patched::new(list(last), effects.into_iter().map(|it| (0, it.reversed())));
        assert_eq!(undone.finish().0, list("abcde"));
    }
}
