// What each page in the sitemap costs a visitor, in bytes.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { readSitemap } from "../scripts/check-site/site.ts";
import { CHROMIUM_FLAGS } from "../scripts/chromium-flags.mjs";
import { needChromium, ROOT } from "../scripts/tools.mjs";
import { bytesToDecode, bytesToPaint, msToPaint } from "./paint.ts";
import { kb, report, whole } from "./report.ts";
import { type Answer, bestBrotli, CITY_PAGE, download, type Server, startSite } from "./servers.ts";

const TYPICAL = ["/", CITY_PAGE, "/services/emergency-lockouts"];
const THEMES = ["classic", "bold", "clean"];

export const launch = async (): Promise<Browser> =>
  chromium.launch({ executablePath: await needChromium(), args: CHROMIUM_FLAGS });

export async function sitemapPaths(site: Server, browser: Browser): Promise<string[]> {
  const origins = { origin: site.url, publicOrigin: site.url, timeoutMs: 30_000 };
  return (await readSitemap(origins, await browser.newPage())).map(({ pathname, search }) => pathname + search);
}

const largestFirst = (pages: Map<string, Answer>, measure: (page: Answer) => number): [string, number][] =>
  [...pages].map(([path, page]): [string, number] => [path, measure(page)]).sort(([, a], [, b]) => b - a);

/** The sample, in a folder of its own. */
function inTheme(folder: string, theme: string): string {
  const [to, settings] = [join(folder, theme), join(folder, theme, "site.toml")];
  cpSync(join(ROOT, "data"), to, { recursive: true });
  writeFileSync(settings, readFileSync(settings, "utf8").replace(/^theme = .*/m, `theme = "${theme}"`));
  return to;
}

export async function paint(folder: string): Promise<void> {
  const browser = await launch();
  for (const theme of THEMES) {
    const flags = ["--data", inTheme(folder, theme)];
    const [site, uncached] = [await startSite(...flags), await startSite("--no-cache", ...flags)];
    const pages = await bestBrotli(site, await sitemapPaths(site, browser));
    const [[latest] = ["/"]] = largestFirst(pages, bytesToDecode);
    const painted: string[] = [];
    for (const path of [...TYPICAL, latest]) painted.push(whole(await bytesToPaint(browser, site, path)));
    report(
      `Bytes before the call link is painted, ${theme}: home, city, service and the worst of ${pages.size}`,
      painted.join("; "),
    );
    // The first visitor to a page gets it as it is rendered, with quicker and looser compression.
    report("The same, on a city page not yet cached", whole(await bytesToPaint(browser, uncached, CITY_PAGE)));
    const times = await msToPaint(browser, site, CITY_PAGE);
    report("At 50 kbit/s and 800 ms, the number and then the headline", `${times.map(whole).join(" and ")} ms`);
    await Promise.all([site.stop(), uncached.stop()]);
  }
  await browser.close();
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
