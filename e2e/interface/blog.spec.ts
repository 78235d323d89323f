import { cards, h1, heading, link, section } from "../support/find.ts";
import { NUMBER, NUMBER_HREF } from "../support/sample.ts";
import { test } from "../support/search.ts";
import { expect } from "../support/test.ts";

test("search reads the articles' full text", async ({ page, open, search }) => {
  await open("/blog");
  await expect(cards(page, "Articles")).toHaveCount(30);
  await search(" The BARREL that the key goes into ");
  await expect(cards(page, "Articles").first()).toHaveText("What is lock snapping?");
  await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
  await link(section(page, "Articles"), "What is lock snapping?").click();
  await expect(h1(page)).toHaveText("What is lock snapping?");
});

test("markup matches nothing, and Clear search brings the articles back", async ({ page, open, search }) => {
  await open("/blog");
  await search("<h2");
  await expect(heading(page, "No articles found")).toBeVisible();
  await link(page, "Clear search").click();
  await expect(cards(page, "Articles")).toHaveCount(30);
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("a search stays within its tag", async ({ page, open, search }) => {
  await open("/blog/tag/safes");
  await search("the barrel that the key goes into");
  await expect(heading(page, "No articles found")).toBeVisible();
  await link(page, "Clear search").click();
  await expect(cards(page, "Articles")).toHaveCount(2);
  await expect(h1(page)).toHaveText('Articles tagged "Safes"');
});

test("no match offers the number and Ask the Expert", async ({ page, open }) => {
  for (const path of ["/blog", "/reviews"]) {
    await open(`${path}?q=banana+bread+recipe`);
    const empty = heading(page, /^No \w+ found$/).locator("..");
    await expect(link(empty, NUMBER)).toHaveAttribute("href", NUMBER_HREF);
    await expect(link(empty, "Ask the Expert")).toHaveAttribute("href", "/contact?subject=Ask%20the%20Expert");
  }
});

test("a search that looks like HTML stays text", async ({ page, open }) => {
  const text = '</script><b>"$&';
  await open(`/blog?q=${encodeURIComponent(text)}`);
  await expect(heading(page, "No articles found")).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue(text);
  expect(await page.title()).toContain(text);
});
