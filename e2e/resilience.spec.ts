import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { sampleContent, startServer } from "./support/binary.ts";
import { cards, h1, header, link, main, toggle } from "./support/find.ts";
import { openBeforeScripts, pageLoads } from "./support/loading.ts";
import { expect, test } from "./support/test.ts";

const POST = "/blog/what-is-lock-snapping";
const POST_IMAGE = /what-is-lock-snapping.*\.svg/;

async function expectPlaceholder(image: Locator): Promise<void> {
  await expect(image).toHaveAttribute("src", /placeholder/);
  await expect.poll(() => image.evaluate((shown: HTMLImageElement) => shown.naturalWidth)).toBeGreaterThan(0);
}

test("text typed before the script arrives stays, and filters the list", async ({ page }) => {
  const letScriptsArrive = await openBeforeScripts(page, "/locations");
  await page.getByRole("searchbox").pressSequentially("leeds");
  await letScriptsArrive();
  await expect(cards(page, "Locations")).toHaveText(["Leeds (LS)"]);
  await expect(page.getByRole("searchbox")).toHaveValue("leeds");
  await expect(page.getByRole("searchbox")).toBeFocused();
});

test("a menu opened before the script arrives stays open", async ({ page }) => {
  const letScriptsArrive = await openBeforeScripts(page, "/about");
  await toggle(page, "Services").click();
  await letScriptsArrive();
  await expect(link(header(page), "View All Services")).toBeVisible();
});

test("an image that fails before hydration becomes the placeholder", async ({ page, allowError }) => {
  allowError(POST_IMAGE);
  await page.route(POST_IMAGE, (route) => route.abort());
  const letScriptsArrive = await openBeforeScripts(page, POST);
  const image = page.getByRole("article").locator("img").first();
  await expect(image).toHaveJSProperty("complete", true);
  await letScriptsArrive();
  await expectPlaceholder(image);
});

test("an image that fails after a link is followed becomes the placeholder", async ({ page, open, allowError }) => {
  allowError(POST_IMAGE);
  await page.route(POST_IMAGE, (route) => route.abort());
  await open("/blog/tag/upvc-doors");
  await link(main(page), "What is lock snapping?").first().click();
  await expectPlaceholder(page.getByRole("article").locator("img").first());
});

test("iOS is told not to turn numbers into links", async ({ page, open }) => {
  await open("/contact");
  await expect(page.locator('meta[name="format-detection"]')).toHaveAttribute("content", "telephone=no");
});

test("a link falls back to a page load when its data fails", async ({ page, open, allowError, baseURL }) => {
  allowError(/ERR_FAILED.*\/_data\//);
  await open("/about");
  await page.route("**/_data/**", (route) => route.abort());
  const loads = pageLoads(page);
  await link(header(page), "Contact").click();
  await expect(h1(page)).toHaveText("Contact Us");
  expect(loads).toEqual([`${baseURL}/contact`]);
});

test("a link brings the new site after a redeployment", async ({ page, open, allowError }) => {
  allowError(/status of 404.*\/_data\//);
  const folder = await sampleContent();
  const settings = join(folder, "site.toml");
  writeFileSync(settings, readFileSync(settings, "utf8").replace("0808 157 0247", "0808 157 0999"));
  const before = await startServer();
  await open(`${before.url}/about`);
  await page.waitForLoadState("networkidle");
  await before.stop();

  const after = await startServer(["--data", folder], new URL(before.url).host);
  await link(header(page), "Contact").click();
  await expect(h1(page)).toHaveText("Contact Us");
  await expect(header(page)).toContainText("0808 157 0999");
  await page.close();
  await after.stop();
});

for (const [fault, fail] of [
  ["fails", (route) => route.abort()],
  ["hangs", () => {}],
]) {
  test(`a search whose file ${fault} once says so, and tries again`, async ({ page, open, allowError }) => {
    allowError(/search\/blog\.json/);
    await open("/blog");
    await page.route("**/search/blog.json", fail, { times: 1 });
    await page.getByRole("searchbox").fill("the barrel that the key goes into");
    await page.getByRole("status").filter({ hasText: "That did not load. Trying again…" }).waitFor();
    await expect(page.getByText("No articles found")).toBeHidden();
    await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
  });
}

test("blog search finishes when the full text arrived while another list was showing", async ({ page, open }) => {
  await open("/blog");
  await page.route("**/search/blog.json", async (route) => {
    await h1(page).filter({ hasText: "Expert Advice Articles" }).waitFor();
    await route.continue();
  });
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/search/blog.json"));
  await page.getByRole("searchbox").fill("barrel");
  await link(page, /^Expert Advice/).click();
  await arrived;
  await page.getByRole("searchbox").fill("the barrel that the key goes into");
  await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
});

test.describe("after a redeployment", () => {
  test.beforeEach(async ({ page, open, allowError }) => {
    allowError(/search\/blog\.json/);
    await page.route("**/search/blog.json", (route) => route.fulfill({ status: 404 }));
    await open("/blog");
  });

  test("a tap on the search box reloads nothing until there is a search to keep", async ({ page }) => {
    const loads = pageLoads(page);
    const refused = page.waitForResponse("**/search/blog.json");
    await page.getByRole("searchbox").click();
    await refused;
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.keyboard.insertText("the barrel that the key goes into");
    await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
    expect(loads).toEqual([expect.stringContaining("q=the%20barrel")]);
  });

  test("blog search asks the server when the full text has gone", async ({ page }) => {
    await page.getByRole("searchbox").fill("the barrel that the key goes into");
    await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
  });
});
