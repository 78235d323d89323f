import assert from "node:assert/strict";
import { test } from "node:test";
import { relatedPosts, relatedServices } from "./related.ts";

const slugs = (items: { slug: string }[]): string => items.map((item) => item.slug).join(" ");

function servicesBeside(related: string[]): string {
  const own = { slug: "own", category: "repair", related };
  const others = [..."abcde"].map((slug) => ({ slug, category: slug === "e" ? "repair" : "other", related: [] }));
  return slugs(relatedServices(own, [own, ...others]));
}

function post(slug: string, category: string, ...tags: string[]) {
  return { slug, category, tags: tags.map((tag) => ({ slug: tag, name: tag })) };
}

test("a service shows the services that it names, in order, up to four", () => {
  assert.equal(servicesBeside(["c", "a"]), "c a");
  assert.equal(servicesBeside(["e", "d", "c", "b", "a"]), "e d c b");
});

test("itself, a repeat and an unknown slug are passed over", () => {
  assert.equal(servicesBeside(["own", "b", "b", "gone"]), "b");
});

test("a service that names none shows four others, its own category first", () => {
  assert.equal(servicesBeside([]), "e a b c");
});

test("an article is related by category or by tag, and by nothing else", () => {
  const own = post("own", "tips", "keys");
  assert.equal(slugs(relatedPosts(own, [own, post("a", "diy", "safes"), post("b", "tips")])), "b");
  assert.equal(slugs(relatedPosts(own, [own, post("a", "diy", "keys"), post("b", "diy")])), "a");
});

test("only the two closest articles are shown", () => {
  const own = post("own", "tips", "keys", "costs");
  const others = [post("a", "tips"), post("b", "diy", "keys"), post("c", "diy", "keys", "costs")];
  assert.equal(slugs(relatedPosts(own, [own, ...others])), "c b");
});
