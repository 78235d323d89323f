// Worked out by rule, so that an export left online for years stays right.

import type { Hours } from "../generated.ts";
import { addDays, onOrAfter, weekday } from "./clock.ts";

/** The days fixed by date, and those that are the first Monday on or after a date. */
const REGIONS: Record<Hours["region"], { fixed: string; mondays: string }> = {
  "england-and-wales": { fixed: "01-01 12-25 12-26", mondays: "05-01 05-25 08-25" },
  scotland: { fixed: "01-01 01-02 11-30 12-25 12-26", mondays: "05-01 05-25 08-01" },
  "northern-ireland": { fixed: "01-01 03-17 07-12 12-25 12-26", mondays: "05-01 05-25 08-25" },
};

/** A fixed day that falls at a weekend counts, and so does the weekday given in its place. */
export function bankHolidays(year: number, region: Hours["region"]): string[] {
  const inYear = (days: string): string[] => days.split(" ").map((day) => `${year}-${day}`);
  const { fixed, mondays } = REGIONS[region];
  const easter = easterSunday(year);
  const days = [...inYear(fixed), ...inYear(mondays).map((day) => onOrAfter(day, 0)), addDays(easter, -2)];
  if (region !== "scotland") days.push(addDays(easter, 1));
  for (let day of inYear(fixed).filter((day) => weekday(day) > 4)) {
    while (weekday(day) > 4 || days.includes(day)) day = addDays(day, 1);
    days.push(day);
  }
  return days;
}

/** The Sunday after the Paschal full moon, by the table that holds from 1900 to 2199. */
function easterSunday(year: number): string {
  const moon = (19 * (year % 19) + 24) % 30;
  return onOrAfter(addDays(`${year}-03-22`, moon > 27 ? moon - 1 : moon), 6);
}
