// Promises that hold on every page: the number to hand, privacy, calm and a usable printout.

import type { Page } from "@playwright/test";
import { footer, h1, header, link, main, section } from "./support/find.ts";
import { NUMBER, NUMBER_HREF, PAGE_TYPES, PHONE } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

function movingElements(page: Page): Promise<number> {
  return page.evaluate(() => {
    const styles = [...document.querySelectorAll("*")].flatMap((element) =>
      [null, "::before", "::after"].map((part) => getComputedStyle(element, part)),
    );
    return styles.filter(
      (style) =>
        style.animationName !== "none" || /[1-9]/.test(style.transitionDuration) || style.scrollBehavior === "smooth",
    ).length;
  });
}

test("on a phone, the number is on the first screen and one tap away while scrolling", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  const call = link(header(page), NUMBER);
  for (const path of Object.values(PAGE_TYPES)) {
    await open(path);
    await expect(call).toHaveAttribute("href", NUMBER_HREF);
    for (const share of [0, 0.5, 1]) {
      await page.evaluate((part) => scrollTo(0, document.body.scrollHeight * part), share);
      const isOnTop = await call.evaluate((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(isOnTop, `${share} of the way down ${path}`).toBe(true);
    }
  }
});

test("no page stores anything or asks another site for anything", async ({ page, open, context, baseURL }) => {
  const origins = new Set<string>();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  for (const path of Object.values(PAGE_TYPES)) await open(path);
  await link(header(page), "Blog").click();
  await page.getByRole("searchbox").fill("the barrel that the key goes into");
  await expect(page.getByRole("status")).toHaveText(/^\d articles$/);
  expect([...origins]).toEqual([baseURL]);
  expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
});

test("nothing moves for a visitor who asks for reduced motion", async ({ page, open }) => {
  await open("/");
  expect(await movingElements(page)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const path of [PAGE_TYPES.home, PAGE_TYPES.service, PAGE_TYPES.blog]) {
    await open(path);
    expect(await movingElements(page), path).toBe(0);
  }
});

test("a printout has the number and every answer, in black, with no menus", async ({ page, open }) => {
  await open("/services/burglary-repairs");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(link(main(page), "Get a Quote")).toHaveCount(0);
  await expect(link(header(page), NUMBER)).toBeVisible();
  await expect(link(footer(page), NUMBER)).toBeVisible();
  await expect(header(page)).toHaveCSS("position", "static");
  await expect(h1(page)).toHaveCSS("color", "rgb(0, 0, 0)");
  const answers = section(page, "Frequently asked questions").locator("details p");
  expect(await answers.evaluateAll((all) => all.map((answer) => answer.checkVisibility()))).toEqual([true, true, true]);
});
