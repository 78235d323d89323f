import assert from "node:assert/strict";
import { test } from "node:test";
import { wholeNumber, withQuery } from "./query.ts";

test("only plain digits above zero are a number", () => {
  assert.equal(wholeNumber("17"), 17);
  for (const text of [undefined, "", "0", "-1", "1.5", "1e3", "0x10", " 2", "2a"])
    assert.equal(wholeNumber(text), null);
});

test("empty parameters are left out of an address", () => {
  assert.equal(withQuery("/reviews", { q: "", rating: null }), "/reviews");
  assert.equal(withQuery("/reviews", { q: "", rating: 4, page: 2 }), "/reviews?rating=4&page=2");
});

test("values are escaped, with spaces as %20 so that a mailto: link reads them too", () => {
  assert.equal(withQuery("/blog", { q: "a & b#£" }), "/blog?q=a%20%26%20b%23%C2%A3");
});
