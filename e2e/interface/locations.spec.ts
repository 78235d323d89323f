import { cards, header, heading, link, section } from "../support/find.ts";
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
  await expect(cards(page, "Locations").nth(12)).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue("e");
});

test("each kind of search gets its own answer, above the cities that it may mean", async ({ page, open, search }) => {
  await open("/locations");
  const answer = page.getByRole("status");
  for (const [text, sentence, href, city] of [
    ["didsbury", "Yes, we cover Didsbury (Manchester area)", "/locations/manchester/didsbury", "Manchester (M)"],
    [" e14 ", "Yes, we cover E14 (London area)", "/locations/london", "London (SW)"],
    ["Pudsey", /^Pudsey is near Leeds\. Please ring to confirm/, "/locations/leeds", "Leeds (LS)"],
    ["Didsbury M20", "Yes, we cover M20 (Manchester area)", "/locations/manchester/didsbury", "Manchester (M)"],
    ["on the M6", /^Do you mean M6 \(Manchester area\)\? If not/, "/locations/manchester", "Manchester (M)"],
    ["Hull", /^"Hull" is not on our list\. Do you mean Solihull/, "/locations/birmingham", "Birmingham (B)"],
    ["BRIST", /Do you mean Bristol\? If not, please type your postcode\.$/, "/locations/bristol", "Bristol (BS)"],
  ] as const) {
    await search(text);
    await expect(answer).toHaveText(sentence);
    await expect(answer.getByRole("link")).toHaveAttribute("href", href);
    await expect(cards(page, "Locations")).toHaveText([city]);
  }
  await search("");
  await expect(cards(page, "Locations")).toHaveCount(12);
});

test("a double tap on Load More opens no city", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("/locations");
  const more = link(page, "Load More Locations");
  await more.evaluate((button) => button.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await more.boundingBox();
  // Holding the page's animations still makes the second tap prompt, however busy the machine is.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(cards(page, "Locations").nth(12)).toBeInViewport();
  await page.mouse.click(x + width / 2, y + height / 2);
  expect(
    await page.evaluate(() => document.querySelector(".cities a:is(:hover, :focus)")?.textContent),
  ).toBeUndefined();
  await expect(page).toHaveURL(/show=24/);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await cards(page, "Locations").nth(12).getByRole("link").click();
  await expect(page).toHaveURL(/\/locations\/\w+/);
});

test("no match names the search, and View All Locations clears it", async ({ page, open, search }) => {
  await open("/locations");
  await search("Hackney");
  await expect(heading(page, 'No cities matching "Hackney"')).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Please type your postcode");
  await search("ZZ9 9ZZ");
  await expect(page.getByRole("status")).toHaveText(/^"ZZ9 9ZZ" is not on our list\. Please ring/);
  await expect(heading(page, 'No cities matching "ZZ9 9ZZ"')).toBeVisible();
  await expect(page.getByText("Try a different search term or browse our main service areas.")).toBeVisible();
  await expect(link(section(page, "Locations"), NUMBER)).toHaveAttribute("href", NUMBER_HREF);
  await link(page, "View All Locations").click();
  await expect(cards(page, "Locations")).toHaveCount(12);
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("a postcode typed on the home page gives the time, price and number, above the call bar", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ ...PHONE, height: 720 });
  await open("/");
  await page.getByRole("searchbox").fill("LS1 4AP");
  await page.getByRole("searchbox").press("Enter");
  await expect(cards(page, "Locations")).toHaveText(["Leeds (LS)"]);
  await expect(page.getByRole("searchbox")).toHaveValue("LS1 4AP");
  await expect(page.getByRole("status")).toBeInViewport();
  const call = link(section(page, "Locations"), NUMBER);
  await expect(call).toHaveAttribute("href", NUMBER_HREF);
  await expect(section(page, "Locations")).toContainText(/We aim to arrive in 30 minutes\. The rate now is £[79]5\./);
  const { y, height } = await call.boundingBox();
  expect(y + height).toBeLessThan((await link(header(page), NUMBER).boundingBox()).y);
});
