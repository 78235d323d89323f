import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 1);
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 15);
const WARM_UP_SECONDS = Math.min(5, ROUNDS * SECONDS);

export interface Load {
  url: string;
  encoding?: string;
  /** How each request differs from the last: see wrk.lua. */
  vary?: "search" | "query" | "unknown" | "header";
  connections?: number;
  /** How long each connection rests between requests. */
  pauseMs?: number;
  /** Runs only when its core is free, so that it does not delay a wrk that is timing. */
  givesWay?: boolean;
  seconds?: number;
}

export interface Result {
  requests: number;
  perSecond: number;
  p99Ms: number;
  /** Answers of 400 and above, and requests with no answer. */
  failures: number;
}

export async function wrk(load: Load): Promise<Result> {
  const { url, encoding = "identity", vary, connections = 32, pauseMs, givesWay, seconds = SECONDS } = load;
  const script = join(import.meta.dirname, "wrk.lua");
  const options = ["-t1", `-c${connections}`, `-d${seconds}s`, "-H", `Accept-Encoding: ${encoding}`, "-s", script];
  const env = { ...process.env, BENCH_VARY: vary ?? "", BENCH_PAUSE_MS: String(pauseMs ?? "") };
  const command = [...(givesWay ? ["chrt", "--idle", "0"] : []), "wrk", ...options, url];
  const { stdout } = await promisify(execFile)("taskset", ["--cpu-list", "1", ...command], { env });
  return JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Each side's median requests a second. They warm up equally, then take turns, so that drift hits both. */
export async function race(first: Load, second: Load): Promise<[number, number]> {
  const rates: [number[], number[]] = [[], []];
  for (const load of [first, second]) await wrk({ ...load, seconds: WARM_UP_SECONDS });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [load, own] of [
      [first, rates[0]],
      [second, rates[1]],
    ] as const) {
      const { requests, perSecond, failures } = await wrk(load);
      const expected = load.vary === "unknown" ? requests : 0;
      if (failures !== expected) throw new Error(`${failures} of ${requests} failed at ${load.url}, not ${expected}`);
      own.push(perSecond);
    }
  }
  return [median(rates[0]), median(rates[1])];
}
