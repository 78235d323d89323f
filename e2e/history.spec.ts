import type { Locator, Page } from "@playwright/test";
import { cards, footer, h1, header, link, section, toggle } from "./support/find.ts";
import { scrollTop } from "./support/loading.ts";
import { PHONE } from "./support/sample.ts";
import { expect, hydrated, test } from "./support/test.ts";

/** Follows a link from far down the page, and says how far down that was. */
async function followFromBelow(page: Page, next: Locator): Promise<number> {
  await next.focus();
  const position = await scrollTop(page);
  expect(position).toBeGreaterThan(300);
  await page.keyboard.press("Enter");
  await expect(h1(page)).toBeFocused();
  return position;
}

test("Back restores the search, the page number and the scroll position", async ({ page, open }) => {
  await open("/reviews");
  await page.getByRole("searchbox").fill("london");
  await link(page, "Page 3").click();
  await expect(page.getByRole("status")).toHaveText("Showing 25-36 of 201 reviews");
  const position = await followFromBelow(page, link(footer(page), "Contact"));

  await page.goBack();
  await expect(page.getByRole("status")).toHaveText("Showing 25-36 of 201 reviews");
  await expect(page.getByRole("searchbox")).toHaveValue("london");
  await expect(page).toHaveTitle(/Search: london, Page 3/);
  await expect.poll(() => scrollTop(page)).toBe(position);

  await page.goForward();
  await expect(h1(page)).toHaveText("Contact Us");
  await expect.poll(() => scrollTop(page)).toBe(0);
});

test("Back restores a full-text search of the blog", async ({ page, open }) => {
  await open("/blog");
  await page.getByRole("searchbox").fill("cylinder");
  await expect(page.getByRole("status")).toHaveText(/^[12]\d articles$/);
  const titles = await cards(page, "Articles").allTextContents();
  const position = await followFromBelow(page, section(page, "Articles").getByRole("link").last());

  await page.goBack();
  await expect(cards(page, "Articles")).toHaveText(titles);
  await expect(page.getByRole("searchbox")).toHaveValue("cylinder");
  await expect.poll(() => scrollTop(page)).toBe(position);
});

test("Back restores the cities that Load More added", async ({ page, open }) => {
  await open("/locations");
  await link(page, "Load More Locations").click();
  const position = await followFromBelow(page, link(page, "Portsmouth (PO)"));
  await page.goBack();
  await expect(cards(page, "Locations")).toHaveCount(24);
  await expect.poll(() => scrollTop(page)).toBe(position);
});

test("Back restores the scroll position after a reload, when the page's data must be fetched", async ({
  page,
  open,
}) => {
  await open("/blog");
  const position = await followFromBelow(page, link(footer(page), "Contact"));
  await page.reload();
  await hydrated(page);
  await page.goBack();
  await expect(h1(page)).toHaveText("Blog & Resources");
  await expect.poll(() => scrollTop(page)).toBe(position);
});

test("Back returns from a link within the page", async ({ page, open }) => {
  await open("/services");
  await link(page, "See our prices").click();
  await expect(page.getByRole("table")).toBeInViewport();
  await link(header(page), "Contact").click();
  await expect(h1(page)).toHaveText("Contact Us");
  await page.goBack();
  await expect(page.getByRole("table")).toBeInViewport();
  await page.goBack();
  await expect(h1(page)).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  const menu = (page: Page) => page.getByRole("navigation", { name: "Main" });
  const onMenuEntry = (page: Page) => page.evaluate(() => history.state?.menu === true);

  async function openMenu(page: Page): Promise<void> {
    // Playwright's own click would scroll the sticky header's place in the page into view.
    const { x, y } = await toggle(page, "Menu").boundingBox();
    await page.mouse.click(x + 20, y + 20);
    await expect.poll(() => onMenuEntry(page)).toBe(true);
  }

  test("Back only shuts the menu, and a reload leaves no entry behind", async ({ page, open }) => {
    await open("/about");
    await link(footer(page), "Contact").click();
    await expect(h1(page)).toHaveText("Contact Us");
    await openMenu(page);
    await page.goBack();
    await expect(menu(page)).toBeHidden();
    await expect(page).toHaveURL("/contact");

    await openMenu(page);
    await page.reload();
    await expect.poll(() => onMenuEntry(page)).toBe(false);
    await page.goBack();
    await expect(page).toHaveURL("/about");
  });

  test("however the menu is left, one Back returns to the page before, at its place", async ({ page, open }) => {
    await open("/blog");
    await page.evaluate(() => scrollTo(0, 900));
    await openMenu(page);
    await link(menu(page), "Contact").click();
    await expect(h1(page)).toHaveText("Contact Us");
    for (const shut of [() => page.keyboard.press("Escape"), () => page.mouse.click(200, 700)]) {
      await openMenu(page);
      await shut();
      await expect.poll(() => onMenuEntry(page)).toBe(false);
    }
    await page.goBack();
    await expect(h1(page)).toHaveText("Blog & Resources");
    await expect.poll(() => scrollTop(page)).toBe(900);
  });

  test("shutting the menu leaves the page where it has been scrolled to", async ({ page, open }) => {
    await open("/blog#main");
    await openMenu(page);
    await page.evaluate(() => scrollTo(0, 900));
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !history.state?.menu && history.scrollRestoration === "auto");
    expect(await scrollTop(page)).toBe(900);
  });

  test("Back restores the open answer and the position", async ({ page, open }) => {
    await open("/services/burglary-repairs");
    const question = section(page, "Frequently asked questions").getByRole("group").nth(1);
    await question.locator("summary").click();
    const next = link(footer(page), "Contact");
    const position = await followFromBelow(page, next);
    await page.goBack();
    await expect(question.getByRole("paragraph")).toBeVisible();
    await expect.poll(() => scrollTop(page)).toBe(position);
  });
});
