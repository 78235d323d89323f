import assert from "node:assert/strict";
import { test } from "node:test";
import { batchStart, visibleCount } from "./locations.ts";

test("twelve cities show at first, and more in steps of twelve", () => {
  assert.deepEqual([undefined, "abc", "0", "-24", "12"].map(visibleCount), [12, 12, 12, 12, 12]);
  assert.deepEqual(["13", "24", "36"].map(visibleCount), [24, 24, 36]);
});

test("a new batch starts after every 48, and never past the last city", () => {
  const starts = [undefined, "48", "49", "96", "108", "9999"].map((show) => batchStart(show, 100));
  assert.deepEqual(starts, [0, 0, 48, 48, 96, 96]);
  assert.deepEqual([batchStart("60", 48), batchStart("60", 0)], [0, 0]);
});
