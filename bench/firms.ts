// Many firms in one process: their memory at rest, the rebuild at midnight, and a small server's load.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { writeExport } from "./import.ts";
import { report, whole } from "./report.ts";
import { BINARY, download, residentMb } from "./servers.ts";

const STARTERS = ["sole-trader", "branches", "auto", "shop"];
const COUNTS = (process.env.BENCH_FIRMS ?? "30,100,300").split(",").map(Number);
/** Longer than an idle isolate is kept. */
const REST_MS = 17_000;
const SMALL_SERVER = { firms: Number(process.env.BENCH_SMALL_SERVER_FIRMS ?? 100), owners: 10, posts: 2000 };
/** A control group with a limit on its memory, which each process then joins. */
const CGROUP = process.env.BENCH_CGROUP;

interface Running {
  url: string;
  pid: number;
  stop(): Promise<unknown>;
}

const hostOf = (index: number): string => `firm-${index}.test`;

/** Only a live site is served, and one with the sample's reviews, numbers or addresses cannot be. */
function writeLiveStarter(folder: string, starter: string): void {
  execFileSync(BINARY, ["init", folder, "--starter", starter]);
  rmSync(join(folder, "reviews.csv"));
  const settings = readFileSync(join(folder, "site.toml"), "utf8")
    .replace('mode = "sample"', 'mode = "live"')
    .replace(/example\.(com|org|net)/g, "firm.internal")
    .replace(/"0\d{2,4} [\d ]{6,9}"/g, '"0113 000 0001"')
    .replace(/^(company_number|vat_number) = "(.*)0"/gm, (_, key, start) => `${key} = "${start}9"`);
  writeFileSync(join(folder, "site.toml"), settings);
}

function writeFirms(folder: string, count: number): string {
  const sites = mkdtempSync(join(folder, "firms-"));
  for (let index = 0; index < count; index++) {
    const starter = STARTERS[index % STARTERS.length] ?? "";
    const template = join(folder, `live-${starter}`);
    if (!existsSync(template)) writeLiveStarter(template, starter);
    cpSync(template, join(sites, hostOf(index)), { recursive: true });
  }
  return sites;
}

