// What a large site costs a visitor.

import { searchFilePath } from "../ui/page.ts";
import { launch, sitemapPaths } from "./pages.ts";
import { kb, report, whole } from "./report.ts";
import { bestBrotli, download, type Server } from "./servers.ts";
import { median } from "./wrk.ts";

/** Lighthouse's phone: slow 4G, and a quarter of this machine's speed. */
const SIGNAL = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const SLOWDOWN = 4;
/** The keyboard must open, and a thumb find its first letter. */
const TAP_TO_KEY_MS = 700;
const SEARCHES = { "/reviews": "door handle", "/blog": "door handle", "/locations": "manchester" };

export async function largestPage(site: Server): Promise<void> {
  const browser = await launch();
  const paths = [...(await sitemapPaths(site, browser)), "/locations?show=300"];
  await browser.close();
  let largest = { path: "", bytes: 0 };
  for (const path of paths) {
    const bytes = (await download(site.url + path, "gzip")).body.length;
    if (bytes > largest.bytes) largest = { path, bytes };
  }
  report(`The largest of ${whole(paths.length)} pages, gzip as first sent`, `${kb(largest.bytes)}, at ${largest.path}`);
}

export async function searchDelay(site: Server, name: string): Promise<void> {
  const browser = await launch();
  // A live server has long since compressed these.
  const version = /"version":"(\w+)"/.exec((await download(site.url)).body.toString())?.[1] ?? "";
  await bestBrotli(
    site,
    Object.keys(SEARCHES).map((path) => searchFilePath(version, path.slice(1))),
  );
  for (const [path, text] of Object.entries(SEARCHES)) {
    const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
    await page.goto(site.url + path);
    await page.waitForSelector("html[data-hydrated]");
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", SIGNAL);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.getByRole("searchbox").focus();
    const firstKeyAt = performance.now() + TAP_TO_KEY_MS;
    await page.waitForTimeout(TAP_TO_KEY_MS);
    // The page may be too busy indexing to take the key, and that wait counts.
    await page.evaluate(timeToAnswer, text.slice(0, 1));
    const first = performance.now() - firstKeyAt;
    const delays: number[] = [];
    for (let length = 2; length <= text.length; length++)
      delays.push(await page.evaluate(timeToAnswer, text.slice(0, length)));
    report(
      `Searching ${path} of ${name} on a throttled phone`,
      `first key ${whole(first)} ms; then a median of ${whole(median(delays))} ms, and ${whole(Math.max(...delays))} at worst`,
    );
    await page.close();
  }
  await browser.close();
}

/** In the page: from the box changing to the frame after its answer. */
async function timeToAnswer(typed: string): Promise<number> {
  const began = performance.now();
  document.querySelector("input")?.select();
  document.execCommand("insertText", false, typed);
  do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  while (document.querySelector("main [role=status]")?.textContent?.endsWith("…"));
  return performance.now() - began;
}
