import { h1, header, link, section, toggle } from "../support/find.ts";
import { NUMBER, NUMBER_HREF, PHONE } from "../support/sample.ts";
import { expect, test } from "../support/test.ts";

const PAGES = ["Home", "Locations", "Blog", "About Us", "Contact"];
const SERVICES = [
  "Essential Services",
  "Advanced Security",
  "Specialised Services",
  "Installation Services",
  "Repair Services",
  "Additional Services",
  "Emergency Services",
  "View All Services",
];

test("the dropdown shows seven categories and View All Services in two columns", async ({ page, open }) => {
  await open("/about");
  const links = page.getByRole("navigation", { name: "Main" }).getByRole("link");
  await expect(links).toHaveText(PAGES);
  await toggle(page, "Services").click();
  await expect(links).toHaveText(["Home", ...SERVICES, ...PAGES.slice(1)]);
  const boxes = await Promise.all(SERVICES.map((name) => link(header(page), name).boundingBox()));
  expect(new Set(boxes.map((box) => box?.x)).size).toBe(2);

  await toggle(page, "Services").click();
  await expect(links).toHaveText(PAGES);
});

test("choosing from the dropdown opens the category and shuts the dropdown", async ({ page, open }) => {
  await open("/about");
  await toggle(page, "Services").click();
  await link(header(page), "Repair Services").click();
  await expect(h1(page)).toHaveText("Repair Services");
  await expect(link(header(page), "View All Services")).toBeHidden();
});

test("the mobile menu and its submenu open, shut and lead somewhere", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("/about");
  const links = page.getByRole("navigation", { name: "Main" }).getByRole("link");
  await expect(links).toHaveCount(0);
  await expect(link(header(page), NUMBER)).toHaveAttribute("href", NUMBER_HREF);

  await toggle(page, "Menu").click();
  await expect(links).toHaveText(PAGES);
  await toggle(page, "Services").click();
  await expect(links).toHaveText(["Home", ...SERVICES, ...PAGES.slice(1)]);
  await toggle(page, "Services").click();
  await expect(links).toHaveText(PAGES);
  await toggle(page, "Menu").click();
  await expect(links).toHaveCount(0);

  await toggle(page, "Menu").click();
  await toggle(page, "Services").click();
  await link(header(page), "View All Services").click();
  await expect(h1(page)).toHaveText("Locksmith Services");
  await expect(links).toHaveCount(0);
});

for (const [path, title] of [
  ["/services/burglary-repairs", "Frequently asked questions"],
  ["/reviews", "Ask the Expert"],
] as const) {
  test(`the FAQ on ${path} keeps one answer open at most`, async ({ page, open }) => {
    await open(path);
    const items = section(page, title).getByRole("group");
    const shown = items.getByRole("paragraph");
    await expect(shown).toHaveCount(0);
    for (const item of [items.first(), items.last()]) {
      await item.locator("summary").click();
      await expect(item.getByRole("paragraph")).toBeVisible();
      await expect(shown).toHaveCount(1);
    }
    await items.last().locator("summary").click();
    await expect(shown).toHaveCount(0);
  });
}
