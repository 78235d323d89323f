// `npm run lighthouse`: Lighthouse's mobile scores, as the median of five runs of each page.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { freePorts } from "../scripts/local-servers.mjs";
import { needChromium } from "../scripts/tools.mjs";
import { PHOTO, writeWithPhotos } from "./photos.ts";
import { BINARY, bestBrotli, buildSite, start, startSite } from "./servers.ts";
import { median } from "./wrk.ts";

const PAGES = [
  "/",
  "/services/emergency-lockouts",
  "/locations/manchester",
  "/reviews",
  "/blog/what-is-a-bs-3621-lock",
];
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const RUNS = 5;

const executablePath = await needChromium();
buildSite();
const site = await startSite();
await bestBrotli(site, PAGES);
const addresses = PAGES.map((path) => [path, site.url + path]);
const folder = mkdtempSync(join(tmpdir(), "locksmith-lighthouse-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
if (PHOTO) writeWithPhotos(folder, PHOTO);
const starter = PHOTO
  ? await start((port) => [BINARY, "--listen", `127.0.0.1:${port}`, "--data", folder], "/")
  : undefined;
if (starter) addresses.push(...["/", "/gallery"].map((path) => [`${path} with photos`, starter.url + path]));
const [port] = await freePorts(1);
const browser = await chromium.launch({ executablePath, args: [`--remote-debugging-port=${port}`] });

console.log(`\n| Page | ${CATEGORIES.join(" | ")} | layout shift |`);
for (const [path, address] of addresses) {
  const reports: Result[] = [];
  for (let count = 0; count < RUNS; count++) {
    const report = (await lighthouse(address, { port, onlyCategories: CATEGORIES }))?.lhr;
    if (!report || report.runtimeError)
      throw new Error(`Lighthouse failed on ${path}: ${report?.runtimeError?.message}`);
    reports.push(report);
  }
  const scores = CATEGORIES.map((name) =>
    Math.round(100 * median(reports.map((report) => report.categories[name]?.score ?? 0))),
  );
  const worstShift = Math.max(
    ...reports.map((report) => report.audits["cumulative-layout-shift"]?.numericValue ?? Number.NaN),
  );
  console.log(`| ${path} | ${scores.join(" | ")} | ${worstShift} |`);
}
await Promise.all([browser.close(), site.stop(), starter?.stop()]);
