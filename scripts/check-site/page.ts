// The checks that need a page open in the browser.

import { setTimeout as sleep } from "node:timers/promises";
import type { ConsoleMessage, Page } from "@playwright/test";
import { type Fault, reason } from "./fault.ts";
import { type References, references, serverElementsKept } from "./in-page.ts";
import { checkScreens, show, USUAL } from "./screens.ts";
import type { Site } from "./site.ts";

/** After an error, hydration is unlikely to come, and a broken script would cost the whole timeout on every page. */
const WAIT_AFTER_ERROR_MS = 3000;

export interface Visit extends References {
  path: string;
  faults: Fault[];
}

export async function checkPage(site: Site, tab: Page, path: string): Promise<Visit> {
  const visit: Visit = { path, faults: [], links: [], images: [] };
  const report = (kind: Fault["kind"], detail: string): void => void visit.faults.push({ path, kind, detail });
  const stopWatching = new AbortController();
  const firstError = watchConsole(site, tab, (text) => report("console", text), stopWatching.signal);

  try {
    await show(tab, USUAL);
    const response = await tab.goto(site.origin + path);
    if (response?.status() !== 200) throw new Error(`answered ${response?.status()}`);
    Object.assign(visit, await tab.evaluate(references, await response.text()));

    const hydrated = tab.waitForFunction(() => document.documentElement.hasAttribute("data-hydrated"));
    const givenUp = firstError.then(() => sleep(WAIT_AFTER_ERROR_MS, null, { ref: false }));
    if (!(await Promise.race([hydrated.catch(() => null), givenUp]))) report("hydration", "the app did not start");
    else if (!(await tab.evaluate(serverElementsKept))) report("hydration", "the server's elements were replaced");

    await checkScreens(tab, report);
  } catch (error) {
    // Whatever the console says of an error page is beside the point, and must not be put down to the next page.
    await tab.goto("about:blank").catch(() => null);
    visit.faults = [{ path, kind: "page", detail: reason(error) }];
  }
  stopWatching.abort();
  return visit;
}

/** Reports each error until `signal` aborts, and resolves at the first. */
function watchConsole(site: Site, tab: Page, report: (text: string) => void, signal: AbortSignal): Promise<void> {
  return new Promise((onFirst) => {
    const onError = (error: Error | string): void => {
      report(String(error).replace(/\s+/g, " "));
      onFirst();
    };
    const onMessage = (message: ConsoleMessage): void => {
      if (message.type() !== "error") return;
      const [text, { url }] = [message.text(), message.location()];
      if (!text.startsWith("Failed to load resource")) onError(text);
      // Other hosts fail because the check shuts them out.
      else if (url.startsWith(`${site.origin}/`)) onError(`${text}: ${url.slice(site.origin.length)}`);
    };
    tab.on("console", onMessage).on("pageerror", onError);
    signal.addEventListener("abort", () => tab.off("console", onMessage).off("pageerror", onError));
  });
}
