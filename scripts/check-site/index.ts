// Checks every page in a site's sitemap, in Chromium at a phone's size. It knows nothing of any one firm.

import { availableParallelism } from "node:os";
import { type Browser, chromium } from "@playwright/test";
import { CHROMIUM_FLAGS } from "../chromium-flags.mjs";
import { findHeadlessChromium } from "../tools.mjs";
import type { Fault } from "./fault.ts";
import { noteServerElements } from "./in-page.ts";
import { linkChecker } from "./links.ts";
import { checkPage, type Visit } from "./page.ts";
import { readSitemap, type Site } from "./site.ts";

/** One for each core, but never so many as to load a live site. */
const TABS = Math.min(availableParallelism(), 6);

export interface Options {
  /** How long one request or step may take. */
  timeoutMs?: number;
  onProgress?(done: number, total: number): void;
}

export interface Report {
  paths: string[];
  /** In the sitemap's order. */
  faults: Fault[];
}

/** Throws if the site cannot be reached, or has no sitemap. */
export async function checkSite(url: string, { timeoutMs = 30_000, onProgress }: Options = {}): Promise<Report> {
  const { origin, hostname } = new URL(url);
  // Intercepting requests would also shut out other hosts, but it turns off the browser's cache.
  const onlyThisHost = `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${hostname.replace(/[[\]]/g, "")}`;
  const args = [...CHROMIUM_FLAGS, onlyThisHost, "--no-proxy-server"];
  const browser = await chromium.launch({ executablePath: findHeadlessChromium(), args });
  try {
    const parser = await browser.newPage();
    const listed = await readSitemap({ origin, publicOrigin: origin, timeoutMs }, parser);
    const site = { origin, publicOrigin: listed[0]?.origin ?? origin, timeoutMs };
    const links = linkChecker(site, parser);
    // A trial copy that search engines are asked to skip has an empty sitemap, so its links stand in for one.
    const pagesKnown = (): string[] =>
      listed.length > 0 ? listed.map(({ pathname, search }) => pathname + search) : ["/", ...links.pagesFound()];

    const paths: string[] = [];
    const faults: Fault[] = [];
    const unvisited = (): string[] => [...new Set(pagesKnown())].filter((path) => !paths.includes(path));
    for (let next = unvisited(); next.length > 0; next = unvisited()) {
      let done = paths.length;
      paths.push(...next);
      const visits = await visitAll(site, browser, next, () => onProgress?.(++done, paths.length));
      faults.push(...visits.flatMap((visit) => visit.faults), ...(await links.check(visits)));
    }
    return { paths, faults: faults.sort((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path)) };
  } finally {
    await browser.close();
  }
}

async function visitAll(site: Site, browser: Browser, paths: string[], onVisited: () => void): Promise<Visit[]> {
  const visits: Visit[] = [];
  const waiting = paths.values();
  async function work(): Promise<void> {
    // A colour caught halfway through a transition would make contrast a matter of timing.
    const tab = await browser.newPage({ reducedMotion: "reduce" });
    tab.setDefaultTimeout(site.timeoutMs);
    await tab.addInitScript(noteServerElements);
    for (const path of waiting) {
      visits.push(await checkPage(site, tab, path));
      onVisited();
    }
  }
  await Promise.all(Array.from({ length: Math.min(TABS, paths.length) }, work));
  return visits;
}
