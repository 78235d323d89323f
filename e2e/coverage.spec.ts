// "Do you cover me?" for firms unlike the sample. The long tables are in ui/rules/coverage.test.ts.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sampleContent, startServer } from "./support/binary.ts";
import { cards, heading, link, section } from "./support/find.ts";
import { starter } from "./support/firms.ts";
import { test } from "./support/search.ts";
import { serveExport } from "./support/static-host.ts";
import { expect, withSite } from "./support/test.ts";

const HOSTINGS = [
  { name: "with scripts", javaScriptEnabled: true, start: startServer },
  { name: "without scripts", javaScriptEnabled: false, start: startServer },
  { name: "exported", javaScriptEnabled: true, start: serveExport },
];

for (const { name, javaScriptEnabled, start } of HOSTINGS) {
  test.describe(name, () => {
    test.use({ javaScriptEnabled });

    test.describe("the sole trader, late at night", () => {
      withSite(async () => {
        const now = start === startServer ? ["--now", "2027-01-12 23:30"] : [];
        return start(["--data", await starter("sole-trader"), ...now]);
      });

      test("covers some districts of an area, and says that he is closed", async ({ page, open, search }) => {
        if (javaScriptEnabled) await page.clock.setFixedTime("2027-01-12T23:30:00Z");
        await open("/locations?q=LS2");
        await expect(page.getByRole("status")).toContainText("the rest of your postcode");
        await search("ls22");
        await expect(page.getByRole("status")).toHaveText("Yes, we cover LS22 (Wetherby area)");
        await expect(page.locator("#results")).toContainText(/Closed now\. Opens tomorrow.*07700 900123/);
        await expect(page.locator("#results")).not.toContainText(/£|arrive/);
        await search("LS1 4AP");
        await expect(heading(page, 'No cities matching "LS1 4AP"')).toBeVisible();
      });
    });

    test.describe("the company with branches", () => {
      withSite(async () => start(["--data", await starter("branches")]));

      test("gives the number of the place's branch", async ({ page, open, search }) => {
        await open("/locations");
        await search("ty du");
        await expect(page.getByRole("status")).toHaveText("Yes, we cover Tŷ-du (Newport area)");
        await expect(link(page.locator("#results"), /01632 960111/)).toHaveAttribute("href", "tel:+441632960111");
        await page.getByRole("status").getByRole("link").click();
        await expect(heading(page, "Locksmith in Tŷ-du")).toBeVisible();
      });
    });
  });
}

test("the search file is fetched only for a search, and no answer is given without it", async ({ page, open }) => {
  const requests = [];
  await page.route("**/search/locations.json", (route) => requests.push(route));
  await open("/locations");
  await link(page, "Load More Locations").click();
  await expect(cards(page, "Locations")).toHaveCount(24);
  expect(requests).toEqual([]);
  await page.getByRole("searchbox").fill("york");
  await expect(page.getByRole("status")).toHaveText("Searching…");
  await expect(heading(page, /^No cities/)).toBeHidden();
  await expect.poll(() => requests.length).toBe(1);
  await requests[0].continue();
  await expect(page.getByRole("status")).toHaveText("Yes, we cover York");
});

test.describe("with 300 cities", () => {
  withSite(async () => {
    const folder = await sampleContent();
    const locations = join(folder, "locations");
    const files = readdirSync(locations);
    // Words drawn from all the sample's prose compress no better than an owner's own would.
    const words = files.flatMap((file) => readFileSync(join(locations, file), "utf8").match(/\b[a-z]{3,}\b/g));
    const word = (at) => words[(at * 7919) % words.length];
    for (let at = files.length; at < 300; at++) {
      const description = Array.from({ length: 22 }, (_, next) => word(at * 22 + next)).join(" ");
      const fields = `name = "Great ${word(at)} ${at}"\norder = ${at + 100}\ndescription = "${description}"`;
      const places = `postcode_areas = ["Z${"ABCD"[at % 4]}${at >> 2}"]\nneighbourhoods = ["Old Town"]`;
      writeFileSync(join(locations, `town-${at}.toml`), `${fields}\n${places}\n`);
    }
    return startServer(["--data", folder]);
  });

  test("links reach every city, and no view is over 25 KB gzipped", async ({ request }) => {
    const views = new Set(["", "?q=e&show=48", "?q=great&show=96", "?q=old+town&show=48", "?show=9999"]);
    const cities = new Set();
    for (const view of views) {
      const html = await (await request.get(`/locations${view}`)).text();
      expect(gzipSync(html).length, view).toBeLessThan(25_000);
      for (const [, next] of html.matchAll(/href="\/locations(\?show=\d+)#/g)) views.add(next);
      if (!/q=|9999/.test(view))
        for (const [, slug] of html.matchAll(/<h3><a href="\/locations\/(.+?)"/g)) cities.add(slug);
    }
    expect(cities.size).toBe(300);
  });

  test("Load More goes on into the next batch, and back", async ({ page, open }) => {
    await open("/locations?show=48");
    await link(page, "Load More Locations").click();
    await expect(page.getByRole("status")).toHaveText("Showing 49-60 of 300 locations");
    await expect(cards(page, "Locations").first()).toBeInViewport();
    await expect(section(page, "Postcode areas").getByRole("listitem").first()).toContainText(/ 48$/);
    await link(page, "Earlier Locations").click();
    await expect(cards(page, "Locations")).toHaveCount(48);
  });
});
