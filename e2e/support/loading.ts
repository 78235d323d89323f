// Watching and delaying the way a page loads.

import { expect, type Page } from "@playwright/test";
import * as inPage from "../../scripts/check-site/in-page.ts";
import { hydrated } from "./test.ts";

export async function noteServerElements(page: Page): Promise<void> {
  await page.addInitScript(inPage.noteServerElements);
}

export async function expectServerElementsKept(page: Page): Promise<void> {
  expect(await page.evaluate(inPage.serverElementsKept), `the server's elements on ${page.url()}`).toBe(true);
}

/** Opens a page whose scripts are still on their way. The returned function lets them arrive. */
export async function openBeforeScripts(page: Page, path: string): Promise<() => Promise<void>> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await expect(page.getByRole("contentinfo")).toBeVisible();
  return async () => {
    await expect(page.locator("html")).not.toHaveAttribute("data-hydrated");
    release();
    await hydrated(page);
  };
}

/** The addresses of full page loads from now on. */
export function pageLoads(page: Page): string[] {
  const loads: string[] = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest()) loads.push(request.url());
  });
  return loads;
}

export const scrollTop = (page: Page): Promise<number> => page.evaluate(() => Math.round(scrollY));
export const historyLength = (page: Page): Promise<number> => page.evaluate(() => history.length);
