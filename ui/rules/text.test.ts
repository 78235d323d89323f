import assert from "node:assert/strict";
import { test } from "node:test";
import { containing, counted, excerpt, longDate } from "./text.ts";

test("an excerpt is cut at 60 characters, with an ellipsis only when something was cut", () => {
  assert.equal(excerpt("a".repeat(60)), "a".repeat(60));
  assert.equal(excerpt("a".repeat(61)), `${"a".repeat(60)}…`);
  assert.equal(excerpt(`${"a".repeat(59)} word`), `${"a".repeat(59)}…`);
});

test("an excerpt never cuts a price or an arrival time short", () => {
  for (const fact of ["£120 to £180", "30 minutes on Tuesdays"]) {
    assert.equal(excerpt(`${"a".repeat(55)} ${fact}`), `${"a".repeat(55)} ${fact}`);
  }
});

test("an emoji counts as one character and is never split", () => {
  assert.equal(excerpt("🔑".repeat(60)), "🔑".repeat(60));
  assert.equal(excerpt(`a${"🔑".repeat(60)}`), `a${"🔑".repeat(59)}…`);
});

test("search text is trimmed, literal and blind to case and curly apostrophes", () => {
  assert.ok(containing(" WON’T ")(["", "It won't lock"]));
  assert.ok(containing("(£5)")(["Keys (£5)"]));
  assert.ok(!containing(".*")(["Keys"]));
});

test("a match does not run from one field into the next", () => {
  assert.ok(!containing("key cutting")(["key", "cutting"]));
});

test("dates are written day first, in words", () => {
  assert.deepEqual(["2025-01-07", "2024-12-31"].map(longDate), ["7 January 2025", "31 December 2024"]);
});

test("only one of a thing is singular", () => {
  assert.deepEqual([counted(0, "review"), counted(1, "review")], ["0 reviews", "1 review"]);
});
