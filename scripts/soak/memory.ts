// Whether a server's memory has stopped growing.

import { readFileSync } from "node:fs";

/** Enough for three readings in each third. */
export const FEWEST_READINGS = 9;
const MOST_GROWTH = 1.15;

export interface Trend {
  /** The median reading in each third of the run. */
  thirds: number[];
  hasLevelledOff: boolean;
}

export function residentMb(pid: number | undefined): number {
  return (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

/** Readings jump about as the allocator gives pages back, so each third is judged by its middle one. */
export function trend(readings: number[]): Trend {
  const thirds = [0, 1, 2].map((third) => {
    const part = readings.filter((_, at) => Math.floor((3 * at) / readings.length) === third).sort((a, b) => a - b);
    return part[Math.floor(part.length / 2)] ?? Number.NaN;
  });
  const [first = 0, middle = 0, last = 0] = thirds;
  return { thirds, hasLevelledOff: last <= Math.max(first, middle) * MOST_GROWTH };
}
