import { cards, h1, heading, link, main, reviews, section } from "../support/find.ts";
import { NUMBER, NUMBER_HREF } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

const POPULAR = ["Emergency Lockouts", "Lock Repairs", "Key Cutting"];

test("the locations page lists postcode areas, and the office line for anywhere else", async ({ page, open }) => {
  await open("/locations");
  await expect(page.getByRole("searchbox")).toHaveAttribute("placeholder", "Search by city name or postcode...");
  await expect(section(page, "Postcode areas").getByRole("link")).toHaveCount(30);
  await expect(link(page, /^AB\s*- Aberdeen$/)).toHaveAttribute("href", "/locations/aberdeen");
  const tile = section(page, "Postcode areas").getByRole("listitem").first();
  expect(await tile.getByRole("link").boundingBox()).toEqual(await tile.boundingBox());
  const help = section(page, "Can't Find Your Location?");
  await expect(link(help, "Contact Us")).toHaveAttribute("href", "/contact");
  await expect(link(help, "020 7946 0123")).toHaveAttribute("href", "tel:+442079460123");
  await expect(help).toContainText("Monday to Friday, 8:00 AM - 6:00 PM");
});

test("a city page has its banner, rating, services, suburbs and reviews", async ({ page, open }) => {
  await open("/locations/london");
  await expect(h1(page)).toHaveText("Locksmith in London");
  await expect(page.getByText("Most Trusted in London")).toBeVisible();
  await expect(main(page)).toContainText(
    /Excellent\s*4\.8 on Google\s*201 reviews.*Call Now.*Get a Quote.*Our services/s,
  );
  await expect(link(main(page), /^Call Now/).first()).toHaveAttribute("href", NUMBER_HREF);
  const excerpts = section(page, "Our services in London").getByRole("paragraph");
  await expect(excerpts).toHaveText(Array(4).fill(/^.{59,60}…$/));
  await expect(section(page, "Areas of London").getByRole("link")).toHaveText(["Camden", "Islington", "Greenwich"]);
  await expect(cards(page, "Our services in London")).toHaveText([...POPULAR, "Security Upgrades"]);
  await expect(section(page, "Why choose us").getByRole("listitem")).toHaveCount(4);
  await expect(section(page, "Emergency in London?").getByRole("link")).toHaveText(["999", NUMBER]);
  await expect(section(page, "Nearby areas")).toContainText("Croydon, Bromley");
  await expect(cards(page, "Popular services")).toHaveText(POPULAR);
  await expect(section(page, "Popular services").getByRole("paragraph")).toHaveText([
    "from £75 Emergency call-out, parts extra.",
    "Quoted for each job",
    "from £5 Key cutting, per key",
    "Prices include VAT. See all prices",
  ]);
  const closing = section(page, "Need a locksmith in London?");
  await expect(link(closing, NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await expect(link(closing, "Get a Quote")).toHaveAttribute("href", "/contact?place=london");
  await expect(section(page, "What customers say")).toContainText("4.8/5 average");
  await expect(reviews(page)).toHaveText([/, London/, /, London/, /, London/]);
  await expect(link(page, "Read all reviews")).toHaveAttribute("href", "/reviews");
});

test("a smaller city has no suburb list, and borrowed reviews name their own city", async ({ page, open }) => {
  await open("/locations/leeds");
  await expect(section(page, "Areas of Leeds")).toContainText("Places that we cover include Roundhay");
  await expect(main(page).locator("a[href^='/locations/leeds/']")).toHaveCount(0);
  await expect(reviews(page)).toHaveText([/, Leeds/, /, London/, /, Manchester/]);
  await expect(heading(page, "What customers say")).toBeVisible();
});

test("a suburb page has its trail, services and neighbours", async ({ page, open }) => {
  await open("/locations/birmingham/selly-oak");
  await expect(h1(page)).toHaveText("Locksmith in Selly Oak");
  await expect(page.getByText("Most Trusted in Birmingham")).toBeVisible();
  const trail = page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("listitem");
  await expect(trail).toHaveText(["Locations", "Birmingham", "Selly Oak"]);
  await expect(heading(page, "Doors and locks in Selly Oak")).toBeVisible();
  await expect(cards(page, "Our services in Selly Oak")).toHaveCount(4);
  await expect(cards(page, "Popular services")).toHaveText(POPULAR);
  await expect(section(page, "Common services").getByRole("link")).toHaveText([
    "Emergency Lockouts",
    "UPVC Door Repairs",
    "Lock Replacements",
    "Key Cutting",
    "Security Assessments",
  ]);
  const elsewhere = section(page, "Elsewhere in Birmingham").getByRole("link");
  await expect(elsewhere).toHaveText(["Edgbaston", "Moseley", "All Birmingham areas"]);
  for (const name of await cards(page, "Our services in Selly Oak").allTextContents()) {
    await expect(link(main(page), name), "no other list repeats it").toHaveCount(1);
  }
  await expect(link(page, "Lock Replacements")).toHaveAttribute("href", "/services/lock-installation");
});
