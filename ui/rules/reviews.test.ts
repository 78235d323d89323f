import assert from "node:assert/strict";
import { test } from "node:test";
import type { Review } from "../generated.ts";
import type { Query } from "./query.ts";
import { reviewPage, reviewQuery, reviewsForCity, reviewsForService } from "./reviews.ts";
import { searchReviews } from "./search/index.ts";

const REVIEWS: Review[] = (
  [
    ["Ann", "London", "Emergency Lockout", 5, "Quick."],
    ["Bob", "Leeds", "Key Cutting", 4, "Tidy work."],
    ["Cai", "London", "Lock Change", 5, "Didn’t drill."],
    ["Dee", "York", "Emergency Lockout", 4, "Kind."],
    ["Eve", "London", "Lock Replacement", 5, "Fair."],
    ["Fay", "London", "Emergency Lockout", 5, "Calm."],
  ] as const
).map(([name, city, service, rating, text], id) => ({ id, name, city, service, rating, text, date: "2025-01-01" }));

const rating = { score: 4.8, count: 201, source: "Google", url: null };
const sample = (query: Query) =>
  reviewPage(searchReviews(REVIEWS, query.q), reviewQuery(query), { sample: true, ratings: [rating] });
const live = (query: Query) =>
  reviewPage(searchReviews(REVIEWS, query.q), reviewQuery(query), { sample: false, ratings: [rating] });
const names = (reviews: Review[]): string => reviews.map((review) => review.name).join(" ");

test("the sample repeats its reviews to 201: 17 pages of 12, with 9 on the last", () => {
  const pages = Array.from({ length: 17 }, (_, at) => sample({ page: String(at + 1) }));
  assert.deepEqual(
    pages.map((page) => page.items.length),
    [...Array(16).fill(12), 9],
  );
  assert.deepEqual([pages[0]?.total, pages[0]?.pageCount], [201, 17]);
  assert.equal(new Set(pages.flatMap((page) => page.items.map((review) => review.id))).size, 201);
});

test("the sample filters first, and repeats what is left in a cycle", () => {
  assert.equal(names(sample({ rating: "4", page: "17" }).items), "Bob Dee Bob Dee Bob Dee Bob Dee Bob");
});

test("no match is one empty page, even in the sample", () => {
  assert.deepEqual(sample({ rating: "1" }), { items: [], skipped: 0, total: 0, number: 1, pageCount: 1 });
});

test("a live site shows each review once, whatever its rating claims", () => {
  assert.equal(names(live({}).items), "Ann Bob Cai Dee Eve Fay");
  assert.equal(live({}).total, 6);
});

test("search reads name, city, text and service, in any case", () => {
  for (const q of ["bOB", "LEEDS", " tidy ", "key cut"]) assert.equal(names(live({ q }).items), "Bob", q);
  assert.equal(names(live({ q: "didn't" }).items), "Cai");
  assert.equal(live({ q: "2025" }).total, 0);
});

test("everyday words find a service's reviews", () => {
  assert.deepEqual(
    names(live({ q: "locked out" }).items)
      .split(" ")
      .sort(),
    ["Ann", "Dee", "Fay"],
  );
});

test("search and stars must both match", () => {
  assert.deepEqual(
    names(live({ q: "lockout", rating: "5" }).items)
      .split(" ")
      .sort(),
    ["Ann", "Fay"],
  );
});

test("a nonsense page or rating means the first, unfiltered page", () => {
  for (const query of [{ page: "0" }, { page: "abc" }, { page: "1.5" }, { rating: "9" }, { rating: "0" }]) {
    assert.deepEqual(reviewQuery(query), { q: undefined, rating: undefined });
  }
});

test("a city gets three reviews: its own, then others in list order", () => {
  assert.equal(names(reviewsForCity(REVIEWS, "LONDON")), "Ann Cai Eve");
  assert.equal(names(reviewsForCity(REVIEWS, "leeds")), "Bob Ann Cai");
  assert.equal(names(reviewsForCity(REVIEWS, "York")), "Dee Ann Bob");
});

test("a city's name must match whole", () => {
  assert.equal(names(reviewsForCity(REVIEWS, "Yor")), "Ann Bob Cai");
});

test("a service gets two reviews: those with one of its labels, then others", () => {
  assert.equal(names(reviewsForService(REVIEWS, ["LOCKOUT"])), "Ann Dee");
  assert.equal(names(reviewsForService(REVIEWS, ["Lock Replacement", "Lock Change"])), "Cai Eve");
  assert.equal(names(reviewsForService(REVIEWS, ["Key Cutting"])), "Bob Ann");
  assert.equal(names(reviewsForService(REVIEWS, ["Safes"])), "Ann Bob");
});

test("a short list is never padded with repeats", () => {
  assert.equal(names(reviewsForCity(REVIEWS.slice(0, 1), "London")), "Ann");
  assert.deepEqual(reviewsForService([], ["Safes"]), []);
});
