// The checks that depend on the screen. One loaded page is shown on each in turn.

import type { Page } from "@playwright/test";
import { STANDARDS, violations } from "./axe.ts";
import type { Fault } from "./fault.ts";
import { callLinksOnScreen, faintInOwnColour } from "./in-page.ts";

interface Screen {
  width: number;
  height: number;
  isForced?: boolean;
  /** The rules of axe that can say something new here. */
  rules?: string[];
}

export const PHONE = { width: 390, height: 720 };
export const USUAL: Screen = { ...PHONE, rules: STANDARDS };
/** The narrowest screen that WCAG asks a page to fit (success criterion 1.4.10). */
const NARROW: Screen = { width: 320, height: 568, rules: ["target-size", "scrollable-region-focusable"] };
/** axe would judge the page's own colours, which the browser has replaced. */
const FORCED: Screen = { width: 320, height: 568, isForced: true };

export async function show(tab: Page, { width, height, isForced }: Screen): Promise<void> {
  await tab.setViewportSize({ width, height });
  await tab.emulateMedia({ forcedColors: isForced ? "active" : "none" });
}

/** A fault that an earlier screen had is not reported again. */
export async function checkScreens(tab: Page, report: (kind: Fault["kind"], detail: string) => void): Promise<void> {
  const seen = new Set<string>();
  const isNew = (fault: string): boolean => !seen.has(fault) && Boolean(seen.add(fault));

  for (const screen of [USUAL, NARROW, FORCED]) {
    if (screen !== USUAL) await show(tab, screen);
    const mode = screen.isForced ? " in forced colours" : "";
    const where = `at ${screen.width} x ${screen.height}${mode}`;

    if ((await tab.evaluate(callLinksOnScreen)).length === 0 && isNew("call link")) {
      report("call link", `none is in clear view on the first screen, ${where}`);
    }
    for (const violation of screen.rules ? await violations(tab, screen.rules) : []) {
      if (screen === USUAL) report("axe", violation);
      else if (!seen.has(violation)) report("axe", `${violation} ${where}`);
      seen.add(violation);
    }
    const width = await tab.evaluate(() => document.documentElement.scrollWidth);
    const tooWide = `${width} px wide on a screen of ${screen.width}`;
    if (width > screen.width && isNew(tooWide)) report("sideways", tooWide + mode);
    for (const element of screen.isForced ? await tab.evaluate(faintInOwnColour) : []) {
      report("contrast", `under 3:1 for ${element}${mode}`);
    }
  }
}
