import assert from "node:assert/strict";
import { test } from "node:test";
import { isSame, merge } from "./merge.ts";

const [lock, door, key] = ["Lock", "Door", "Key"].map((label) => ({ label, amount: 80 }));

test("what was typed is the same as its stored form, but a leading nought in text counts", () => {
  assert.ok(isSame({ amount: "80.50", body: "Hello" }, { amount: 80.5, body: "Hello\n", city: "" }));
  assert.ok(!isSame("07700", "7700"));
  assert.ok(!isSame(0, undefined));
});

test("edits to different fields are both kept, a removal among them", () => {
  const base = { firm: { name: "A", email: "a@example.com" }, job: [lock, door] };
  const mine = { firm: { name: "B", email: "a@example.com" }, job: [{ ...lock, amount: 85 }, door] };
  const theirs = { firm: { name: "A" }, job: [lock, { ...door, amount: 99 }] };
  assert.deepEqual(merge(base, mine, theirs), {
    value: { firm: { name: "B" }, job: [mine.job[0], theirs.job[1]] },
    clashes: [],
  });
});

test("items added on both sides are all kept, once each", () => {
  const { value, clashes } = merge({}, { job: [lock, key] }, { job: [door, lock] });
  assert.deepEqual([value, clashes], [{ job: [door, lock, key] }, []]);
});

test("one field changed in two ways is a clash at that field", () => {
  const priced = (amount) => ({ job: [door, { ...lock, amount }] });
  assert.deepEqual(merge(priced(80), priced(85), priced(90)), { value: priced(85), clashes: [["job", 1, "amount"]] });
});

test("an edit never lands on another item of a list that was reordered or shortened", () => {
  const mine = { job: [{ ...lock, amount: 85 }, door] };
  for (const job of [[door, lock], [door], [key, lock, door]]) {
    assert.deepEqual(merge({ job: [lock, door] }, mine, { job }), { value: mine, clashes: [["job"]] });
  }
});
