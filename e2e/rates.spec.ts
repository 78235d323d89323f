import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { startServer } from "./support/binary.ts";
import { emergencyBanner, main, reviews } from "./support/find.ts";
import { starter } from "./support/firms.ts";
import { openBeforeScripts } from "./support/loading.ts";
import { serveExport } from "./support/static-host.ts";
import { expect, test, withSite } from "./support/test.ts";

const rates = (page: Page): Locator => emergencyBanner(page).getByRole("listitem");
const marked = (page: Page): Locator => rates(page).filter({ hasText: "Applies now" });

/** Either side of 8 PM and 7 AM by the UK's clocks, on the nights that they change. */
const MOMENTS = {
  "2026-03-28T19:59Z": "£75",
  "2026-03-28T20:00Z": "£95",
  "2026-03-29T05:59Z": "£95",
  "2026-03-29T06:00Z": "£75",
  "2026-10-24T18:59Z": "£75",
  "2026-10-24T19:00Z": "£95",
  "2026-10-25T06:59Z": "£95",
  "2026-10-25T07:00Z": "£75",
};

test.describe("on a server that is set to night", () => {
  withSite(() => startServer(["--now", "2026-01-15 23:00"]));

  test("the rate is marked before any script arrives, and the device does not override it", async ({ page }) => {
    await page.clock.setFixedTime("2026-01-16T09:00Z");
    const letScriptsArrive = await openBeforeScripts(page, "/");
    await expect(rates(page)).toHaveText([/£75.*Standard hours/, /£95.*8PM-7AM/]);
    await expect(marked(page)).toContainText("£95");
    await letScriptsArrive();
    await page.getByRole("link", { name: "About Us" }).first().click();
    await expect(page).toHaveURL(/about/);
    await expect(marked(page)).toContainText("£95");
  });
});

test.describe("an export that lacks a closure", () => {
  withSite(async () => {
    const folder = await starter("sole-trader");
    appendFileSync(join(folder, "site.toml"), "\n[[closure]]\nfrom = 2027-08-10\n");
    return serveExport(["--data", folder, "--now", "2027-01-12 12:00"]);
  });

  test("stops saying what applies on the day of the announcement, and gives the usual hours", async ({
    page,
    open,
  }) => {
    await page.clock.setFixedTime("2027-08-02T11:00Z");
    await open("/");
    await expect(marked(page)).toContainText("£70");
    await page.clock.setFixedTime("2027-08-03T11:00Z");
    await open("/");
    await expect(page.getByRole("complementary", { name: "Notices" })).toHaveText("Usual hours: 7AM-10PM every day.");
    await expect(main(page)).not.toContainText("Applies now");
  });
});

for (const timezoneId of ["Europe/London", "America/Los_Angeles", "Asia/Kolkata"]) {
  test.describe(`on a device in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("the marked rate follows the UK's clocks through both changes", async ({ page, open }) => {
      for (const [moment, price] of Object.entries(MOMENTS)) {
        await page.clock.setFixedTime(moment);
        await open("/services");
        await expect(marked(page), moment).toContainText(price);
        await expect(page.getByRole("row", { name: "Applies now" }), moment).toContainText(price);
      }
    });
  });
}

test("the mark moves when night falls on an open page", async ({ page, open }) => {
  await page.clock.install({ time: "2026-01-15T19:00Z" });
  await open("/");
  await expect(marked(page)).toContainText("£75");
  await page.clock.fastForward("01:00:00");
  await expect(marked(page)).toContainText("£95");
});

test.describe("in German, on Los Angeles time", () => {
  test.use({ locale: "de-DE", timezoneId: "America/Los_Angeles" });

  test("dates and prices are the server's", async ({ page, open }) => {
    await open("/reviews");
    await expect(reviews(page).first()).toContainText("24 April 2025");
    await expect(main(page)).toContainText("4.8 on Google");
    await open("/blog/what-is-lock-snapping");
    await expect(page.getByRole("article")).toContainText("24 October 2024");
    await expect(rates(page)).toContainText(["£75", "£95"]);
  });
});
