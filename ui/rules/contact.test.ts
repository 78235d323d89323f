import assert from "node:assert/strict";
import { test } from "node:test";
import { knownSubject } from "./contact.ts";

test("the two known subjects are kept", () => {
  for (const subject of ["Review", "Ask the Expert"]) assert.equal(knownSubject(subject), subject);
});

test("any other subject is ignored", () => {
  for (const subject of [undefined, "", "Refund", "constructor"]) assert.equal(knownSubject(subject), null);
});
