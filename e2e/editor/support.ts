// Playwright's `test`, with an editor open on a phone and a real server watching the same folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test as base, expect, type Page } from "@playwright/test";
import { BINARY, emptyFolder, execute, startServer } from "../support/binary.ts";

export { expect };

export const PHONE = { width: 390, height: 720 };

export interface RunningEditor {
  /** With the key. */
  link: string;
  url: string;
  stop(): Promise<void>;
}

export interface Editor {
  folder: string;
  link: string;
  siteUrl: string;
  /** Kills the editor, does `meanwhile`, and starts it again at the same address. */
  restart(meanwhile?: () => Promise<void>): Promise<void>;
}

export async function startEditor(
  folder: string,
  address = "127.0.0.1:0",
  flags: string[] = [],
): Promise<RunningEditor> {
  const child = spawn(BINARY, ["edit", "--data", folder, "--listen", address, ...flags]);
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));
  for await (const link of createInterface(child.stdout)) {
    if (!/^https?:/.test(link)) continue;
    const stop = async () => {
      kill();
      await closed;
    };
    return { link, url: new URL(link).origin, stop };
  }
  await closed;
  throw new Error(`The editor stopped before it was ready:\n${log}`);
}

export const test = base.extend<{ editor: Editor }>({
  viewport: PHONE,

  editor: async ({ page }, use) => {
    const folder = emptyFolder();
    await execute(BINARY, ["init", folder, "--starter", "sole-trader"]);
    let [running, site] = await Promise.all([startEditor(folder), startServer(["--data", folder, "--watch"])]);
    const thrown: string[] = [];
    page.context().on("weberror", (error) => thrown.push(String(error.error())));
    try {
      await page.goto(running.link);
      await expect(page.getByRole("heading", { name: "What needs doing?" })).toBeVisible();
      await use({
        folder,
        link: running.link,
        siteUrl: site.url,
        async restart(meanwhile) {
          await running.stop();
          await meanwhile?.();
          running = await startEditor(folder, new URL(running.url).host);
        },
      });
    } finally {
      await Promise.all([running.stop(), site.stop()]);
    }
    expect(thrown, "errors thrown in the browser").toEqual([]);
  },
});

/** Opens one of the editor's screens, such as `/history`, without loading the page again. */
export async function goTo(page: Page, screen: string): Promise<void> {
  await page.goto(new URL(`/_editor/#${screen}`, page.url()).href);
}

export async function saved(page: Page): Promise<void> {
  await expect(page.locator(".save-state")).toHaveText("Saved");
}

/** Publishes from any screen, as the owner would. `serve --watch` follows a moment later. */
export async function publish(page: Page): Promise<void> {
  await saved(page);
  if (!page.url().endsWith("#/publish")) {
    await page.getByRole("contentinfo").getByRole("link", { name: "Publish" }).click();
  }
  await page.getByRole("button", { name: "Publish now" }).click();
  await expect(page.getByRole("heading", { name: "Published", exact: true })).toBeVisible();
}
