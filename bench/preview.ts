// How long an owner waits between pressing a key and seeing it in the preview.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { writeLarge } from "../scripts/large-content.ts";
import { launch } from "./pages.ts";
import { report, whole } from "./report.ts";
import { BINARY } from "./servers.ts";
import { median } from "./wrk.ts";

const KEYS = "abcdefg";

async function waits(page: Page, link: string): Promise<number[]> {
  await page.goto(link);
  await page.goto(`${page.url()}#/edit?file=pages%2Fabout.md&field=title`);
  const title = page.getByRole("textbox", { name: "Title", exact: true });
  await title.fill("Typed");
  const shows = (text: string): Promise<unknown> =>
    page.waitForFunction((wanted) => {
      const frame = document.querySelector<HTMLIFrameElement>("iframe:not([inert])");
      return frame?.contentDocument?.querySelector("h1")?.textContent === wanted;
    }, text);
  let typed = "Typed";
  await shows(typed);
  const times: number[] = [];
  for (const key of KEYS) {
    const began = performance.now();
    await page.keyboard.press(key);
    typed += key;
    await shows(typed);
    times.push(performance.now() - began);
  }
  return times;
}

export async function preview(scratch: string): Promise<void> {
  const sites: Record<string, (folder: string) => unknown> = {
    "a starter": (folder) => execFileSync(BINARY, ["init", folder, "--starter", "sole-trader"]),
    "the sample": (folder) => execFileSync(BINARY, ["init", folder]),
    "the site with 5,000 reviews": (folder) => writeLarge(folder, 5000),
  };
  const browser = await launch();
  for (const [name, write] of Object.entries(sites)) {
    const folder = join(scratch, `preview of ${name}`);
    write(folder);
    const command = [BINARY, "edit", "--data", folder, "--listen", "127.0.0.1:0"];
    const editor = spawn("taskset", ["--cpu-list", "0", ...command], { stdio: ["ignore", "pipe", "inherit"] });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    try {
      for await (const line of createInterface(editor.stdout)) {
        if (!line.startsWith("http")) continue;
        const times = await waits(page, line);
        report(
          `From a key to the preview of ${name}`,
          `${whole(median(times))} ms, ${whole(Math.max(...times))} at most`,
        );
        break;
      }
    } finally {
      await page.close();
      if (editor.kill()) await once(editor, "exit");
    }
  }
  await browser.close();
}
