import type { Page } from "@playwright/test";
import axe from "axe-core";
import { toggle } from "./support/find.ts";
import { DESKTOP, PAGE_TYPES, PHONE } from "./support/sample.ts";
import { expect, test } from "./support/test.ts";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

declare global {
  interface Window {
    axe: typeof axe;
  }
}

function violations(page: Page): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    const results = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`),
    );
  }, STANDARDS);
}

// A colour caught halfway through a transition would make contrast a matter of timing.
test.use({ contextOptions: { reducedMotion: "reduce" } });
test.describe.configure({ mode: "parallel" });

for (const [device, viewport, menus] of [
  ["phone", PHONE, ["Menu", "Services"]],
  ["desktop", DESKTOP, ["Services"]],
] as const) {
  for (const [name, path] of Object.entries(PAGE_TYPES)) {
    test(`axe finds nothing on the ${name} page on a ${device}, menus shut or open`, async ({ page, open }) => {
      await page.setViewportSize(viewport);
      await open(path);
      await page.evaluate(axe.source);
      expect.soft(await violations(page), "menus shut").toEqual([]);
      for (const menu of menus) await toggle(page, menu).first().click();
      expect.soft(await violations(page), "menus open").toEqual([]);
    });
  }
}
