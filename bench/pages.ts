// What each page in the sitemap costs a visitor, in bytes.

import { type Browser, chromium } from "@playwright/test";
import { readSitemap } from "../scripts/check-site/site.ts";
import { CHROMIUM_FLAGS } from "../scripts/chromium-flags.mjs";
import { needChromium } from "../scripts/tools.mjs";
import { bytesToDecode, bytesToPaint } from "./paint.ts";
import { kb, report, whole } from "./report.ts";
import { type Answer, bestBrotli, CITY_PAGE, download, type Server, startSite } from "./servers.ts";

const TYPICAL = ["/", CITY_PAGE, "/services/emergency-lockouts"];
/** How many of the pages that decode latest are tried in the browser. */
const WORST_TRIED = 3;

export const launch = async (): Promise<Browser> =>
  chromium.launch({ executablePath: await needChromium(), args: CHROMIUM_FLAGS });

export async function sitemapPaths(site: Server, browser: Browser): Promise<string[]> {
  const origins = { origin: site.url, publicOrigin: site.url, timeoutMs: 30_000 };
  return (await readSitemap(origins, await browser.newPage())).map(({ pathname, search }) => pathname + search);
}

const largestFirst = (pages: Map<string, Answer>, measure: (page: Answer) => number): [string, number][] =>
  [...pages].map(([path, page]): [string, number] => [path, measure(page)]).sort(([, a], [, b]) => b - a);

export async function paint(): Promise<void> {
  const [site, uncached, browser] = [await startSite(), await startSite("--no-cache"), await launch()];
  const pages = await bestBrotli(site, await sitemapPaths(site, browser));
  const latest = largestFirst(pages, bytesToDecode).map(([path]) => path);
  const painted = new Map<string, number>();
  for (const path of new Set([...TYPICAL, ...latest.slice(0, WORST_TRIED)])) {
    painted.set(path, await bytesToPaint(browser, site, path));
  }
  const [worstPath, worst] = [...painted].reduce((a, b) => (b[1] > a[1] ? b : a));
  const typical = TYPICAL.map((path) => whole(painted.get(path) ?? Number.NaN)).join("; ");
  report("Bytes before the call link is painted, headers included: home, city and service", typical);
  report(`The same, on the worst of ${pages.size} pages`, `${whole(worst)}, at ${worstPath}`);
  // The first visitor to a page gets it as it is rendered, with quicker and looser compression.
  report("The same, on a city page not yet cached", whole(await bytesToPaint(browser, uncached, CITY_PAGE)));
  await Promise.all([browser.close(), site.stop(), uncached.stop()]);
}

export async function sizes(): Promise<void> {
  const [site, browser] = [await startSite(), await launch()];
  const paths = await sitemapPaths(site, browser);
  await browser.close();
  const pages = await bestBrotli(site, paths);
  const [[largestPath, largest] = ["", Number.NaN]] = largestFirst(pages, ({ body }) => body.length);
  const typical = TYPICAL.map((path) => kb(pages.get(path)?.body.length ?? Number.NaN));
  report("Home, city and service HTML with CSS, brotli", typical.join(", "));
  report(`The largest of ${pages.size} pages`, `${kb(largest)}, at ${largestPath}`);

  // Every script that the page names, whether it runs it or preloads it.
  const named = (await download(site.url)).body.toString().match(/\/assets\/[\w-]+\.js\b/g);
  if (!named) throw new Error("The home page names no script.");
  const scripts = [...(await bestBrotli(site, named)).values()];
  report(
    `Scripts on a first page, ${scripts.length} files, brotli`,
    kb(scripts.reduce((sum, { body }) => sum + body.length, 0)),
  );
  await site.stop();
}
