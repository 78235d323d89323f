// Whether a series of memory readings shows a leak.

/** With fewer, a healthy server's wandering can look like a slope. */
export const FEWEST_READINGS = 40;
/** The share of the run in which caches and the allocator's pools are still filling. */
const WARM_UP = 1 / 5;
/** Over the whole run, as a share of where the trend begins. */
export const MOST_GROWTH = 0.22;

export interface Trend {
  /** The line that best fits the readings after the warm-up, at the start of the run and at its end. */
  from: number;
  to: number;
  isLeaking: boolean;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Least squares, in which every reading counts: noise cancels out, and a steady leak adds up. */
export function trend(readings: number[]): Trend {
  if (readings.length < FEWEST_READINGS || !readings.every((reading) => reading > 0)) {
    throw new Error(`A trend needs ${FEWEST_READINGS} readings above 0, and was given: ${readings.join(", ")}`);
  }
  const warm = readings.slice(Math.ceil(readings.length * WARM_UP));
  const half = (warm.length - 1) / 2;
  const slope = mean(warm.map((size, at) => size * (at - half))) / mean(warm.map((_, at) => (at - half) ** 2));
  const to = mean(warm) + slope * half;
  const from = to - slope * (readings.length - 1);
  return { from, to, isLeaking: to > from * (1 + MOST_GROWTH) };
}
