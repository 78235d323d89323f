// "Do you cover me?" for firms unlike the sample. The long tables are in ui/rules/coverage.test.ts.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sampleContent, startServer } from "./support/binary.ts";
import { cards, header, heading, link, section } from "./support/find.ts";
import { edit, starter } from "./support/firms.ts";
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
        const results = page.locator("#results");
        await expect(link(results, "Newport branch 01632 960111")).toHaveAttribute("href", "tel:+441632960111");
        await expect(results).toContainText("Or ring our main line on 0808 157 0300");
        await expect(link(header(page), "Emergency Call 0808 157 0300")).toBeVisible();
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

test("a district that is not covered is counted once, when the visitor settles on it", async ({ page, open }) => {
  // With no counter to take them, events wait in the page.
  const counted = () => page.evaluate(() => (window.uncounted ?? []).map(([event]) => Object.values(event).join(" ")));
  const box = page.getByRole("searchbox");
  const type = async (text) => {
    await box.clear();
    await box.pressSequentially(text);
    await expect(page.getByRole("status")).toContainText(text);
  };
  await page.clock.install({ time: 0 });
  await open("/locations?q=4+Mill+Lane,+ZE2+9XX");
  await expect.poll(counted).toEqual(["not-covered ZE2"]);
  await box.fill("York");
  await expect(page.getByRole("status")).toHaveText("Yes, we cover York");
  await page.clock.pauseAt(3_600_000);

  await type("CH41");
  await page.clock.runFor(2000);
  await type("TR15 1AA");
  await box.press("Enter");
  await type("KW17");
  await box.blur();
  for (const text of ["CH41 2AB", "LS1", "Hackney"]) {
    await type(text);
    await box.press("Enter");
    await page.clock.runFor(2000);
  }
  expect(await counted()).toEqual(["ZE2", "CH41", "TR15", "KW17"].map((district) => `not-covered ${district}`));
});

test.describe("a live site with 60 towns", () => {
  withSite(async () => {
    const folder = await starter("sole-trader");
    edit(
      folder,
      "site.toml",
      ['mode = "sample"', 'mode = "live"'],
      [/07700 900/g, "01423 000"],
      [/example\.com/g, "locks.internal"],
    );
    writeFileSync(join(folder, "reviews.csv"), "name,rating,date,text\nTest customer,5,2020-01-02,Quick.\n");
    for (let at = 4; at < 60; at++) {
      const fields = `name = "Town ${at}"\ndescription = "Locks mended."\npostcode_areas = ["ZE${at}"]\n`;
      writeFileSync(join(folder, `locations/town-${at}.toml`), fields);
    }
    return startServer(["--data", folder]);
  });

  test("Every location leads to every town", async ({ page, open }) => {
    await open("/locations");
    await link(page, "Every location").click();
    await expect(page).toHaveURL("/sitemap");
    await expect(section(page, "Locations").getByRole("link")).toHaveCount(60);
  });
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

  test("the sample's sitemap keeps its three cities, and is not offered as the whole list", async ({ page, open }) => {
    await open("/locations");
    await expect(section(page, "Postcode areas").getByRole("listitem")).toHaveCount(48);
    await expect(link(page, "Every location")).toBeHidden();
    await open("/sitemap");
    await expect(section(page, "Locations").getByRole("link")).toHaveText(["London", "Manchester", "Birmingham"]);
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
