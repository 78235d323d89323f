import type { Hours } from "../generated.ts";

export type Rate = "day" | "night";

const HOUR = 3_600_000;

/** The rate that applies at `moment` by the UK's clocks, wherever the device is. */
export function rateAt(moment: Date, { nightStarts, nightEnds }: Pick<Hours, "nightStarts" | "nightEnds">): Rate {
  const uk = new Date(moment.getTime() + (isSummerTime(moment) ? HOUR : 0));
  const now = uk.getUTCHours() * 60 + uk.getUTCMinutes();
  const isNight =
    nightStarts > nightEnds ? now >= nightStarts || now < nightEnds : now >= nightStarts && now < nightEnds;
  return isNight ? "night" : "day";
}

/** From 01:00 UTC on the last Sunday of March to the same in October. `Intl` is slow to load its time zones. */
function isSummerTime(moment: Date): boolean {
  const change = (month: number): number => {
    const lastDay = new Date(Date.UTC(moment.getUTCFullYear(), month, 0, 1));
    return lastDay.getTime() - lastDay.getUTCDay() * 24 * HOUR;
  };
  return moment.getTime() >= change(3) && moment.getTime() < change(10);
}
