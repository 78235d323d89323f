import { startServer } from "../support/binary.ts";
import { cards, h1, heading, link, main, section } from "../support/find.ts";
import { starter } from "../support/firms.ts";
import { described, everyPage } from "../support/said.ts";
import { serveExport } from "../support/static-host.ts";
import { expect, test, withSite } from "../support/test.ts";

const notices = (page) => page.getByRole("complementary", { name: "Notices" });

test.describe("on a Saturday morning", () => {
  withSite(async () => startServer(["--data", await starter("shop"), "--now", "2027-01-09 11:00"]));
  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-09T11:00Z"));

  test("every page says that the shop is open, and none offers urgent help", async ({ page, request }) => {
    const pages = await everyPage(page, request);
    expect(pages.size).toBeGreaterThan(18);
    for (const [path, text] of pages) {
      expect.soft(text, path).toContain("The shop is open until 4PM.");
      expect.soft(text, path).not.toMatch(/Closed now|emergenc|urgent|call-out|\d minutes|24\/7|main office|branch/i);
    }
    expect(pages.get("/")).toContain("The next visits are on Monday 11 January.");
  });

  test("the account line and rate are on the trade page alone", async ({ page, open, request }) => {
    const told = [...(await everyPage(page, request))].filter(([, text]) => /6199|£48|any hour/.test(text));
    expect(told.map(([path]) => path)).toEqual(["/trade"]);
    await open("/trade");
    await expect(main(page)).toContainText(
      /£48 an hour plus VAT.*Account customers can ring 028.9649.6199 at any hour/s,
    );
    await expect(link(main(page), /6199/).last()).toHaveAttribute("href", "tel:+442896496199");
  });

  test("counter work says to come to the shop, with its own steps or none", async ({ page, open }) => {
    for (const [slug, steps] of [
      ["key-cutting", ["Bring the key", "We cut it", "Try it with the door open"]],
      ["safes", []],
      ["engraving", []],
    ]) {
      await open(`/services/${slug}`);
      await expect(main(page)).toContainText(/Come to the shop, at 7 Example Arcade.*two customer spaces/s);
      await expect(link(main(page), /Get directions/).first()).toHaveAttribute("href", /54\.5973%2C-5\.9301/);
      await expect(cards(page, "How the job goes")).toHaveText(steps);
      await expect(main(page)).not.toContainText(/We visit|your postcode|Lisburn/);
    }
    await open("/services/lock-fitting");
    await expect(cards(page, "How the job goes").first()).toHaveText("Book a day");
    await open("/services/lock-repairs");
    await expect(main(page)).toContainText("We can come to you, or you can come to the shop.");
    await expect(heading(page, "How the job goes")).toHaveCount(0);
  });

  test("Lisburn has its days, and only the work that is done there", async ({ page, open }) => {
    for (const path of ["/locations?q=BT28", "/locations/lisburn"]) {
      await open(path);
      await expect(main(page)).toContainText("We visit Lisburn on Tuesdays and Thursdays.");
      await expect(notices(page)).not.toContainText("Monday");
    }
    await expect(notices(page)).toContainText("The next visits are on Tuesday 12 January.");
    await expect(h1(page)).toHaveText("Locksmith in Lisburn");
    await expect(main(page)).toContainText(
      /Our services in Lisburn(?:(?!Key Cutting|Safes|Engraving).)*At our shop in BelfastKey CuttingSafesEngraving/,
    );
    await open("/locations/belfast");
    await expect(main(page)).toContainText("We visit 8AM-5PM Monday to Friday");
  });

  test("there is one shop, with its place and its own hours", async ({ page, open }) => {
    await open("/contact");
    await expect(page.getByRole("table", { name: "Shop hours" })).toContainText(/9AM-5:30PM.*Saturday9AM-4PM/);
    await expect(page.getByRole("table", { name: "Visits" })).toContainText("Monday to Friday8AM-5PM");
    expect(await described(page, "Locksmith")).toMatchObject([
      {
        telephone: "+442896496100",
        address: { streetAddress: "7 Example Arcade" },
        geo: { latitude: 54.5973, longitude: -5.9301 },
        openingHoursSpecification: [
          { opens: "09:00", closes: "17:30", dayOfWeek: { length: 5 } },
          { opens: "09:00", closes: "16:00", dayOfWeek: ["Saturday"] },
          { closes: "00:00", dayOfWeek: ["Sunday", "PublicHolidays"] },
          { closes: "00:00", validFrom: "2027-12-25", validThrough: "2027-12-26" },
          { opens: "09:00", closes: "13:00", validFrom: "2027-12-24", validThrough: "2027-12-24" },
        ],
      },
    ]);
  });

  test("the staff are introduced, and the discount is beside the prices", async ({ page, open }) => {
    await open("/about");
    await expect(cards(page, "Meet the family")).toHaveText(["Sample Owner", "Sample Engraver", "Sample Fitter"]);
    await expect(section(page, "Meet the family").getByRole("img", { name: /apron/ })).toHaveCount(3);
    await open("/services");
    await expect(section(page, "Our prices")).toContainText("Pensioners get 10% off");
  });
});

test.describe("exported", () => {
  withSite(async () => serveExport(["--data", await starter("shop")]));

  test("the shop and the visits each keep their own hours", async ({ page, open }) => {
    for (const [time, says, isOpen] of [
      ["2027-01-09T15:59Z", /open until 4PM/, true],
      ["2027-01-09T16:00Z", /opens.* Monday 11 January at 9AM/i, false],
      ["2027-01-12T08:30Z", /opens today at 9AM/i, false],
      ["2027-01-12T17:15Z", /open until 5:30PM.*next visits are tomorrow/, true],
      ["2027-01-12T23:30Z", /opens tomorrow at 9AM/i, false],
      // St Patrick's Day closes Belfast, and St Andrew's Day does not.
      ["2027-03-17T11:00Z", /opens tomorrow at 9AM/i, false],
      ["2027-11-30T11:00Z", /open until 5:30PM/, true],
      ["2027-12-24T11:00Z", /open until 1PM/, true],
      ["2027-12-24T13:00Z", /opens.* Wednesday 29 December at 9AM/i, false],
    ]) {
      await page.clock.setFixedTime(time);
      await open("/");
      await expect(page.locator("#root"), time).toContainText(says);
      await expect(page.locator("#root"), time).not.toContainText(isOpen ? "Closed now" : "is open until");
    }
  });
});
