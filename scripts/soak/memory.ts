// Whether a server's memory has stopped growing.

import { readFileSync } from "node:fs";

/** Enough for two readings in each third. */
export const FEWEST_READINGS = 6;
const MOST_GROWTH = 1.1;

export interface Trend {
  /** The lowest and highest reading in each third of the run. */
  thirds: { lowest: number; highest: number }[];
  hasLevelledOff: boolean;
}

export function residentMb(pid: number | undefined): number {
  return (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

/**
 * The first third is for warming up. Readings jump by a whole site, as the old one may or may not
 * have gone yet, so the lowest are compared: a leak raises the floor.
 */
export function trend(readings: number[]): Trend {
  const thirds = [0, 1, 2].map((third) => {
    const part = readings.filter((_, at) => Math.floor((3 * at) / readings.length) === third);
    return { lowest: Math.min(...part), highest: Math.max(...part) };
  });
  const [, middle = 0, last = 0] = thirds.map(({ lowest }) => lowest);
  return { thirds, hasLevelledOff: last <= middle * MOST_GROWTH };
}
