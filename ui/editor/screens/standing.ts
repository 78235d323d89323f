// The one sentence about work that visitors cannot see yet, which every screen uses.

import { counted } from "../../rules/text.ts";
import type { useStanding } from "../store/index.ts";

export interface Summary {
  name: string;
  about: string;
}

/** `undefined` when everything is published. */
export function summaryOf(standing: ReturnType<typeof useStanding>): Summary | undefined {
  const { waiting, postponed, obstacle, mistakes, hasUnsent, isBehind } = standing;
  if (hasUnsent) {
    return { name: "Changes not yet on your site", about: "Some are only on this device so far, and are not saved" };
  }
  const about = {
    conflict: "There is a version to choose first",
    mistakes: `${counted(mistakes.length, "mistake")} to put right`,
    checklist: `${counted(mistakes.length, "thing")} to do before you go live`,
    none: "Look over what is new, then publish",
  }[obstacle ?? "none"];
  if (waiting) return { name: `${counted(waiting, "change")} not yet on your site`, about };
  if (mistakes.length) return { name: "Your site needs attention", about };
  if (postponed) return { name: `${counted(postponed, "change")} kept for later`, about: "Not on your site" };
  return isBehind ? { name: "Checking what is not yet on your site", about: "This needs a signal" } : undefined;
}
