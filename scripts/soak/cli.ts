// `npm run soak -- [--seconds N] [--debug]`

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { BINARY, startServer } from "../site-server.ts";
import { ROOT, run } from "../tools.mjs";
import { breakAndMend } from "./edits.ts";
import { residentMbDuring } from "./memory.ts";
import { sendTraffic } from "./traffic.ts";
import { FEWEST_READINGS, MOST_GROWTH, trend } from "./trend.ts";

const FAILURES_SHOWN = 10;
/** Lets the caches fill between edits. */
const PAUSE_MS = 1000;

function build(isDebug: boolean): string {
  if (process.env.E2E_BINARY) return BINARY;
  run(["cargo", "build", ...(isDebug ? [] : ["--release"])]);
  return isDebug ? BINARY : resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/locksmith-site");
}

async function soak(binary: string, seconds: number, scratch: string): Promise<boolean> {
  const folder = join(scratch, "site");
  execFileSync(binary, ["init", folder]);
  const flags = ["--data", folder, "--watch", "--state-dir", join(scratch, "state")];
  const server = await startServer(flags, undefined, binary);
  const [began, stop] = [performance.now(), new AbortController()];
  const elapsed = (): number => (performance.now() - began) / 1000;
  const readings: number[] = [];
  const edit = async (): Promise<void> => {
    while (elapsed() < seconds || readings.length < FEWEST_READINGS) {
      const round = breakAndMend(server.url, folder, readings.length).then(() => sleep(PAUSE_MS));
      readings.push(await residentMbDuring(server.pid, round));
    }
  };
  const [{ requests, failures }] = await Promise.all([
    sendTraffic(server.url, stop.signal),
    edit().finally(() => stop.abort()),
  ]).finally(server.stop);

  const { from, to, isLeaking } = trend(readings);
  console.log(`${elapsed().toFixed(0)} s, with ${readings.length} good edits and as many broken ones.`);
  console.log(`Requests: ${requests}. Failed: ${failures.length}.`);
  for (const failure of failures.slice(0, FAILURES_SHOWN)) console.log(`  ${failure}`);
  console.log(`Memory in each round, in MB: ${readings.map(Math.round).join(" ")}`);
  const verdict = isLeaking ? `That is a leak: it may rise by ${Math.round(MOST_GROWTH * 100)}%` : "That is level";
  console.log(`Leaving out the warm-up, its trend is from ${from.toFixed(0)} to ${to.toFixed(0)} MB. ${verdict}.`);
  return failures.length === 0 && !isLeaking;
}

const scratch = mkdtempSync(join(tmpdir(), "locksmith-soak-"));
try {
  const { values } = parseArgs({
    options: { seconds: { type: "string", default: "600" }, debug: { type: "boolean" } },
  });
  const seconds = Number(values.seconds);
  if (!(Number.isFinite(seconds) && seconds > 0))
    throw new Error(`--seconds is ${values.seconds}: give a number above 0.`);
  if (process.platform !== "linux") console.log("Skipped: the soak test needs Linux, as it reads memory from /proc.");
  else process.exitCode = (await soak(build(values.debug === true), seconds, scratch)) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
