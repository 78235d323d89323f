import assert from "node:assert/strict";
import { test } from "node:test";
import { searchPosts } from "./blog.ts";

const POSTS = [
  { slug: "safes", title: "Choosing a safe", excerpt: "Cash ratings.", author: "Mair", tagNames: ["Insurance"] },
  { slug: "constructor", title: "Sheds", excerpt: "Hasps.", author: "Tom", tagNames: [] },
];

const found = (search: string): string[] =>
  searchPosts(POSTS, search, { safes: "Bolt it down." }).map((post) => post.slug);

test("search reads title, excerpt, author, tags and text, in any case", () => {
  for (const search of ["CHOOSING", "cash", "mair", "insur", " bolt it "]) {
    assert.deepEqual(found(search), ["safes"], search);
  }
});

test("an empty search keeps every article", () => {
  assert.deepEqual(found(""), ["safes", "constructor"]);
});

test("an article with no text is found by its summary, and never by its slug", () => {
  assert.deepEqual(found("hasps"), ["constructor"]);
  assert.deepEqual(found("constructor"), []);
});
