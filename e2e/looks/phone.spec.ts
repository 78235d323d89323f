// Whatever the owner chooses, a phone's first screen has the number and the price.

import { callLinksOnScreen } from "../../scripts/check-site/in-page.ts";
import { edit } from "../support/firms.ts";
import { FIRM, NUMBER, PAGE_TYPES } from "../support/sample.ts";
import { expect, test, withSite } from "../support/test.ts";
import { KINDS, PORTRAIT, serve, THEMES, withSections } from "./support.ts";

const NAME = "Featherstonehaugh & Daughters Master Locksmiths and Security Engineers";
const WORDS =
  "Locked out of your house or your workshop anywhere between the moors and the coast, whatever the weather? ";
const OPENINGS = {
  "very long": [`${WORDS}We will come and let you in.`, WORDS.repeat(5)],
  // The longest that still come before the price.
  "fairly long": [WORDS.slice(0, 55), WORDS.repeat(2).slice(0, 124)],
};

/** Whether an amount is wholly on the screen, and not under a bar. */
function isPriceInView() {
  const amount = [...document.querySelectorAll("main *")].find(
    (it) => !it.firstElementChild && /£\d/.test(it.textContent),
  );
  const { x, width, top, bottom, height } = amount.getBoundingClientRect();
  const isOnTop = amount.parentElement.contains(document.elementFromPoint(x + width / 2, bottom - height / 4));
  return (top >= 0 && bottom <= innerHeight && isOnTop) || `${amount.textContent} ends at ${bottom}`;
}

for (const theme of THEMES) {
  for (const [length, [headline, introduction]] of Object.entries(OPENINGS)) {
    test.describe(`${theme}, with a long name and a ${length} opening`, () => {
      withSite(async () => {
        const folder = await withSections({ theme }, [...KINDS].reverse());
        edit(folder, "site.toml", [FIRM, NAME]);
        edit(
          folder,
          "wording.toml",
          [/^headline = .*/m, `${PORTRAIT}headline = "${headline}"`],
          [/^introduction = .*/m, `introduction = "${introduction}"`],
        );
        return serve(folder);
      });
      test.use({ javaScriptEnabled: false });

      test("the number and the price are on the first screen, with or without the font", async ({
        page,
        allowError,
      }) => {
        allowError(/\.woff2/);
        const paths = length === "very long" ? ["/", PAGE_TYPES.service, PAGE_TYPES.city] : ["/"];
        for (const hasFont of [true, false]) {
          if (!hasFont) await page.route("**/*.woff2", (route) => route.abort());
          for (const path of paths) {
            await page.goto(path);
            const fonts = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
            await expect.poll(fonts).toContain(hasFont ? "loaded" : "error");
            for (const [width, height] of [
              [320, 568],
              [390, 720],
            ]) {
              await page.setViewportSize({ width, height });
              const where = `${path} at ${width}, font ${hasFont}`;
              expect.soft((await page.evaluate(callLinksOnScreen)).join(), where).toMatch(NUMBER);
              expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
              if (width === 390) expect.soft(await page.evaluate(isPriceInView), where).toBe(true);
            }
          }
        }
      });

      if (length !== "very long") return;
      test("nothing moves as the pictures arrive", async ({ page, allowError }) => {
        allowError(/\.woff2/);
        const boxes = () =>
          page.locator("main img, main > *").evaluateAll((all) => all.map((it) => [it.offsetWidth, it.offsetHeight]));
        for (const width of [390, 1280]) {
          let arrive = () => {};
          const signal = new Promise<void>((resolve) => {
            arrive = resolve;
          });
          await page.route("**/images/**", (route) => signal.then(() => route.continue()));
          await page.route("**/*.woff2", (route) => route.abort());
          // Tall enough for the lazy ones too.
          await page.setViewportSize({ width, height: 30_000 });
          await page.goto("/", { waitUntil: "domcontentloaded" });
          const before = await boxes();
          arrive();
          await expect
            .poll(() => page.locator("main img").evaluateAll((all) => all.every((it) => it.naturalWidth > 0)))
            .toBe(true);
          const moves = (await boxes()).flat().map((size, at) => Math.abs(size - before.flat()[at]));
          // A size in whole pixels can differ a little from the picture's true shape.
          expect(Math.max(...moves), `at ${width}`).toBeLessThanOrEqual(2);
          await page.unrouteAll();
        }
      });

      test("portraits are whole, and a before-and-after pair is side by side", async ({ page }) => {
        await page.goto("/");
        for (const width of [320, 390, 1280]) {
          await page.setViewportSize({ width, height: 720 });
          const portraits = await page.getByAltText("Upright").evaluateAll((all) =>
            all.map((image) => {
              const shape = image.offsetWidth / image.offsetHeight;
              const isWhole = getComputedStyle(image).objectFit === "contain" || Math.abs(shape - 9 / 16) < 0.02;
              return isWhole || `${image.closest("main > *").className} has it at ${shape}`;
            }),
          );
          expect.soft(portraits, `at ${width}`).toEqual([true, true, true, true]);
          const [before, after] = await Promise.all(
            (await page.locator(".pair figure").all()).map((it) => it.boundingBox()),
          );
          expect.soft(after.y).toBe(before.y);
          expect.soft(after.x).toBeGreaterThanOrEqual(before.x + before.width);
        }
      });
    });
  }
}
