// One city, three services, no reviews and no blog.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleContent, startServer } from "./support/binary.ts";
import { crawl } from "./support/crawl.ts";
import { cards, h1, header, link, main } from "./support/find.ts";
import { sitemapPaths } from "./support/sample.ts";
import { expect, test, withSite } from "./support/test.ts";

const KEPT = {
  services: ["emergency-lockouts.toml", "key-cutting.toml", "lock-repairs.toml"],
  locations: ["leeds.toml"],
};

withSite(async () => {
  const folder = await sampleContent();
  for (const name of ["blog", "reviews.csv"]) rmSync(join(folder, name), { recursive: true });
  for (const [kind, kept] of Object.entries(KEPT)) {
    for (const name of readdirSync(join(folder, kind))) {
      const file = join(folder, kind, name);
      if (kept.includes(name)) writeFileSync(file, readFileSync(file, "utf8").replace(/^related = .*$/m, ""));
      else rmSync(file);
    }
  }
  return startServer(["--data", folder]);
});

test("no link is dead, and none leads to a blog or reviews", async ({ page, request }) => {
  const paths = [...(await crawl(page, request)).keys()].filter((path) => !path.startsWith("/contact?"));
  expect(paths.sort()).toEqual((await sitemapPaths(request)).sort());
  expect(paths.filter((path) => /^\/(blog|reviews)/.test(path))).toEqual([]);
});

test("no page has an empty list, or a heading with nothing under it", async ({ page, open, request }) => {
  for (const path of await sitemapPaths(request)) {
    await open(path);
    const empty = await page
      .locator("section, ul, ol, nav, table")
      .evaluateAll((blocks) =>
        blocks
          .filter((block) => block.textContent === (block.querySelector("h2")?.textContent ?? ""))
          .map((block) => block.outerHTML),
      );
    expect(empty, path).toEqual([]);
    await expect(main(page)).not.toContainText(/What customers say|No services found|Load More|undefined/);
  }
});

test("a service with no related services shows the others", async ({ page, open }) => {
  await open("/services/key-cutting");
  await expect(cards(page, "Related services")).toHaveCount(2);
});

test("the missing blog is not found, and is not offered as the way back", async ({ page, open }) => {
  expect((await open("/blog/what-is-lock-snapping"))?.status()).toBe(404);
  await expect(h1(page)).toHaveText("Blog Post Not Found");
  await expect(link(page, "Return to Home")).toBeVisible();
  await expect(link(page, "Return to Blog")).toBeHidden();
  await expect(link(header(page), "Blog")).toBeHidden();
});
