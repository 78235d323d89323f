// The tests in interface/ run against the export too. These are the cases peculiar to it.

import { cards, h1, link } from "./support/find.ts";
import { expectServerElementsKept, noteServerElements } from "./support/loading.ts";
import { expectNavigationWithoutLoads } from "./support/navigating.ts";
import { PAGE_TYPES } from "./support/sample.ts";
import { serveExport } from "./support/static-host.ts";
import { expect, test, withSite } from "./support/test.ts";

withSite(serveExport);

test("every kind of page hydrates", async ({ page, open }) => {
  await noteServerElements(page);
  for (const path of Object.values(PAGE_TYPES).filter((path) => !path.includes("?"))) {
    await open(path);
    await expectServerElementsKept(page);
  }
});

test("a page works at each address that a host may give it", async ({ page, open }) => {
  for (const path of ["/locations/", "/locations.html", "/locations/index.html"]) {
    await open(`${path}?q=york`);
    await expect(cards(page, "Locations")).toHaveText(["York (YO)"]);
    await page.getByRole("searchbox").fill("LS1");
    await expect(cards(page, "Locations")).toHaveText(["Leeds (LS)"]);
  }
});

test("links and Back need no page load", async ({ page, open }) => {
  await open("/index.html");
  await expectNavigationWithoutLoads(page);
});

test("404.html answers any unknown address, and leads home", async ({ page, open }) => {
  expect((await open("/services/no/such/page"))?.status()).toBe(404);
  await expect(h1(page)).toHaveText("Page Not Found");
  await link(page, "Return to Home").click();
  await expect(h1(page)).toContainText("Locked out?");
});
