import { useEffect, useRef, useState } from "react";
import { fetchJson, GoneError } from "./fetch-json.ts";
import { reloadOnce } from "./reload-once.ts";

/** Doubled after each failure, so that a large file still gets through on a poor signal. */
const FIRST_TIMEOUT_MS = 8000;
const PAUSE_MS = 2000;

/** Kept while the visitor stays, so that Back shows the same results at once. */
const fetched = new Map<string, unknown>();

export interface Fetching<Value> {
  value: Value | undefined;
  /** What to tell the visitor until it arrives. */
  waiting: string | null;
}

let failing = 0;

/** Whether the page is waiting for a file that has already failed to come. */
export const isStuck = (): boolean => failing > 0;

/**
 * The file at `address`, fetched once it is not `null`, and again after each failure.
 * While `waiting` is `null` the visitor has not yet asked for it, so a failure is left until they do.
 */
export function useJson<Value>(
  address: string | null,
  waiting: string | null,
  load: (address: string, timeoutMs: number) => Promise<Value> = fetchJson,
): Fetching<Value> {
  const [failures, setFailures] = useState(0);
  const [, setArrived] = useState("");
  const isAwaited = useRef(false);
  isAwaited.current = waiting !== null;
  const isDue = failures === 0 || isAwaited.current;
  useEffect(() => {
    if (!address || !isDue || fetched.has(address)) return;
    let isWanted = true;
    const request = async (): Promise<void> => {
      try {
        fetched.set(address, await load(address, FIRST_TIMEOUT_MS * 2 ** Math.min(failures, 4)));
        if (!isWanted) return;
        setArrived(address);
        setFailures(0);
      } catch (error) {
        if (!isWanted) return;
        // The site has changed since this page loaded. The search is in the address, so a reload keeps it.
        if (error instanceof GoneError && isAwaited.current) reloadOnce();
        setFailures(failures + 1);
      }
    };
    const timer = setTimeout(request, failures > 0 ? PAUSE_MS : 0);
    failing += failures;
    return () => {
      failing -= failures;
      isWanted = false;
      clearTimeout(timer);
    };
  }, [address, failures, isDue, load]);
  const value = address ? (fetched.get(address) as Value | undefined) : undefined;
  if (!address || !waiting || value !== undefined) return { value, waiting: null };
  return { value, waiting: failures > 0 ? "That did not load. Trying again…" : waiting };
}
