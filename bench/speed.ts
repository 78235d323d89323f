// `npm run bench [-- NAME...]`: the figures in docs/performance.md. Linux only, with two cores or more.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeLarge } from "../scripts/large-content.ts";
import { need, ROOT } from "../scripts/tools.mjs";
import { editor } from "./editor.ts";
import { firms, smallServer } from "./firms.ts";
import { flooded } from "./flood.ts";
import { importing } from "./import.ts";
import { largestPage, searchDelay } from "./large.ts";
import { startNginx } from "./nginx.ts";
import { startNode } from "./node.ts";
import { paint, sizes } from "./pages.ts";
import { photo } from "./photos.ts";
import { preview } from "./preview.ts";
import { kb, ratio, report, whole } from "./report.ts";
import { BINARY, bestBrotli, buildSite, CITY_PAGE, download, startSite } from "./servers.ts";
import { writeTenfold } from "./tenfold.ts";
import { median, ROUNDS, race, wrk } from "./wrk.ts";

const MEMORY_RENDERS = Number(process.env.BENCH_RENDERS ?? 30_000);
/** An isolate shrinks after 15 idle seconds. */
const REST_MS = 18_000;
const folder = mkdtempSync(join(tmpdir(), "locksmith-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

async function cached(): Promise<void> {
  const site = await startSite();
  await bestBrotli(site, [CITY_PAGE]);
  const load = { url: site.url + CITY_PAGE, encoding: "br" };
  const page = await download(load.url, "br");
  const nginx = await startNginx(folder, page);
  const [ours, theirs] = await race(load, { ...load, url: nginx.url + CITY_PAGE });
  report(
    `Cached, brotli, ${kb(page.body.length)}`,
    `${whole(ours)} a second; nginx ${whole(theirs)}: ${ratio(ours, theirs)}`,
  );
  await Promise.all([site.stop(), nginx.stop()]);
}

async function unknown(): Promise<void> {
  const site = await startSite();
  await bestBrotli(site, [CITY_PAGE]);
  const load = { url: site.url + CITY_PAGE, encoding: "br" };
  const [missing, found] = await race({ ...load, vary: "unknown" }, { ...load, vary: "header" });
  const { status, body } = await download(`${site.url}/wp-admin/x0.php`, "br");
  if (status !== 404) throw new Error(`An unknown address answered ${status}.`);
  report(
    `Distinct unknown addresses, brotli, ${kb(body.length)}`,
    `${whole(missing)} a second; cached ${whole(found)}: ${ratio(missing, found)}; ${whole(site.residentMb())} MB after`,
  );
  await site.stop();
}

async function rendered(): Promise<void> {
  const site = await startSite("--no-cache");
  const node = await startNode(folder, await download(site.url + CITY_PAGE));
  const [ours, theirs] = await race({ url: site.url + CITY_PAGE }, { url: node.url + CITY_PAGE });
  report("Rendered each time", `${whole(ours)} a second; Node ${whole(theirs)}: ${ratio(ours, theirs)}`);
  await Promise.all([site.stop(), node.stop()]);
}

async function startUp(...flags: string[]): Promise<{ ms: number; mb: number }> {
  const starts: { ms: number; mb: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const site = await startSite(...flags);
    starts.push({ ms: site.startMs, mb: site.residentMb() });
    await site.stop();
  }
  return { ms: median(starts.map((start) => start.ms)), mb: median(starts.map((start) => start.mb)) };
}

async function scale(): Promise<void> {
  const [shipped, tenfold] = [
    ["--data", join(ROOT, "data")],
    ["--data", join(folder, "tenfold")],
  ];
  writeTenfold(join(folder, "tenfold"));
  const [small, large] = [await startSite("--no-cache", ...shipped), await startSite("--no-cache", ...tenfold)];
  const [before, after] = await race({ url: small.url + CITY_PAGE }, { url: large.url + CITY_PAGE });
  await Promise.all([small.stop(), large.stop()]);
  const [one, ten] = [await startUp(...shipped), await startUp(...tenfold)];
  report(
    "Ten times the content",
    `render time ${ratio(before, after)}; start-up ${ratio(ten.ms, one.ms)}; memory ${ratio(ten.mb, one.mb)}`,
  );
}

async function large(): Promise<void> {
  const flags = (reviews: number): string[] => ["--data", join(folder, `large-${reviews}`)];
  for (const reviews of [5000, 20_000]) {
    writeLarge(join(folder, `large-${reviews}`), reviews);
    const { ms, mb } = await startUp(...flags(reviews));
    report(`${whole(reviews)} reviews, 300 articles and 300 cities`, `start ${whole(ms)} ms; ${whole(mb)} MB`);
  }
  const site = await startSite(...flags(5000));
  await largestPage(site);
  await searchDelay(site, "the large site");
  await site.stop();
  const sample = await startSite();
  await searchDelay(sample, "the sample");
  await sample.stop();
}

async function start(): Promise<void> {
  report("Start to first page", `${whole((await startUp()).ms)} ms`);
}

async function memory(): Promise<void> {
  const site = await startSite("--no-cache", "--workers", "2");
  const samples: string[] = [];
  let [renders, peak] = [0, 0];
  while (renders < MEMORY_RENDERS) {
    renders += (await wrk({ url: site.url + CITY_PAGE, seconds: 1 })).requests;
    peak = Math.max(peak, site.residentMb());
    if (renders >= ((samples.length + 1) * MEMORY_RENDERS) / 4) samples.push(whole(site.residentMb()));
  }
  await sleep(REST_MS);
  report(
    `Memory, two workers, ${whole(renders)} renders`,
    `${samples.join(", ")} MB at each quarter; peak ${whole(peak)} MB; at rest ${whole(site.residentMb())} MB`,
  );
  await site.stop();
}

const BENCHMARKS: Record<string, () => Promise<void>> = {
  paint: () => paint(folder),
  photo: () => photo(folder),
  cached,
  unknown,
  rendered,
  flooded,
  scale,
  large,
  start,
  memory,
  sizes,
  import: () => importing(folder),
  preview: () => preview(folder),
  editor: () => editor(folder),
  firms: () => firms(folder),
  "small-server": () => smallServer(folder),
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const mistyped = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (mistyped) throw new Error(`No benchmark is named ${mistyped}. Choose from: ${Object.keys(BENCHMARKS).join(", ")}`);

need("wrk", "wrk");
need("taskset", "util-linux");
buildSite();
console.log(
  `\n${execFileSync(BINARY, ["--version"]).toString().trim()} on ${cpus().length} cores of ${cpus()[0]?.model}\n`,
);
// This process polls servers as they start, and must not take their core.
execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "1", String(process.pid)]);
for (const name of names) await BENCHMARKS[name]?.();
