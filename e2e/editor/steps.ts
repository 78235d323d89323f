// What the owner does on the screens for jobs, and what a visitor then gets.

import { expect, type Locator, type Page } from "@playwright/test";
import { h1, link, main } from "../support/find.ts";
import { goTo, publish } from "./support.ts";

export const press = (page: Page, name: string): Promise<void> =>
  main(page).getByRole("button", { name, exact: true }).click();

export const box = (page: Page, name: string): Locator => main(page).getByLabel(name, { exact: true });

/** From the first screen. */
export async function begin(page: Page, job: string): Promise<void> {
  await goTo(page, "/");
  await link(page, job).click();
  await expect(h1(page)).toHaveText(job);
}

/** By the button that a job ends with. */
export async function finish(page: Page): Promise<void> {
  await link(page, "Check and publish").click();
  await expect(h1(page)).toHaveText("Publish");
  await publish(page);
}

/** Waits, as `serve --watch` follows a moment after publishing. */
export function served(url: string) {
  return expect.poll(async () => (await fetch(url)).text());
}
