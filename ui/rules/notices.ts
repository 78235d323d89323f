import type { Closure, Firm } from "../generated.ts";
import { addDays, isWithin } from "./clock.ts";

/** The messages to show on a day. Where the day is not known, only those that have no dates. */
export function noticesOn(date: string | undefined, { hours, notices }: Pick<Firm, "hours" | "notices">): string[] {
  const closures = hours.closures.filter((closure) => date && isAnnounced(date, closure));
  const current = notices.filter(({ dates }) => (date ? isWithin(date, dates) : !dates.from && !dates.to));
  return [...new Set([...closures.map(({ notice }) => notice), ...current.map(({ text }) => text)])];
}

/** Counts real days ahead, since not every year has a 29 February. */
function isAnnounced(date: string, { dates, noticeDays }: Closure): boolean {
  for (let ahead = 0; ahead <= noticeDays; ahead++) {
    if (isWithin(addDays(date, ahead), dates)) return true;
  }
  return false;
}
