import assert from "node:assert/strict";
import { test } from "node:test";
import { postcodeArea, type Searchable, searchCities, visibleCount } from "./locations.ts";

const CITIES: Searchable[] = [
  { name: "Swansea", postcodeAreas: ["SA"], suburbNames: [] },
  { name: "Birmingham", postcodeAreas: ["B"], suburbNames: ["Selly Oak"] },
  { name: "London", postcodeAreas: ["E", "EC", "N", "NW", "SE", "SW", "W", "WC"], suburbNames: ["Camden"] },
  { name: "Manchester", postcodeAreas: ["M"], suburbNames: [] },
  { name: "Liverpool", postcodeAreas: ["L"], suburbNames: [] },
  { name: "Leeds", postcodeAreas: ["LS"], suburbNames: [] },
  { name: "Edinburgh", postcodeAreas: ["EH"], suburbNames: [] },
  { name: "Truro", postcodeAreas: [], suburbNames: [] },
];

const found = (search: string): string[] => searchCities(CITIES, search).map((city) => city.name);

for (const [city, postcodes] of Object.entries({
  Manchester: ["M1 1AE", "m11ae", " m1 ", "M1 1", "M1 1A", "M60 1AE"],
  London: ["SW1A 1AA", "e14", "EC1A", "w1a0ax"],
  Leeds: ["LS1"],
  Liverpool: ["L1"],
  Edinburgh: ["EH1"],
})) {
  test(`${postcodes.join(", ")} find ${city} alone`, () => {
    for (const postcode of postcodes) assert.deepEqual(found(postcode), [city], postcode);
  });
}

test("a postcode that no city covers finds nothing", () => {
  assert.deepEqual(found("ZZ9 9ZZ"), []);
});

test("a city that covers the area comes before one that only holds its letters", () => {
  assert.deepEqual(found("SW"), ["London", "Swansea"]);
  assert.deepEqual(found("m"), ["Manchester", "Birmingham", "London"]);
});

test("any part of a name, area or suburb matches, in any case", () => {
  assert.deepEqual(found("CHEST"), ["Manchester"]);
  assert.deepEqual(found("h"), ["Birmingham", "Manchester", "Edinburgh"]);
  assert.deepEqual(found(" selly oak "), ["Birmingham"]);
  assert.deepEqual(found("ruro"), ["Truro"]);
});

test("an empty search keeps every city in order", () => {
  for (const search of ["", "  "]) assert.deepEqual(searchCities(CITIES, search), CITIES);
});

test("words and numbers are not taken for postcodes", () => {
  for (const search of ["Leeds", "123", "", "M1 1AEX"]) assert.equal(postcodeArea(search), null, search);
});

test("twelve cities show at first, and more in steps of twelve", () => {
  assert.deepEqual([undefined, "abc", "0", "-24", "12"].map(visibleCount), [12, 12, 12, 12, 12]);
  assert.deepEqual(["13", "24", "36"].map(visibleCount), [24, 24, 36]);
});
