import assert from "node:assert/strict";
import { test } from "node:test";
import { differences, excerpt } from "./differences.ts";

const names = { facts: [{ name: "phone", label: "Phone number", value: "07700 900123" }], choices: {} };
const schema = {
  properties: {
    job: {
      title: "Prices",
      items: {
        title: "Job",
        properties: { label: { title: "Name" }, amount: { title: "Price", "x-widget": "money" } },
      },
    },
    body: { title: "Text", "x-widget": "markdown" },
  },
};
const [lock, door] = ["Lock", "Door"].map((label) => ({ label, amount: 80 }));

test("taking an item out of a list does not make the later ones look changed", () => {
  assert.deepEqual(differences({ job: [lock, door] }, { job: [{ ...door, amount: 99.5 }] }, schema, names), [
    { place: "Prices, Lock", before: "Name: Lock\nPrice: £80", after: "" },
    { place: "Prices, Door, Price", before: "£80", after: "£99.50" },
  ]);
});

test("a new order is shown as one change", () => {
  assert.deepEqual(differences({ job: [lock, door] }, { job: [door, lock] }, schema, names), [
    { place: "Prices, Order", before: "Lock, Door", after: "Door, Lock" },
  ]);
});

test("only the paragraphs that changed are shown, without marks and with facts by name", () => {
  const text = (middle) => ({ body: `## Keys\n\n${middle}\n\nThe end.` });
  assert.deepEqual(differences(text("Call us."), text("Call **{{phone}}**."), schema, names), [
    { place: "Text", before: "Call us.", after: "Call [Phone number]." },
  ]);
});

test("a long text is cut down to the changed words and their neighbours", () => {
  const around = (word) => `${"a ".repeat(50)}${word}${" z".repeat(50)}`;
  assert.deepEqual(excerpt(around("new"), around("old")), {
    lead: `…${" a".repeat(8)}`,
    changed: " new",
    tail: `${" z".repeat(8)} …`,
  });
});

test("a new order is shown beside a change to an item", () => {
  assert.deepEqual(differences({ job: [lock, door] }, { job: [{ ...door, amount: 90 }, lock] }, schema, names), [
    { place: "Prices, Door, Price", before: "£80", after: "£90" },
    { place: "Prices, Order", before: "Lock, Door", after: "Door, Lock" },
  ]);
});

test("a tick box goes from one answer to the other, whichever is left out of the file", () => {
  const said = (before, after, usual) =>
    differences({ on: before }, { on: after }, { properties: { on: { type: "boolean", default: usual } } }, names).map(
      (it) => `${it.before} ${it.after}`,
    );
  assert.deepEqual(said(undefined, true), ["No Yes"]);
  assert.deepEqual(said(true, undefined), ["Yes No"]);
  assert.deepEqual(said(undefined, false, true), ["Yes No"]);
  assert.deepEqual(said(false, undefined), []);
});
