import assert from "node:assert/strict";
import { test } from "node:test";
import { blogPage } from "./blog.ts";
import { searchPosts } from "./search/index.ts";

const post = (slug, title, more = {}) => ({
  card: { slug, title, excerpt: more.excerpt ?? "", categoryName: "Advice" },
  lists: ["/blog", ...(more.lists ?? [])],
  author: more.author ?? "The firm",
  tagNames: more.tags ?? [],
  text: more.text ?? "",
});
const POSTS = [
  post("safes", "Choosing a safe", {
    excerpt: "Cash ratings.",
    author: "Mair",
    tags: ["Insurance"],
    text: "Bolt it down. Change the batteries.",
  }),
  post("sheds", "Sheds", {
    text: "A café's BS 3621 lock won't suit. Nor a safe, a safe, or a safe.",
    lists: ["/blog/tag/garden"],
  }),
  post("battery", "Changing a smart lock’s battery"),
];

const found = (q, path = "/blog") =>
  blogPage(searchPosts(POSTS, q), path, { q })
    .items.map(({ slug }) => slug)
    .join(" ");

test("any part of the title, excerpt, author, tags or text matches, in any case", () => {
  for (const search of ["CHOOSING", "ash rat", "mair", "insur", " olt it "])
    assert.equal(found(search), "safes", search);
});

test("words match in any order, form and spelling of accents or punctuation", () => {
  for (const search of ["cafe", "bs3621", "suit wont", "locks, BS-3621", "how do I suit a shed?"]) {
    assert.equal(found(search), "sheds", search);
  }
});

test("a match in the title comes before many in the text", () => {
  assert.equal(found("safe"), "safes sheds");
  assert.equal(found("batteries changed"), "battery safes");
});

test("an unknown word drops nothing, and filler alone matches only as typed", () => {
  assert.equal(found("is my shed waterproof"), "sheds");
  for (const search of ["what is the", "(", ".*"]) assert.equal(found(search), "", search);
});

test("an empty search keeps the order, and a search stays within its list", () => {
  assert.equal(found(""), "safes sheds battery");
  assert.equal(found("safe", "/blog/tag/garden"), "sheds");
});

test("a list has 30 articles a page", () => {
  const many = Array.from({ length: 61 }, (_, at) => post(String(at), "Keys"));
  const { items, pageCount } = blogPage(searchPosts(many, "key"), "/blog", { page: "3" });
  assert.deepEqual([items.map(({ slug }) => slug), pageCount], [["60"], 3]);
});
