// How well search answers, and how its chunk reaches browsers. docs/search.md gives the method.

import { readFileSync } from "node:fs";
import type { APIRequestContext } from "@playwright/test";
import { cards, heading } from "./support/find.ts";
import { pageLoads } from "./support/loading.ts";
import { sitemapPaths } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

const CHUNK = /\/assets\/search-\w+\.js/;

function questions(half: string): { question: string; articles: string[] }[] {
  return JSON.parse(readFileSync(new URL(`model-labelled/${half}.json`, import.meta.url), "utf8"));
}

/** What V8 lists for a search. */
async function served<Item>(request: APIRequestContext, path: string, q: string): Promise<Item[]> {
  const html = await (await request.get(path, { params: { q } })).text();
  return JSON.parse(/id="page-data">(.*?)<\/script>/.exec(html)?.[1] ?? "").page.data.results.items;
}

async function slugs(request: APIRequestContext, q: string): Promise<string[]> {
  return (await served<{ slug: string }>(request, "/blog", q)).map(({ slug }) => slug);
}

for (const half of ["tuning", "held-out"]) {
  // Only totals are shown, so that nobody tunes on the held-out half by accident.
  test(`the right article is in the first three for 90% of the ${half} questions`, async ({ request }) => {
    const all = questions(half);
    let [first, inThree, longest] = [0, 0, 0];
    for (const { question, articles } of all) {
      const found = await slugs(request, question);
      const isRight = found.map((slug) => articles.includes(slug));
      first += Number(isRight[0] === true);
      inThree += Number(isRight.slice(0, 3).includes(true));
      longest = Math.max(longest, found.length);
    }
    console.log(`${half}: ${inThree} of ${all.length} in the first three, ${first} first; longest list ${longest}`);
    expect(inThree / all.length).toBeGreaterThanOrEqual(0.9);
    expect(longest).toBeLessThan(30);
  });
}

test("everyday words reach the trade's articles and reviews", async ({ request }) => {
  for (const q of [
    "am I allowed to change the locks",
    "renter change locks",
    "changing locks rental property",
    "who pays for a broken lock",
  ]) {
    expect.soft((await slugs(request, q)).slice(0, 3).join(), q).toMatch(/tenant|landlord/);
  }
  expect.soft((await slugs(request, "locked myself out"))[0]).toBe("what-to-do-when-locked-out");
  expect.soft((await slugs(request, "been burgled"))[0]).toBe("what-to-do-after-a-burglary");
  const found = await served<{ name: string }>(request, "/reviews", "locked out");
  expect([...new Set(found.map(({ name }) => name))].sort()).toEqual(["Sample customer A", "Sample customer K"]);
});

test("the chunk loads at a tap on the box, once, and lists what V8 does", async ({ page, open, request }) => {
  const chunks: string[] = [];
  page.on("request", (asked) => CHUNK.test(asked.url()) && chunks.push(asked.url()));
  await open("/blog?q=burgled");
  await expect(cards(page, "Articles").first()).toHaveText(/burglary/);
  expect(chunks).toEqual([]);
  const early = [CHUNK, /search\/blog\.json/].map((file) => page.waitForResponse(file));
  await page.getByRole("searchbox").click();
  await Promise.all(early);
  for (const { question } of questions("tuning").filter((_, at) => at % 3 === 0)) {
    await page.getByRole("searchbox").fill(question);
    const titles = (await served<{ title: string }>(request, "/blog", question)).map(({ title }) => title);
    await expect(cards(page, "Articles"), question).toHaveText(titles);
  }
  expect(chunks).toHaveLength(1);
});

test("a chunk that fails once is asked for again", async ({ page, open, allowError }) => {
  allowError(CHUNK);
  await open("/blog");
  await page.route(CHUNK, (route) => route.abort(), { times: 1 });
  const loads = pageLoads(page);
  await page.getByRole("searchbox").fill("burgled");
  await page.getByRole("status").filter({ hasText: "That did not load. Trying again…" }).waitFor();
  await expect(heading(page, "No articles found")).toBeHidden();
  await expect(cards(page, "Articles").first()).toHaveText(/burglary/);
  expect(loads).toEqual([]);
});

test("while the chunk will not load, Enter asks the server", async ({ page, open, allowError }) => {
  allowError(CHUNK);
  await page.route(CHUNK, (route) => route.abort());
  await open("/blog");
  await page.getByRole("searchbox").fill("burgled");
  await expect(page.getByRole("status")).toHaveText("That did not load. Trying again…");
  await page.getByRole("searchbox").press("Enter");
  await expect(cards(page, "Articles").first()).toHaveText(/burglary/);
});

test("a list of one article is noindex and out of the sitemap, and a list of two is neither", async ({ request }) => {
  const listed = await sitemapPaths(request);
  for (const [path, isThin] of Object.entries({ "/blog/category/diy-guides": true, "/blog/tag/safes": false })) {
    const isNoindex = (await (await request.get(path)).text()).includes('content="noindex"');
    expect([isNoindex, listed.includes(path)], path).toEqual([isThin, !isThin]);
  }
});
