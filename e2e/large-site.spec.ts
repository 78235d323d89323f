// 5,000 reviews, 300 articles and 300 cities.

import { gzipSync } from "node:zlib";
import { writeLarge } from "../scripts/large-content.ts";
import { emptyFolder, startServer } from "./support/binary.ts";
import { cards, link, reviews } from "./support/find.ts";
import { sitemapPaths } from "./support/sample.ts";
import { expect, test, withSite } from "./support/test.ts";

function serveLarge(count) {
  const folder = emptyFolder();
  writeLarge(folder, count);
  // Renders yield to other work, so on a busy machine a first search can outlast the default.
  return startServer(["--data", folder, "--render-timeout-ms", "120000"]);
}

test("a folder with 20,000 reviews serves its last page, and a search finds it", async ({ request }) => {
  const server = await serveLarge(20_000);
  const page = await (await request.get(`${server.url}/reviews?page=1667`)).text();
  const found = await (await request.get(`${server.url}/reviews?q=customer+19999`)).text();
  await server.stop();
  expect(page).toContain("Sample customer 19999");
  expect(found).toContain("Sample customer 19999");
});

test.describe("with 5,000", () => {
  withSite(() => serveLarge(5000));

  test("no page is over 25 KB gzipped", async ({ request }) => {
    const views = [
      "/reviews?q=door",
      "/reviews?rating=4&page=9",
      "/blog?q=door",
      "/locations?q=a",
      "/locations?show=300",
    ];
    const listed = (await sitemapPaths(request)).filter((path) => !/added-\d\d|page=\d\d/.test(path));
    for (const path of [...listed, ...views]) {
      const response = await request.get(path, { headers: { "accept-encoding": "identity" } });
      expect(response.status(), path).toBe(200);
      expect.soft(gzipSync(await response.body()).length, path).toBeLessThanOrEqual(25_000);
    }
  });

  test("real links lead through the blog's pages, each its own canonical", async ({ request }) => {
    const articles = new Set();
    for (let path = "/blog"; path; ) {
      const html = await (await request.get(path)).text();
      expect(html).toContain(`rel="canonical" href="https://www.example.com${path}"`);
      for (const [, href] of html.matchAll(/<h3><a href="(\/blog\/.*?)"/g)) articles.add(href);
      path = /href="([^"#]*)#results" rel="next"/.exec(html)?.[1];
    }
    expect(articles.size).toBe(300);
    expect((await request.get("/blog?page=11")).status()).toBe(404);
  });

  test("paging and filtering fetch no search file, and a search fetches one, once", async ({ page, open }) => {
    const files = [];
    page.on("request", (request) => request.url().includes("/search/") && files.push(request.url()));
    await open("/blog");
    await link(page, "Page 10").click();
    await expect(page).toHaveTitle(/Page 10/);
    await expect(page.getByRole("status")).toHaveText("300 articles");
    await expect(cards(page, "Articles")).toHaveCount(30);
    await open("/reviews");
    await link(page, "2 stars").click();
    await link(page, "Page 84").click();
    await expect(page.getByRole("status")).toHaveText("Showing 997-1000 of 1000 reviews");
    expect(files).toEqual([]);
    await page.getByRole("searchbox").pressSequentially("customer 4998");
    await expect(reviews(page)).toContainText(["Sample customer 4998"]);
    expect(files).toHaveLength(1);
  });
});
