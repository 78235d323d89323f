import { Car } from "lucide";
import { startServer } from "../support/binary.ts";
import { emergencyBanner, h1, heading, link, main, section } from "../support/find.ts";
import { starter } from "../support/firms.ts";
import { described, everyPage } from "../support/said.ts";
import { serveExport } from "../support/static-host.ts";
import { expect, test, withSite } from "../support/test.ts";

const RATINGS = ["https://reviews.example.com/checkatrade", "https://reviews.example.com/google-rating"];

test.describe("on a Saturday morning", () => {
  withSite(async () => startServer(["--data", await starter("auto"), "--now", "2027-01-09 11:00"]));
  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-09T11:00Z"));

  test("no page has a rate, a price of nothing, or a word about doors or homes", async ({ page, request }) => {
    const pages = await everyPage(page, request);
    expect(pages.size).toBeGreaterThan(18);
    for (const [path, text] of pages) {
      expect.soft(text, path).toContain("07700 900456");
      expect
        .soft(text, path)
        .not.toMatch(/Applies now|call-out (rate|fee|is)|£\d+ (emergency )?call-out|£0\b|Closed now/i);
      expect.soft(text, path).not.toMatch(/\b([Dd]oors?|home|[Hh]omes|[Hh]ouse\w*|your property)\b|Locksmith in/);
    }
    expect([...pages].filter(([, text]) => text.includes("£70")).map(([path]) => path)).not.toContain(
      "/services/lost-car-keys",
    );
  });

  test("a service shows its own price, of its own kind", async ({ page, open }) => {
    for (const [slug, price, amounts] of [
      ["vehicle-lockouts", /from £70/, ["£70", "£1.20"]],
      ["lost-car-keys", /from £220/, ["£220", "£1.20", "£240"]],
      ["spare-car-keys", /£120 to £180/, ["£120", "£180", "£1.20", "£145"]],
      ["ignition-repairs", /On request/, ["£1.20"]],
    ]) {
      await open(`/services/${slug}`);
      await expect(main(page)).toContainText(price);
      await expect(main(page)).toContainText("make, model, year and registration");
      expect([...new Set((await main(page).innerText()).match(/£\d+(\.\d\d)?/g))], slug).toEqual(amounts);
    }
  });

  test("the price list is in groups, with travel and ways to pay", async ({ page, open }) => {
    await open("/services");
    const prices = section(page, "Our prices");
    await expect(prices).toContainText(
      /Locked out.*from £70.*Spare keys.*Ford.*£120 to £180.*Audi.*On request.*All keys lost.*from £220/,
    );
    await expect(prices).toContainText("£1.20 a mile beyond 20 miles");
    await expect(prices).toContainText("You can pay by card");
  });

  test("each town has one arrival time, and Perth's prices hold its travel", async ({ page, open }) => {
    for (const [path, time, says] of [
      ["/locations/stirling", "30-45", /from £70.*from £220.*£120 to £180/],
      ["/locations/perth", "60-90", /from £88.*including travel.*from £238.*£138 to £198/],
      ["/locations?q=PH1", "60-90", /Yes, we cover PH1.*Travel to Perth is £18/],
      ["/locations?q=PH2", "60-90", /Yes, we cover PH2.*Travel to Perth is £18/],
    ]) {
      await open(path);
      await expect(main(page)).toContainText(says);
      const text = await page.locator("body").innerText();
      expect([...new Set(text.match(/[\d-]+(?= minutes)/g))], path).toEqual([time]);
      expect(text, path).not.toContain("a mile");
    }
    await expect(link(main(page), /^Perth \(PH1, PH2\)/i)).toBeVisible();
  });

  test("he is an auto locksmith, with a car among the icons", async ({ page, open }) => {
    await open("/locations/falkirk");
    await expect(h1(page)).toHaveText("Auto locksmith in Falkirk");
    await expect(page).toHaveTitle(/^Auto locksmith in Falkirk/);
    await expect(heading(page, "Car and van keys in Falkirk")).toBeVisible();
    const [[, outline]] = Car;
    await expect(main(page).locator(`svg:has(path[d*="${outline.d}"])`).first()).toBeVisible();
  });

  test("each rating has its own scale and link, and the membership its number", async ({ page, open }) => {
    await open("/");
    await expect(link(main(page), /9\.87\/10 on Checkatrade/).first()).toHaveAttribute("href", RATINGS[0]);
    await expect(link(main(page), /4\.9 on Google/).first()).toHaveAttribute("href", RATINGS[1]);
    await expect(main(page)).toContainText("Membership number S0000");
    const firms = await described(page, "Locksmith");
    expect(firms).toMatchObject([
      { sameAs: RATINGS, paymentAccepted: expect.stringContaining("card"), memberOf: [{ membershipNumber: "S0000" }] },
    ]);
    expect(JSON.stringify(firms)).not.toMatch(/call-out|aggregateRating|Example Loan/);
  });

  test("a job is told on its town's page, its service's and in recent jobs, and nowhere else", async ({
    page,
    open,
    request,
  }) => {
    const told = [...(await everyPage(page, request))].filter(([, text]) => text.includes("£145"));
    expect(told.map(([path]) => path)).toEqual(["/", "/services/spare-car-keys", "/locations/stirling"]);
    for (const [path] of told.slice(1)) {
      await open(path);
      const jobs = section(page, "Recent jobs");
      await expect(jobs).toContainText(/14 September 2026.*We charged £145\./);
      await expect(jobs.getByRole("img", { name: /cracked car key/ })).toBeVisible();
      await expect(jobs.getByRole("img", { name: /new remote key/ })).toBeVisible();
    }
  });

  test("lost car keys have a page in Falkirk alone, linked both ways", async ({ page, open, request }) => {
    for (const from of ["/services/lost-car-keys", "/locations/falkirk"]) {
      await open(from);
      await main(page).locator('a[href="/services/lost-car-keys/falkirk"]').first().click();
      await expect(h1(page)).toHaveText("Lost Car Keys in Falkirk");
      await expect(main(page).locator(`a[href="${from}"]`).last()).toBeVisible();
    }
    await expect(main(page)).toContainText(/from £220.*30-45 minutes.*Falkirk Wheel/);
    expect(await described(page, "Service")).toMatchObject([
      { areaServed: { name: "Falkirk" }, offers: { priceSpecification: { minPrice: 220 } } },
    ]);
    expect((await request.get("/services/lost-car-keys/perth")).status()).toBe(404);
  });
});

test.describe("exported", () => {
  withSite(async () => serveExport(["--data", await starter("auto")]));

  test("he keeps Scotland's bank holidays, and has no rate at any moment", async ({ page, open }) => {
    for (const [time, notices] of [
      ["2027-01-12T23:30Z", ["Closed now. Opens tomorrow at 7AM."]],
      // Scotland's summer holiday, then England's, then St Andrew's Day.
      ["2027-08-02T08:00+01:00", ["Closed now. Opens today at 10AM."]],
      ["2027-08-30T08:00+01:00", []],
      ["2027-11-30T11:00Z", []],
      ["2027-11-30T17:00Z", ["Closed now. Opens tomorrow at 7AM."]],
      ["2027-12-24T15:00Z", ["Closed for Christmas on 25 December."]],
    ]) {
      await page.clock.setFixedTime(time);
      await open("/services/lost-car-keys");
      await expect(page.getByRole("complementary", { name: "Notices" }).getByRole("paragraph"), time).toHaveText(
        notices,
      );
      await expect(emergencyBanner(page), time).not.toContainText("£");
    }
  });
});
