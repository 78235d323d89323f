import assert from "node:assert/strict";
import { test } from "node:test";
import { pageNumbers } from "./paging.ts";

test("five pages or fewer are all shown", () => {
  assert.deepEqual(pageNumbers(1, 1), [1]);
  assert.deepEqual(pageNumbers(5, 5), [1, 2, 3, 4, 5]);
});

test("a long list shows its ends and the current page's neighbours", () => {
  assert.deepEqual(pageNumbers(1, 17), [1, 2, 3, 4, 17]);
  assert.deepEqual(pageNumbers(9, 17), [1, 8, 9, 10, 17]);
  assert.deepEqual(pageNumbers(17, 17), [1, 14, 15, 16, 17]);
});

test("there are never more than five numbers, and the current page is always one", () => {
  for (let count = 1; count <= 20; count++) {
    for (let current = 1; current <= count; current++) {
      const numbers = pageNumbers(current, count);
      assert.equal(new Set(numbers).size, Math.min(count, 5));
      assert.ok(numbers.includes(current), `page ${current} of ${count}`);
    }
  }
});
