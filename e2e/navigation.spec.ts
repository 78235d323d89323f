import { read, servedHead } from "./support/document.ts";
import { cards, footer, h1, header, link, main, reviews, section } from "./support/find.ts";
import { historyLength, pageLoads, scrollTop } from "./support/loading.ts";
import { expect, test } from "./support/test.ts";

test("links change the head, scroll and focus as a page load would, without one", async ({ page, open, request }) => {
  await open("/");
  const loads = pageLoads(page);
  for (const [next, path] of [
    [link(main(page), "London (SW)"), "/locations/london"],
    [link(main(page), "Camden"), "/locations/london/camden"],
    [link(footer(page), "Key Cutting"), "/services/key-cutting"],
    [link(footer(page), "Blog"), "/blog"],
    [link(section(page, "Articles"), "What is lock snapping?"), "/blog/what-is-lock-snapping"],
    [link(footer(page), "About Us"), "/about"],
    [link(main(page), "terms"), "/terms"],
  ] as const) {
    await next.click();
    await expect(page).toHaveURL(path);
    await expect(h1(page)).toBeFocused();
    expect(await scrollTop(page)).toBe(0);
    expect((await read(page)).head).toEqual(await servedHead(page, request, path));
  }
  expect(loads).toEqual([]);
});

test("filters and paging keep the head true", async ({ page, open, request }) => {
  await open("/reviews");
  for (const [name, path] of [
    ["Page 2", "/reviews?page=2"],
    ["4 stars", "/reviews?rating=4"],
    ["All", "/reviews"],
  ] as const) {
    await link(page, name).click();
    const served = await servedHead(page, request, path);
    await expect.poll(async () => (await read(page)).head).toEqual(served);
  }
});

test("typing changes the address but adds no history, and keeps the caret", async ({ page, open }) => {
  await open("/locations");
  const entries = await historyLength(page);
  await page.getByRole("searchbox").pressSequentially("sely oak");
  for (const _ of "y oak") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("ll");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/locations?q=selly%20oak");
  await expect(cards(page, "Locations")).toHaveText(["Birmingham (B)"]);
  await expect(page.getByRole("searchbox")).toBeFocused();
  expect(await historyLength(page)).toBe(entries);
});

test("a link to the page already shown goes to its top and adds no history", async ({ page, open }) => {
  await open("/about");
  const entries = await historyLength(page);
  await link(footer(page), "About Us").click();
  await expect(h1(page)).toBeFocused();
  expect(await scrollTop(page)).toBe(0);
  expect(await historyLength(page)).toBe(entries);
});

test("a star filter keeps the focus, and Load More moves it to the first new city", async ({ page, open }) => {
  await open("/reviews");
  await link(page, "4 stars").press("Enter");
  await expect(reviews(page).first()).toContainText("4/5");
  await expect(link(page, "4 stars")).toBeFocused();

  await open("/locations");
  await link(page, "Load More Locations").press("Enter");
  await expect(cards(page, "Locations")).toHaveCount(24);
  await page.keyboard.press("Tab");
  await expect(link(page, "Leicester (LE)")).toBeFocused();
});

test("a click with a modifier key is left to the browser", async ({ page, open, context }) => {
  await open("/about");
  const opened = context.waitForEvent("page");
  await link(header(page), "Contact").click({ modifiers: ["ControlOrMeta"] });
  await expect(h1(await opened)).toHaveText("Contact Us");
  await expect(page).toHaveURL("/about");
});

test("of two links followed in turn, the later wins even if the earlier answers last", async ({ page, open }) => {
  await open("/about");
  await page.route("**/pages/blog.json", async (route) => {
    await page.waitForURL("/contact");
    await route.continue();
  });
  const late = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/blog.json"));
  await link(header(page), "Blog").click();
  await link(header(page), "Contact").click();
  await late;
  await link(header(page), "Locations").click();
  await expect(h1(page)).toHaveText("Areas We Cover");
  await page.goBack();
  await expect(h1(page)).toHaveText("Contact Us");
});
