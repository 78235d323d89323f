import type { Page } from "@playwright/test";
import { h1, header, link, main, toggle } from "./support/find.ts";
import { scrollTop } from "./support/loading.ts";
import { DESKTOP, PAGE_TYPES, PHONE } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

/** What is wrong with the focused control, if anything. `null` once the focus has left the page. */
function focusFaults(page: Page): Promise<string[] | null> {
  return page.evaluate(() => {
    const control = document.activeElement;
    if (!control || control === document.body) return null;
    // A card or search box may draw the ring for the control inside it.
    const drawers = [control, control.closest("li, form") ?? control];
    const styles = [...drawers.map((drawer) => getComputedStyle(drawer)), getComputedStyle(control, "::after")];
    const hasRing = styles.some((style) => style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) >= 2);
    const isSeen = [...control.getClientRects()].some(({ x, y, width, height }) =>
      control.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
    );
    const name = control.textContent || control.outerHTML;
    return [...(hasRing ? [] : [`no ring: ${name}`]), ...(isSeen ? [] : [`covered: ${name}`])];
  });
}

test("the first Tab shows a skip link, which leads past the header", async ({ page, open }) => {
  await open("/about");
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to content")).toBeFocused();
  expect((await link(page, "Skip to content").boundingBox())?.width).toBeGreaterThan(24);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(main(page).getByRole("link").first()).toBeFocused();
});

test("at every width, Tab crosses the header from left to right, and then down", async ({ page, open }) => {
  for (const width of [390, 800, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await open("/about");
    await link(page, "Skip to content").focus();
    const stops: { x: number; isBar: boolean; isCall: boolean }[] = [];
    for (;;) {
      await page.keyboard.press("Tab");
      const stop = await page.evaluate(() => {
        const control = document.querySelector("header :focus");
        if (!control) return null;
        const { x, y } = control.getBoundingClientRect();
        return { x, isBar: y > innerHeight / 2, isCall: control.matches('[href^="tel:"]') };
      });
      if (!stop) break;
      stops.push(stop);
    }
    expect.soft(stops, `${width} px`).toEqual(stops.toSorted((a, b) => +a.isBar - +b.isBar || a.x - b.x));
    expect
      .soft(
        stops.filter(({ isCall }) => isCall),
        `${width} px`,
      )
      .toEqual([stops.at(-1)]);
  }
});

test("the dropdown works by keyboard, and Escape shuts it and returns the focus", async ({ page, open }) => {
  await open("/about");
  const first = link(header(page), "Essential Services");
  await toggle(page, "Services").press("Enter");
  await page.keyboard.press("Tab");
  await expect(first).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(first).toBeHidden();
  await expect(toggle(page, "Services")).toBeFocused();

  for (const key of ["Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(h1(page)).toHaveText("Essential Services");
});

test("the dropdown shuts when the focus or a click goes elsewhere", async ({ page, open }) => {
  await open("/about");
  const last = link(header(page), "View All Services");
  await toggle(page, "Services").click();
  await last.press("Tab");
  await expect(last).toBeHidden();
  await toggle(page, "Services").click();
  await expect(last).toBeVisible();
  await page.mouse.click(5, 500);
  await expect(last).toBeHidden();
});

test("on a phone, Escape shuts the submenu and then the menu", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("/about");
  await toggle(page, "Menu").press("Enter");
  await toggle(page, "Services").press("Enter");
  await expect(link(header(page), "View All Services")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(link(header(page), "View All Services")).toBeHidden();
  await expect(toggle(page, "Services")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(link(header(page), "Blog")).toBeHidden();
  await expect(toggle(page, "Menu")).toBeFocused();
});

test("on a small or zoomed screen, the open menu scrolls to keep the focus in sight", async ({ page, open }) => {
  for (const height of [568, 256]) {
    await page.setViewportSize({ width: 320, height });
    await open("/about");
    await toggle(page, "Menu").press("Enter");
    await toggle(page, "Services").press("Enter");
    for (const key of [...Array(12).fill("Tab"), ...Array(13).fill("Shift+Tab")]) {
      await page.keyboard.press(key);
      expect.soft(await focusFaults(page), `${height} px high`).toEqual([]);
    }
  }
});

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${device}, moving through the sticky header leaves the page where it is`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    await open("/blog");
    await page.evaluate(() => scrollTo(0, 1500));
    await header(page).getByRole("link").nth(1).focus();
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Tab");
    expect(await scrollTop(page)).toBe(1500);
  });

  test(`on a ${device}, the focus always has a ring and is never under a sticky bar`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    for (const path of [PAGE_TYPES.home, PAGE_TYPES.service, PAGE_TYPES.reviews]) {
      await open(path);
      for (const key of ["Tab", "Shift+Tab"]) {
        const stops: string[][] = [];
        for (;;) {
          await page.keyboard.press(key);
          const faults = await focusFaults(page);
          if (!faults) break;
          stops.push(faults);
        }
        expect(stops.length, `stops for ${key} on ${path}`).toBeGreaterThan(20);
        expect.soft(stops.flat(), `${key} on ${path}`).toEqual([]);
      }
    }
  });
}
