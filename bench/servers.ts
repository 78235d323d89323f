// Starting each contender on one core. wrk gets the other.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get, type IncomingHttpHeaders } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { freePorts } from "../scripts/local-servers.mjs";
import { ROOT } from "../scripts/tools.mjs";

export const BINARY = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release/locksmith-site");
export const CITY_PAGE = "/locations/manchester";
const START_LIMIT_MS = 20_000;

export interface Server {
  url: string;
  /** From starting the process to the last byte of its first page. */
  startMs: number;
  residentMb(): number;
  stop(): Promise<unknown>;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** As sent, not decompressed. */
  body: Buffer;
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill();
});

export function download(url: string, encoding = "identity"): Promise<Answer> {
  return new Promise((resolve, reject) => {
    get(url, { headers: { "accept-encoding": encoding }, agent: false }, (response) => {
      buffer(response).then(
        (body) => resolve({ status: response.statusCode ?? 0, headers: response.headers, body }),
        reject,
      );
    }).on("error", reject);
  });
}

export async function start(command: (port: number) => string[]): Promise<Server> {
  const [port = 0] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const args = command(port);
  const began = performance.now();
  const child = spawn("taskset", ["--cpu-list", "0", ...args], { stdio: "ignore" });
  running.add(child);
  while ((await download(url + CITY_PAGE).catch(() => null))?.status !== 200) {
    if (child.exitCode !== null || performance.now() - began > START_LIMIT_MS)
      throw new Error(`Did not start: ${args.join(" ")}`);
    await sleep(2);
  }
  return {
    url,
    startMs: performance.now() - began,
    residentMb: () =>
      (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) * 1024) / 1e6,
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

/** The brotli copy that the server settles on, once its background compression has replaced the quick one. */
export async function bestBrotli(url: string): Promise<Answer> {
  await download(url);
  await sleep(3000);
  return download(url, "br");
}
