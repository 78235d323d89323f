import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
export const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** What axe finds on the page as it stands, one line for each element and rule. `only` names rules or tags. */
export async function violations(page: Page, only = STANDARDS): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(SOURCE);
  return page.evaluate(async (runOnly) => {
    // Selectors are slow to work out, and the markup names an element well enough.
    const results = await window.axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.html} ${node.failureSummary}`.replace(/\s+/g, " ")),
    );
  }, only);
}
