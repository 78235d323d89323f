import { useEffect } from "react";
import { count } from "../../browser/events.ts";
import type { Listing } from "./listing.ts";

/** Longer than it takes to find the next key. */
const PAUSE_MS = 2000;

const counted = new Set<string>();

/**
 * Tells the visit counter, once, of each district that is not covered. The visitor must have settled on it: by arriving
 * with it, sending it, leaving the box or pausing. A pause is not enough while the page is asking for the rest.
 */
export function useUncoveredCount(search: string, answer: Listing["answer"]): void {
  const district = answer?.uncovered;
  const isFinal = answer?.verdict === "none";
  // Each change to the search starts the pause again.
  useEffect(() => {
    if (!district) return;
    const settle = (): void => {
      if (!counted.has(district)) count({ name: "not-covered", district });
      counted.add(district);
    };
    const box = document.activeElement;
    if (!(box instanceof HTMLInputElement)) return settle();
    const timer = isFinal ? setTimeout(settle, PAUSE_MS) : undefined;
    // Sent for Enter, and on leaving the box.
    box.addEventListener("change", settle);
    return () => {
      clearTimeout(timer);
      box.removeEventListener("change", settle);
    };
  }, [search, district, isFinal]);
}
