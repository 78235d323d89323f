// Playwright's `test`, with a running site and a watch on the browser's console.

import { test as base, expect, type Page, type Response } from "@playwright/test";
import { type Server, startServer } from "./binary.ts";
import { serveExport } from "./static-host.ts";

export { expect };

export interface Options {
  hosting: "server" | "export";
}

interface Fixtures {
  /** Loads a page and, with scripts on, waits until it has hydrated. */
  open(path: string): Promise<Response | null>;
  /** Names a console error that the test causes on purpose. It is matched against the text and its address. */
  allowError(pattern: RegExp): void;
}

export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(() => document.documentElement.hasAttribute("data-hydrated"));
}

export const test = base.extend<Fixtures, Options & { site: Server }>({
  hosting: ["server", { scope: "worker", option: true }],

  site: [
    async ({ hosting }, use) => {
      const site = await (hosting === "export" ? serveExport() : startServer());
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  open: ({ page, javaScriptEnabled }, use) =>
    use(async (path) => {
      const response = await page.goto(path);
      if (javaScriptEnabled) await hydrated(page);
      return response;
    }),

  allowError: [
    async ({ context }, use) => {
      const allowed = [/^Page not found: /];
      const errors: { text: string; url: string }[] = [];
      const missingPages = new Set<string>();
      context.on("response", (response) => {
        if (response.status() === 404 && response.request().isNavigationRequest()) missingPages.add(response.url());
      });
      context.on("console", (message) => {
        if (message.type() === "error") errors.push({ text: message.text(), url: message.location().url });
      });
      context.on("weberror", (thrown) =>
        errors.push({ text: String(thrown.error()), url: thrown.page()?.url() ?? "" }),
      );

      await use((pattern) => allowed.push(pattern));

      const unexpected = errors
        .filter(({ text, url }) => !(text.includes("status of 404") && missingPages.has(url)))
        .map(({ text, url }) => `${text} at ${url}`)
        .filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
});

/** Points the tests of this file or group at a site of their own. */
export function withSite(start: () => Promise<Server>): void {
  let own: Server | undefined;
  test.beforeAll(async () => {
    own = await start();
  });
  test.afterAll(() => own?.stop());
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  test.use({ baseURL: ({}, use) => use(own?.url) });
}