async function run(...args: string[]): Promise<Running> {
  const child = spawn(BINARY, [...args, "--listen", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => child.kill());
  if (CGROUP) writeFileSync(join(CGROUP, "cgroup.procs"), String(child.pid));
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = (): Promise<unknown> => {
    child.kill();
    return once(child, "exit");
  };
  return { url: String(line).replace("Serving on ", ""), pid: child.pid ?? 0, stop };
}

async function page(server: Running, host: string, path: string, encoding = "identity"): Promise<string> {
  const { status, body } = await download(server.url + path, encoding, { host });
  if (status !== 200) throw new Error(`${host}${path} answered ${status}.`);
  return body.toString();
}

/** As a search engine would, so that every page is cached and compressed. */
async function crawl(server: Running, host: string): Promise<void> {
  const paths = [...(await page(server, host, "/sitemap.xml")).matchAll(/<loc>https:\/\/[^/]+(.*?)</g)];
  for (const encoding of ["identity", "br"]) {
    for (const [, path = ""] of paths) await page(server, host, path, encoding);
  }
}

async function forEachFirm(count: number, visit: (host: string) => Promise<unknown>): Promise<void> {
  const hosts = Array.from({ length: count }, (_, index) => hostOf(index)).values();
  const visitor = async (): Promise<void> => {
    for (const host of hosts) await visit(host);
  };
  await Promise.all([visitor(), visitor(), visitor()]);
}

const seconds = (since: number): string => `${((performance.now() - since) / 1000).toFixed(1)} s`;

const serve = (sites: string, now: string): Promise<Running> =>
  run("serve", "--sites", sites, "--state-dir", `${sites}-state`, "--now", now);

/** From midnight until every firm's home page is the new day's. The clock starts `lead` seconds before it. */
async function midnight(sites: string, count: number, lead: number): Promise<string> {
  const now = new Date(Date.UTC(2027, 0, 13) - lead * 1000).toISOString().slice(0, 19);
  const [strikes, server] = [performance.now() + lead * 1000, await serve(sites, now)];
  const tags = new Map<string, string | undefined>();
  await forEachFirm(count, async (host) => {
    tags.set(host, (await download(`${server.url}/`, "identity", { host })).headers.etag);
  });
  if (performance.now() > strikes) throw new Error("Midnight came before every firm had loaded.");
  await sleep(strikes - performance.now());
  let slowest = 0;
  for (const [host, tag] of tags) {
    for (let status = 304; status === 304; ) {
      const asked = performance.now();
      ({ status } = await download(`${server.url}/`, "identity", { host, "if-none-match": tag }));
      slowest = Math.max(slowest, performance.now() - asked);
      if (status === 304) await sleep(50);
      else if (status !== 200) throw new Error(`${host} answered ${status}.`);
    }
  }
  const result = `${seconds(strikes)}; slowest page ${whole(slowest)} ms; ${whole(residentMb(server.pid, "VmHWM"))} MB at most`;
  await server.stop();
  return result;
}

export async function firms(folder: string): Promise<void> {
  for (const count of COUNTS) {
    const sites = writeFirms(folder, count);
    const [began, server] = [performance.now(), await serve(sites, "2027-01-12 11:00")];
    await forEachFirm(count, (host) => page(server, host, "/robots.txt"));
    const [start, startMs] = [seconds(began), performance.now() - began];
    await forEachFirm(count, (host) => crawl(server, host));
    await sleep(REST_MS);
    const [now, peak] = [residentMb(server.pid), residentMb(server.pid, "VmHWM")].map(whole);
    report(`${count} firms, every page cached`, `${now} MB at rest, ${peak} MB at most; all loaded in ${start}`);
    await server.stop();
    report(`${count} firms, rebuilt at midnight`, await midnight(sites, count, Math.ceil(startMs / 700) + 3));
  }
}

/** Signs in to a firm's editor, and gives a way to call it. */
async function ownerOf(
  editor: Running,
  sites: string,
  firm: string,
): Promise<(path: string, body?: Buffer | string) => Promise<string>> {
  const { host, origin, search } = new URL(
    execFileSync(BINARY, ["link", firm, "--sites", sites], { encoding: "utf8" }),
  );
  const signedIn = await download(`${editor.url}/_editor/${search}`, "identity", { host });
  const headers = { host, origin, cookie: signedIn.headers["set-cookie"]?.[0], "content-type": "application/json" };
  return async (path, body) => {
    const [answer] = await once(
      request(editor.url + path, { method: body ? "POST" : "GET", headers }).end(body),
      "response",
    );
    if (answer.statusCode !== 200) throw new Error(`${host}${path} answered ${answer.statusCode}.`);
    return text(answer);
  };
}

/** Owners preview their sites and one plans a 50 MB import, while a visitor searches one firm after another. */
export async function smallServer(folder: string): Promise<void> {
  const { firms: count, owners, posts } = SMALL_SERVER;
  const sites = writeFirms(folder, count);
  const [server, editor] = [await serve(sites, "2027-01-12 11:00"), await run("edit", "--sites", sites)];
  await forEachFirm(count, (host) => crawl(server, host));
  await forEachFirm(owners, async (host) => {
    const call = await ownerOf(editor, sites, host);
    for (const path of ["/_editor/api/overview", "/", "/contact"]) await call(path);
  });

  const [file, call] = [join(folder, "small-server.xml"), await ownerOf(editor, sites, hostOf(0))];
  writeExport(file, posts);
  const parcel = await call("/_editor/api/import/upload?part=export&name=export.xml", readFileSync(file));
  let [isPlanned, slowest] = [false, 0];
  const visit = async (): Promise<void> => {
    for (let index = 0; !isPlanned; index++) {
      const asked = performance.now();
      await page(server, hostOf(index % count), `/locations?q=${index}`);
      slowest = Math.max(slowest, performance.now() - asked);
      await sleep(200);
    }
  };
  const plan = call("/_editor/api/import/plan", parcel).finally(() => {
    isPlanned = true;
  });
  await Promise.all([plan, visit()]);
  const [own, editors] = [server, editor].map(({ pid }) => whole(residentMb(pid, "VmHWM")));
  report(
    `${count} firms, ${owners} open editors and a 50 MB import`,
    `server ${own} MB and editor ${editors} MB at most; slowest search ${whole(slowest)} ms`,
  );
  await Promise.all([server.stop(), editor.stop()]);
}
