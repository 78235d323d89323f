// How much memory a process holds. Only Linux has /proc.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const SAMPLE_MS = 50;

function residentMb(pid: number | undefined): number {
  const kibibytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  if (!kibibytes) throw new Error("The server has stopped.");
  return (Number(kibibytes) * 1024) / 1e6;
}

/** The median resident size while `work` goes on. One look could fall either side of a reload or a collection. */
export async function residentMbDuring(pid: number | undefined, work: Promise<unknown>): Promise<number> {
  const [samples, done] = [[] as number[], work.then(() => true)];
  while (!(await Promise.race([done, sleep(SAMPLE_MS, false)]))) samples.push(residentMb(pid));
  return samples.sort((a, b) => a - b)[samples.length >> 1] ?? residentMb(pid);
}
