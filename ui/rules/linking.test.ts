import assert from "node:assert/strict";
import { test } from "node:test";
import { linkedParts } from "./linking.ts";

const PHONE = { display: "0808 157 0247", international: "+448081570247", charge: null };

for (const [text, hrefs] of Object.entries({
  "Ring 999 if it is going on. Otherwise report it on 101.": ["tel:999", "tel:101"],
  "Tell the police on 101, then call 0808 157 0247 24/7.": ["tel:101", "tel:+448081570247"],
  "Write to a+b@example.com.": ["mailto:a+b@example.com"],
  "From £999 at 101 High Street, on 101 doors. Ring 999 1234.": [],
  "Not ca+b@example.com, a+b@example.com.au or 0808 157 02470": [],
})) {
  test(`links in: ${text}`, () => {
    const parts = linkedParts(text, "a+b@example.com", [PHONE, null]);
    assert.deepEqual(
      parts.flatMap((part) => part.href ?? []),
      hrefs,
    );
    assert.equal(parts.map((part) => part.name ?? part).join(""), text);
  });
}
