import { join } from "node:path";
import { checkSite } from "../scripts/check-site/index.ts";
import { ROOT } from "../scripts/tools.mjs";
import { emptyFolder, execute, startServer } from "./support/binary.ts";
import { expectServerElementsKept, noteServerElements, openBeforeScripts } from "./support/loading.ts";
import { PAGE_TYPES, sitemapPaths } from "./support/sample.ts";
import { expect, test, withSite } from "./support/test.ts";

/** Views that the sitemap leaves out. */
const UNLISTED = [
  "/?utm_source=x",
  "/locations?q=+m1+&show=24",
  "/locations?q=ZZ9",
  "/reviews?q=door&rating=4&page=2",
  "/reviews?page=0&rating=9",
  "/blog?q=cylinder",
  "/contact?subject=Review",
  "/contact?subject=Other",
  "/no-such-page",
  "/locations/%FF",
  "/%",
];

test.beforeEach(({ page }) => noteServerElements(page));

// At the real time, a rate could change between the server's render and the browser's, which rightly replaces an element.
const MIDDAY = ["--now", "2027-01-12 12:00"];

test.describe("with production React", () => {
  withSite(() => startServer(MIDDAY));

  test("every kind of page and view hydrates, and fits a screen 320 px wide", async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const path of new Set([...Object.values(PAGE_TYPES), ...UNLISTED])) {
      await open(path);
      await expectServerElementsKept(page);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `the width of ${path}`).toBe(320);
    }
  });
});

test.describe("with development React, which also compares attributes", () => {
  withSite(async () => {
    const bundle = emptyFolder();
    await execute(process.execPath, [join(ROOT, "ui/build/cli.mjs"), "--out", bundle, "--development"]);
    return startServer(["--bundle", bundle, ...MIDDAY]);
  });

  test("every page in the sitemap passes the site check", { tag: "@slow" }, async ({ baseURL, request }) => {
    test.setTimeout(20 * 60_000);
    expect(await checkSite(baseURL)).toEqual({ paths: await sitemapPaths(request), faults: [] });
  });

  test("the views that the sitemap leaves out hydrate", async ({ page, open }) => {
    for (const path of UNLISTED) {
      await open(path);
      await expectServerElementsKept(page);
    }
  });

  test("a mismatched attribute would be noticed", async ({ page, allowError }) => {
    allowError(/didn't match/);
    const letScriptsArrive = await openBeforeScripts(page, "/about");
    await page.getByRole("main").evaluate((main) => main.setAttribute("id", "changed"));
    const reported = page.waitForEvent("console", (message) => message.type() === "error");
    await letScriptsArrive();
    expect((await reported).text()).toContain("didn't match");
  });
});
