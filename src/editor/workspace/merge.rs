//! Joins two edits of one document, field by field and item by item.

use crate::editor::api::Side;
use serde_json::Value;
use similar::{Algorithm, capture_diff_slices_deadline};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// After this, the rest of a huge list is compared roughly.
const LONGEST_COMPARISON: Duration = Duration::from_secs(2);

/// The joined value, and whether both had changed the same thing, which then goes to `winner`.
pub fn merge(base: &Value, mine: &Value, theirs: &Value, winner: Side) -> (Value, bool) {
    let mut merger = Merger { winner, has_clashed: false };
    (merger.join(Some(base), Some(mine), Some(theirs)).unwrap_or_default(), merger.has_clashed)
}

struct Merger {
    winner: Side,
    has_clashed: bool,
}

type Part<'a> = Option<&'a Value>;

impl Merger {
    fn join(&mut self, base: Part, mine: Part, theirs: Part) -> Option<Value> {
        if mine == base || theirs == base || mine == theirs {
            return self.choose(base, mine, theirs);
        }
        // Forms leave out a list that is empty, so a missing one has merely lost its items.
        if let [Some(base), Some(mine), Some(theirs)] = [base, mine, theirs].map(items) {
            let joined = self.join_lists(base, mine, theirs);
            return (!joined.is_empty()).then(|| joined.into());
        }
        let (Some(Value::Object(mine)), Some(Value::Object(theirs))) = (mine, theirs) else {
            return self.choose(base, mine, theirs);
        };
        let keys = theirs.keys().chain(mine.keys().filter(|key| !theirs.contains_key(*key)));
        let field = |key: &String| {
            let base = base.and_then(|base| base.get(key));
            Some((key.clone(), self.join(base, mine.get(key), theirs.get(key))?))
        };
        Some(Value::Object(keys.filter_map(field).collect()))
    }

    fn choose(&mut self, base: Part, mine: Part, theirs: Part) -> Option<Value> {
        if mine == base || mine == theirs {
            return theirs.cloned();
        }
        if theirs == base {
            return mine.cloned();
        }
        self.has_clashed = true;
        self.winner.pick(mine, theirs).cloned()
    }

    fn join_lists(&mut self, base: &[Value], mine: &[Value], theirs: &[Value]) -> Vec<Value> {
        let (mine, theirs, mut joined) = (slots(base, mine), slots(base, theirs), Vec::new());
        let added_by_them: HashSet<_> = theirs.iter().flat_map(|slot| &slot.added).collect();
        for (index, (mine, theirs)) in mine.iter().zip(&theirs).enumerate() {
            let only_mine = mine.added.iter().filter(|item| !added_by_them.contains(item));
            joined.extend(theirs.added.iter().chain(only_mine).map(|item| (*item).clone()));
            let (old, mine, theirs) = (base.get(index), mine.now, theirs.now);
            // One's new price must not land on another job that the other has put in its place.
            let is_one_item =
                [mine, theirs].into_iter().all(|now| old.zip(now).is_some_and(is_same_item));
            joined.extend(match is_one_item {
                true => self.join(old, mine, theirs),
                false => self.choose(old, mine, theirs),
            });
        }
        joined
    }
}

fn items(part: Part<'_>) -> Option<&[Value]> {
    part.map_or(Some(&[]), |value| value.as_array().map(Vec::as_slice))
}

/// What has become of one item of the old list, and what has been put in before it.
#[derive(Clone, Default)]
struct Slot<'a> {
    added: Vec<&'a Value>,
    now: Part<'a>,
}

/// One for each old item, and one more for the end of the list.
fn slots<'a>(old: &[Value], new: &'a [Value]) -> Vec<Slot<'a>> {
    let mut slots = vec![Slot::default(); old.len() + 1];
    let deadline = Some(Instant::now() + LONGEST_COMPARISON);
    let mut at = 0;
    for step in capture_diff_slices_deadline(Algorithm::Myers, old, new, deadline) {
        let (end, mut rest) = (at + step.old_range().len(), &new[step.new_range()]);
        while let Some(item) = rest.first() {
            let left = end - at;
            if left == rest.len() || (left > 0 && is_same_item((&old[at], item))) {
                slots[at].now = Some(item);
                (at, rest) = (at + 1, &rest[1..]);
            } else if left > rest.len() {
                at += 1;
            } else {
                slots[at].added.push(item);
                rest = &rest[1..];
            }
        }
        at = end;
    }
    slots
}

/// By its id if it has one, and otherwise by keeping at least half of its fields.
fn is_same_item((old, new): (&Value, &Value)) -> bool {
    let Some(fields) = old.as_object() else { return old == new };
    if let Some(id) = fields.get("id") {
        return new.get("id") == Some(id);
    }
    fields.iter().filter(|(key, value)| new.get(key) == Some(value)).count() * 2 >= fields.len()
}

#[cfg(test)]
mod tests {
    use super::{Side, merge};
    use serde_json::{Value, json};

    fn joined(base: Value, mine: Value, theirs: Value) -> Option<Value> {
        let (value, has_clashed) = merge(&base, &mine, &theirs, Side::Mine);
        (!has_clashed).then_some(value)
    }

    #[test]
    fn an_edit_follows_its_item_and_never_lands_on_another() {
        let job = |id, label, amount| json!({ "id": id, "label": label, "amount": amount });
        let (a, b, c) = (job("a", "A", 1), job("b", "B", 2), job("c", "C", 2));
        let with = |theirs| joined(json!([a, b]), json!([a, job("b", "B", 9)]), theirs);
        assert_eq!(with(json!([c, a, b])), Some(json!([c, a, job("b", "B", 9)])));
        assert_eq!(with(json!([job("b", "Be", 2)])), Some(json!([job("b", "Be", 9)])));
        assert_eq!(with(json!([a, c])), None);
        assert_eq!(with(json!([a])), None);
        assert_eq!(with(json!([a, job("b", "B", 3)])), None);
    }

    #[test]
    fn additions_from_both_are_kept_once_and_one_text_changed_twice_clashes() {
        let all = joined(json!(["a"]), json!(["a", "b", "c"]), json!(["a", "d", "c"]));
        assert_eq!(all, Some(json!(["a", "d", "c", "b"])));
        let both = joined(json!({}), json!({ "notice": ["a"] }), json!({ "notice": ["b"] }));
        assert_eq!(both, Some(json!({ "notice": ["b", "a"] })));
        assert_eq!(joined(json!(["a", "z"]), json!(["b", "z"]), json!(["c", "z"])), None);
    }
}
