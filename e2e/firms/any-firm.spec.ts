import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { checkSite } from "../../scripts/check-site/index.ts";
import { startServer } from "../support/binary.ts";
import { read } from "../support/document.ts";
import { emergencyBanner, footer, header, link } from "../support/find.ts";
import { edit, starter, thirdFirm } from "../support/firms.ts";
import { sitemapPaths } from "../support/sample.ts";
import { expect, test, withSite } from "../support/test.ts";

for (const [name, content] of [
  ["the sole trader", () => starter("sole-trader")],
  ["the firm with branches", () => starter("branches")],
  ["the auto locksmith", () => starter("auto")],
  ["the family shop", () => starter("shop")],
  ["a third firm", thirdFirm],
]) {
  test(`${name} passes the site check`, { tag: "@slow" }, async () => {
    const server = await startServer(["--data", await content()]);
    const { paths, faults } = await checkSite(server.url).finally(() => server.stop());
    expect(paths.length).toBeGreaterThan(12);
    expect(faults).toEqual([]);
  });
}

test.describe("the third firm", () => {
  withSite(async () => startServer(["--data", await thirdFirm()]));

  test("keeps nothing of the starter's facts", async ({ request }) => {
    for (const path of await sitemapPaths(request)) {
      const html = await (await request.get(path)).text();
      expect
        .soft(html, path)
        .not.toMatch(/Harrogate|Yellow Van|900123|£(40|70|90)\b|7AM|10PM|every day|wa\.me|40 minutes|No VAT/);
    }
  });

  test("shuts for lunch, Sundays and St Andrew's Day, and marks its evening rate", async ({ page, open }) => {
    for (const [time, says] of [
      ["2027-01-12T12:45Z", /Closed now\. Opens today at 1:30PM/],
      ["2027-01-17T10:00Z", /Closed now\. Opens tomorrow at 8AM/],
      ["2027-11-30T10:00Z", /Closed now\. Opens tomorrow at 8AM/],
      ["2027-06-15T16:59Z", /£66Standard hoursApplies now/],
      ["2027-06-15T17:00Z", /£846PM-9PMApplies now/],
    ]) {
      await page.clock.setFixedTime(time);
      await open("/");
      await expect(page.locator("#root"), time).toContainText(says);
    }
    await expect(footer(page)).toContainText(/Sample Partner A.*Sample Partner B/);
  });
});

test.describe("a firm with a service number, search titles and Search Console", () => {
  const CHARGE = "Calls cost 7p a minute plus your access charge";
  withSite(async () => {
    const folder = await starter("sole-trader");
    edit(
      folder,
      "site.toml",
      ["format = 1", 'format = 1\nsearch_console = "token-123"'],
      ['emergency = "07700 900123"', `emergency = "0909 879 0123"\nemergency_charge = "${CHARGE}"`],
    );
    edit(folder, "services/car-keys.toml", [/^title = /m, 'search_title = "Car keys <cut> & coded"\ntitle = ']);
    appendFileSync(join(folder, "wording.toml"), '\n[page.home]\nsearch_description = "Our own words."\n');
    return startServer(["--data", folder]);
  });

  test("shows the charge beside the number", async ({ page, open }) => {
    await open("/");
    for (const part of [header(page), emergencyBanner(page), footer(page)]) {
      await expect(part).toContainText(`0909 879 0123${CHARGE}`);
    }
  });

  test("puts the owner's words in the head", async ({ page, open }) => {
    await open("/");
    expect((await read(page)).head.descriptions).toEqual(["Our own words."]);
    await expect(page.locator('head meta[name="google-site-verification"]')).toHaveAttribute("content", "token-123");
    await link(footer(page), "Car Keys").click();
    await expect(page).toHaveTitle("Car keys <cut> & coded");
  });
});
