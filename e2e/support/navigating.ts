import { expect } from "@playwright/test";
import { footer, h1, header, link } from "./find.ts";
import { pageLoads } from "./loading.ts";

/** From any page of the sample, follows two links and goes back. */
export async function expectNavigationWithoutLoads(page) {
  const loads = pageLoads(page);
  await link(footer(page), "Key Cutting").click();
  await expect(h1(page)).toHaveText("Key Cutting");
  await link(header(page), "Home").click();
  await expect(h1(page)).toContainText("Locked out?");
  await page.goBack();
  await expect(page).toHaveTitle(/^Key Cutting/);
  expect(loads).toEqual([]);
}
