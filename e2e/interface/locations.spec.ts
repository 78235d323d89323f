import { cards, heading, link, section } from "../support/find.ts";
import { NUMBER, NUMBER_HREF, PHONE } from "../support/sample.ts";
import { test } from "../support/search.ts";
import { expect } from "../support/test.ts";

test("Load More adds twelve cities, and goes once all are shown", async ({ page, open }) => {
  await open("/locations");
  const cities = cards(page, "Locations");
  await expect(cities).toHaveCount(12);
  await link(page, "Load More Locations").click();
  await expect(cities).toHaveCount(24);
  await expect(cities.nth(12)).toBeInViewport();
  await link(page, "Load More Locations").click();
  await expect(cities).toHaveCount(30);
  await expect(page.getByRole("status")).toHaveText("Showing 30 of 30 locations");
  await expect(link(page, "Load More Locations")).toBeHidden();
});

test("Load More keeps the search", async ({ page, open }) => {
  await open("/locations?q=e");
  await expect(cards(page, "Locations")).toHaveCount(12);
  await link(page, "Load More Locations").click();
  await expect(page).toHaveURL(/\?q=e&show=24/);
  await expect(page.getByRole("status")).toHaveText(/^Showing (\d+) of \1 locations$/);
  await expect(page.getByRole("searchbox")).toHaveValue("e");
});

test("search finds a city by name, suburb or postcode", async ({ page, open, search }) => {
  await open("/locations");
  for (const [text, city] of [
    ["BRIST", "Bristol (BS)"],
    ["didsbury", "Manchester (M)"],
    [" m1 ", "Manchester (M)"],
    ["e14", "London (SW)"],
    ["EH1", "Edinburgh (EH)"],
  ] as const) {
    await search(text);
    await expect(cards(page, "Locations")).toHaveText([city]);
    await expect(page.getByRole("status")).toHaveText(`Yes, we cover ${city.split(" ")[0]}`);
  }
  await search("");
  await expect(cards(page, "Locations")).toHaveCount(12);
});

test("no match names the search, and View All Locations clears it", async ({ page, open, search }) => {
  await open("/locations");
  await search("ZZ9 9ZZ");
  await expect(heading(page, 'No cities matching "ZZ9 9ZZ"')).toBeVisible();
  await expect(page.getByText("Try a different search term or browse our main service areas.")).toBeVisible();
  await link(page, "View All Locations").click();
  await expect(cards(page, "Locations")).toHaveCount(12);
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("a postcode typed on the home page gives the city, with the number beside it", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("/");
  await page.getByRole("searchbox").fill("LS1 4AP");
  await page.getByRole("searchbox").press("Enter");
  await expect(cards(page, "Locations")).toHaveText(["Leeds (LS)"]);
  await expect(page.getByRole("searchbox")).toHaveValue("LS1 4AP");
  await expect(page.getByRole("status")).toBeInViewport();
  const call = link(section(page, "Locations"), NUMBER);
  await expect(call).toHaveAttribute("href", NUMBER_HREF);
  await expect(call).toBeInViewport();
});
