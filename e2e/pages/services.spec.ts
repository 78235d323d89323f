import { cards, emergencyBanner, footer, h1, heading, link, main, reviews, section } from "../support/find.ts";
import { NUMBER, NUMBER_HREF, sitemapPaths } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

test("the services page has seven categories, six popular services and the prices", async ({ page, open }) => {
  await open("/services");
  await expect(link(main(page), /^View Services/)).toHaveCount(7);
  await expect(cards(page, "Popular services")).toHaveCount(6);
  await expect(heading(page, "Why choose us")).toBeVisible();
  await expect(page.getByRole("row")).toHaveText([
    /standard hours.*£75$/,
    /after hours \(8PM-7AM\).*£95$/,
    /^Lock change\s*from £65 per lock$/,
    /^UPVC mechanism repair\s*from £85$/,
    /^Key cutting\s*from £5 per key$/,
    /^Security assessment\s*£60$/,
  ]);
  await expect(page.getByRole("table")).toHaveAccessibleName(/include VAT.*decline our quote, you pay nothing/);
  await expect(link(page, "Lock change")).toHaveAttribute("href", "/services/lock-installation");
  await expect(section(page, "Browse by category").locator("li li a")).toHaveCount(30);
  await expect(link(section(page, "Our prices"), "Get a Quote")).toHaveAttribute("href", "/contact");
});

test("the categories share out all thirty services", async ({ page, open, request }) => {
  const titles: string[] = [];
  for (const path of await sitemapPaths(request, /^\/services\/category\//)) {
    await open(path);
    titles.push(...(await cards(page, "In this category").allTextContents()));
  }
  expect(titles).toHaveLength(30);
  expect(new Set(titles).size).toBe(30);
});

test("a service page has its features, process, reviews, call box and related services", async ({ page, open }) => {
  await open("/services/emergency-lockouts");
  await expect(h1(page)).toHaveText("Emergency Lockouts");
  await expect(heading(page, "About this service")).toBeVisible();
  await expect(section(page, "What you get").getByRole("listitem")).toHaveCount(6);
  await expect(cards(page, "How the job goes")).toHaveText([
    "Initial Contact",
    "Assessment",
    "Quote",
    "Service",
    "Quality Check",
  ]);
  await expect(reviews(page)).toContainText(["Sample customer A", "Sample customer K"]);
  await expect(reviews(page)).toHaveCount(2);
  const callBox = section(page, "Speak to a locksmith");
  await expect(link(callBox, NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await expect(link(section(page, "Not urgent?"), "020 7946 0123")).toBeVisible();
  await expect(cards(page, "Related services")).toHaveCount(3);
});

test("a service's own reviews come first, topped up with others under their own label", async ({ page, open }) => {
  await open("/services/key-cutting");
  await expect(reviews(page)).toHaveText([/Key Cutting/, /Emergency Lockout/]);
  await open("/services/lock-installation");
  await expect(reviews(page)).toHaveText([/Lock Change/, /Lock Replacement/]);
});

test("lockout and burglary pages say what to do now, and when to ring 999 or 101", async ({ page, open }) => {
  for (const slug of ["emergency-lockouts", "burglary-repairs"]) {
    await open(`/services/${slug}`);
    await expect(section(page, "What to do now").getByRole("link")).toHaveText(["999", "101", NUMBER]);
  }
  await open("/services/key-cutting");
  await expect(heading(page, "What to do now")).toBeHidden();
});

for (const [slug, target] of Object.entries({ "24-hour-locksmith": "30-45", "urgent-lock-repair": "30-60" })) {
  test(`${slug} promises ${target} minutes everywhere on its page, and nowhere else`, async ({ page, open }) => {
    await open(`/services/${slug}`);
    const text = await page.locator("html").evaluate((html) => {
      const copy = html.cloneNode(true) as HTMLElement;
      // Data for other pages, which this one does not show.
      copy.querySelector("#page-data")?.remove();
      return copy.innerHTML;
    });
    expect(new Set(text.match(/\d[\d-]*[ -]minutes?/g))).toEqual(new Set([`${target} minutes`]));
    await expect(emergencyBanner(page)).toContainText(`within ${target} minutes`);
    await link(footer(page), "Key Cutting").click();
    await expect(emergencyBanner(page)).toContainText("within 30 minutes");
  });
}
