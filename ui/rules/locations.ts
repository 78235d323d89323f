import { wholeNumber } from "./query.ts";

export const LOCATIONS_STEP = 12;
/** Load More lengthens the list up to this many cities and then starts a new batch, so that no page grows heavy. */
export const LOCATIONS_BATCH = 4 * LOCATIONS_STEP;

export function visibleCount(show: string | undefined): number {
  return Math.ceil((wholeNumber(show) ?? 1) / LOCATIONS_STEP) * LOCATIONS_STEP;
}

/** How many of `total` cities come before the batch that `show` ends in. */
export function batchStart(show: string | undefined, total: number): number {
  const last = Math.max(Math.min(visibleCount(show), total) - 1, 0);
  return last - (last % LOCATIONS_BATCH);
}

/** The `show` at which a batch begins. The first needs none. */
export function batchQuery(start: number): { show?: string } {
  return start > 0 ? { show: `${start + LOCATIONS_STEP}` } : {};
}

/** For a city's card. A whole area speaks for itself, but one district would seem to be the only one. */
export function postcodeLabel(listed: string[]): string | undefined {
  const [first] = listed;
  if (!first || !/\d/.test(first)) return first;
  return listed.slice(0, 2).join(", ") + (listed.length > 2 ? "…" : "");
}
