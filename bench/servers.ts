// Starting each contender on one core. wrk gets the other.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { get, type IncomingHttpHeaders } from "node:http";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { freePorts } from "../scripts/local-servers.mjs";
import { ROOT, run } from "../scripts/tools.mjs";

export const BINARY = process.env.BENCH_BINARY
  ? resolve(process.env.INIT_CWD ?? "", process.env.BENCH_BINARY)
  : join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release/locksmith-site");
export const CITY_PAGE = "/locations/manchester";
const START_LIMIT_MS = 20_000;

export interface Server {
  url: string;
  /** From starting the process to the last byte of its first page. */
  startMs: number;
  residentMb(): number;
  /** Resolves once no thread has had work to do for a moment. */
  idle(): Promise<void>;
  stop(): Promise<unknown>;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** The status line and headers, as HTTP/1.1 sends them. */
  headBytes: number;
  /** As sent, not decompressed. */
  body: Buffer;
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill();
});

export function download(url: string, encoding = "identity", sent = {}): Promise<Answer> {
  return new Promise((resolve, reject) => {
    get(url, { headers: { "accept-encoding": encoding, ...sent }, agent: false }, (response) => {
      const { statusCode: status = 0, statusMessage, headers, rawHeaders } = response;
      // Each name is followed by ": ", and each value by a line end.
      const headBytes = `HTTP/1.1 ${status} ${statusMessage}\r\n${rawHeaders.join("\r\n")}\r\n\r\n`.length;
      buffer(response).then((body) => resolve({ status, headers, headBytes, body }), reject);
    }).on("error", reject);
  });
}

export function buildSite(): void {
  if (!process.env.BENCH_BINARY) run(["cargo", "build", "--release"]);
  else if (!existsSync(BINARY)) throw new Error(`BENCH_BINARY names ${BINARY}, which does not exist.`);
}

/** `VmHWM` is the most that it has been. */
export function residentMb(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): number {
  return (
    (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6
  );
}

async function idle(threads: string): Promise<void> {
  const isRunning = (thread: string): Promise<boolean> =>
    readFile(join(threads, thread, "status"), "utf8").then(
      (status) => /^State:\s*R/m.test(status),
      // The thread has ended.
      () => false,
    );
  for (let quiet = 0; quiet < 5; ) {
    await sleep(50);
    quiet = (await Promise.all(readdirSync(threads).map(isRunning))).includes(true) ? 0 : quiet + 1;
  }
}

export async function start(command: (port: number) => string[], firstPage = CITY_PAGE): Promise<Server> {
  const [port = 0] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const args = command(port);
  const began = performance.now();
  const child = spawn("taskset", ["--cpu-list", "0", ...args], { stdio: "ignore" });
  running.add(child);
  while ((await download(url + firstPage).catch(() => null))?.status !== 200) {
    if (child.exitCode !== null || performance.now() - began > START_LIMIT_MS)
      throw new Error(`Did not start: ${args.join(" ")}`);
    await sleep(2);
  }
  return {
    url,
    startMs: performance.now() - began,
    residentMb: () => residentMb(child.pid ?? 0),
    idle: () => idle(`/proc/${child.pid}/task`),
    stop() {
      running.delete(child);
      child.kill();
      return once(child, "exit");
    },
  };
}

export function startSite(...flags: string[]): Promise<Server> {
  return start((port) => [BINARY, "--listen", `127.0.0.1:${port}`, ...flags]);
}

/** The brotli copies that the server settles on, once its background compression has replaced the quick ones. */
export async function bestBrotli(site: Server, paths: string[]): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>();
  // The first request renders a page, and the second finds it in the cache.
  for (const path of [...paths, ...paths]) await download(site.url + path, "br");
  await site.idle();
  for (const path of paths) answers.set(path, await download(site.url + path, "br"));
  return answers;
}
