import { startServer } from "../support/binary.ts";
import { read } from "../support/document.ts";
import { emergencyBanner, footer, header, link, main } from "../support/find.ts";
import { starter } from "../support/firms.ts";
import { sitemapPaths } from "../support/sample.ts";
import { serveExport } from "../support/static-host.ts";
import { expect, test, withSite } from "../support/test.ts";

const CHRISTMAS = "Closed for Christmas on 25 and 26 December.";
/** UK time, its offset, the marked rate, and the notices. */
const MOMENTS = [
  ["2027-01-12 10:00", "Z", "£70", []],
  ["2027-01-12 23:30", "Z", null, ["Closed now. Opens tomorrow at 7AM."]],
  ["2027-01-16 10:00", "Z", "£90", []],
  ["2027-03-28 06:59", "+01:00", null, ["Closed now. Opens today at 7AM."]],
  ["2027-05-03 10:00", "+01:00", "£90", []],
  ["2027-12-17 10:00", "Z", "£70", []],
  ["2027-12-18 10:00", "Z", "£90", [CHRISTMAS]],
  ["2027-12-25 10:00", "Z", null, ["Closed now. Opens Monday 27 December at 7AM.", CHRISTMAS]],
  ["2027-12-27 10:00", "Z", "£90", []],
];

async function expectStatus(page, [time, , rate, notices]) {
  const marked = emergencyBanner(page).getByRole("listitem").filter({ hasText: "Applies now" });
  await expect(marked, time).toHaveText(rate ? [new RegExp(`^${rate}`)] : []);
  await expect(page.getByRole("complementary", { name: "Notices" }).getByRole("paragraph"), time).toHaveText(notices);
}

test.describe("from the server's cache, with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what applies at each moment", async ({ page }) => {
    const folder = await starter("sole-trader");
    for (const moment of MOMENTS.filter(([time]) => !time.endsWith(":59"))) {
      const server = await startServer(["--data", folder, "--now", moment[0]]);
      await page.goto(server.url);
      await page.goto(`${server.url}/?again`);
      await expectStatus(page, moment);
      await server.stop();
    }
  });
});

test.describe("exported, on a device in another time zone", () => {
  test.use({ timezoneId: "America/Los_Angeles" });
  withSite(async () => serveExport(["--data", await starter("sole-trader")]));

  test("the page says what applies at each moment", async ({ page, open }) => {
    for (const moment of MOMENTS) {
      await page.clock.setFixedTime(moment[0].replace(" ", "T") + moment[1]);
      await open("/");
      await expectStatus(page, moment);
    }
  });

  test("the file itself marks no rate, as it cannot know the time", async ({ request }) => {
    const [markup] = (await (await request.get("/")).text()).split("<script");
    expect(markup).toContain("£70");
    expect(markup).not.toMatch(/Applies now|Closed/);
  });
});

test.describe("served", () => {
  withSite(async () => startServer(["--data", await starter("sole-trader")]));

  test("no page promises more than he does, and one alone has his street", async ({ request }) => {
    const withStreet = [];
    for (const path of await sitemapPaths(request)) {
      const html = await (await request.get(path)).text();
      expect
        .soft(html, path)
        .not.toMatch(/24\/7|24.hour|day or night|any hour|no call-out fee|(pay|owe|costs) nothing/i);
      if (/Example Lane|HG1 0ZZ/.test(html)) withStreet.push(path);
    }
    expect(withStreet).toEqual(["/terms"]);
  });

  test("the site has his look, menu and ways of reaching him", async ({ page, open }) => {
    await open("/");
    await expect(header(page).getByRole("img", { name: "Yellow Van Locks" })).toHaveAttribute("src", /wordmark/);
    await expect(link(header(page), /07700 900123/)).toHaveCSS("background-color", "rgb(255, 212, 0)");
    await expect(main(page).getByRole("img", { name: /yellow van/ })).toBeInViewport();
    await expect(emergencyBanner(page)).toContainText(/Open 7AM-10PM every day.*£40 call-out fee.*No VAT/);
    await expect(link(footer(page), "WhatsApp")).toHaveAttribute("href", "https://wa.me/447700900123");
    await expect(link(footer(page), "Text message")).toHaveAttribute("href", "sms:+447700900123");
    await link(header(page), "Prices").click();
    await expect(page.getByRole("table")).toBeInViewport();
    await link(header(page), "Gallery").click();
    await expect(page.getByRole("figure")).toHaveCount(6);
    await link(header(page), "Reviews").click();
    await expect(link(page, "Leave a Review")).toHaveAttribute("href", "https://reviews.example.com/google");
    await expect(main(page)).toContainText(/Rated without a comment.*How we publish reviews/);
  });

  test("the JSON-LD has his hours, rates and town", async ({ page, open }) => {
    await open("/contact");
    const [firm] = JSON.parse((await read(page)).head.jsonLd.join())["@graph"];
    expect(firm.address).toEqual({ "@type": "PostalAddress", addressLocality: "Harrogate", addressCountry: "GB" });
    expect(firm).toMatchObject({
      priceRange: "£70-£90 emergency call-out",
      openingHoursSpecification: [
        { opens: "07:00", closes: "22:00", dayOfWeek: { length: 7 } },
        { validFrom: expect.stringMatching(/-12-25$/), closes: "00:00" },
      ],
    });
  });
});
