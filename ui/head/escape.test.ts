import assert from "node:assert/strict";
import { test } from "node:test";
import { escapeHtml, inlineJson } from "./escape.ts";

test("text cannot leave an attribute or open a tag", () => {
  assert.equal(escapeHtml('"><b>&amp; $&'), "&quot;&gt;&lt;b&gt;&amp;amp; $&amp;");
});

test("inline JSON cannot end its script, and parses to the same value", () => {
  const value = { text: "</script><!-- $& £ ŵ \u2028" };
  assert.doesNotMatch(inlineJson(value), /</);
  assert.deepEqual(JSON.parse(inlineJson(value)), value);
});
