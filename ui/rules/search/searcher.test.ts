import assert from "node:assert/strict";
import { test } from "node:test";
import EQUIVALENTS from "./equivalents.json" with { type: "json" };
import { searcher } from "./searcher.ts";
import { ideasOf, wordsOf } from "./words.ts";

const search = searcher<string>((body) => ({ about: "", body }));
const TEXTS = [
  "A tenant may change the cylinder",
  "After a break-in, ring the police",
  "Locked out at night",
  "Bolt the hinges of a garage door",
  "Graphite suits a padlock",
];
const first = (typed: string): number => TEXTS.indexOf(search(TEXTS, typed)[0] ?? "");

test("everyday words and phrases find the trade's, in any form", () => {
  const cases = { renters: 0, barrel: 0, "been burgled": 1, "locked myself out": 2, lockouts: 2, "WD-40": 4 };
  for (const [typed, at] of Object.entries(cases)) assert.equal(first(typed), at, typed);
});

test("slips are mended, also on the way to an equivalent", () => {
  const cases = { tennant: 0, cylnider: 0, sylinder: -1, burgaled: 1, hnige: 3, garagedoor: 3, grafite: 4, rente: 0 };
  for (const [typed, at] of Object.entries(cases)) assert.equal(first(typed), at, typed);
});

test("nonsense finds nothing, though a word of it is near a real one", () => {
  for (const typed of ["banana bread recipe", "zzzz", "qwerty uiop", "constructor", "__proto__", "=1", "🔑"]) {
    assert.deepEqual(search(TEXTS, typed), [], typed);
  }
});

test("every substring of a text finds it", () => {
  for (const text of TEXTS) {
    for (let from = 0; from < text.length; from++) {
      for (let to = from + 1; to <= text.length; to++) {
        assert.ok(search(TEXTS, text.slice(from, to)).includes(text), text.slice(from, to));
      }
    }
  }
});

test("keywords list all that hold them, and a question only the best", () => {
  const doors = Array.from({ length: 30 }, (_, at) => `A door and lock, number ${at}`);
  assert.equal(search(doors, "locks doors").length, 30);
  assert.equal(search(doors, "how do I lock my door").length, 10);
});

test("a list is indexed once, and not until it is searched", () => {
  let reads = 0;
  const counting = searcher<string>((body) => ({ about: String(reads++), body }));
  counting(TEXTS, " ");
  assert.equal(reads, 0);
  counting(TEXTS, "door");
  counting(TEXTS, "night");
  assert.equal(reads, TEXTS.length);
});

test("what is beyond the index is still found as typed, and first", () => {
  const many = Array.from({ length: 10_002 }, (_, at) => `customer ${at}`);
  assert.equal(search(many, "customer 10001")[0], "customer 10001");
  const long = ["Graphite", `${"hinge ".repeat(600_000)}brass escutcheon`];
  assert.equal(search(long, "brass escutcheon").length, 1);
  assert.equal(search(long, "escutcheon brass").length, 0);
});

test("each equivalent is read as its own group, so none hides another", () => {
  const misread = EQUIVALENTS.flatMap((group, at) =>
    group.split(", ").filter((phrase) => ideasOf(wordsOf(phrase))[0]?.group !== `=${at}`),
  );
  assert.deepEqual(misread, []);
});

test("ID is a subject, and I'd is not", () => {
  const texts = ["Bring your ID", "I'd oil the hinge"];
  assert.deepEqual(search(texts, "do I need ID"), [texts[0]]);
});
