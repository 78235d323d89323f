// Hours as schema.org and Google write them.

import type { Closure, Moment, Span, Week } from "../generated.ts";
import type { Thing } from "../page.ts";
import { addDays, DAY_MINUTES, DAY_NAMES } from "../rules/clock.ts";

const LEAP_DAY = "02-29";
const TYPE = { "@type": "OpeningHoursSpecification" };
/** Opening and closing at midnight means shut all day. */
const SHUT = { opens: "00:00", closes: "00:00" };

function clock(minute: number): string {
  return [Math.floor(minute / 60) % 24, minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

function times({ start, end }: Span): { opens: string; closes: string } {
  return { opens: clock(start), closes: end === DAY_MINUTES ? "23:59" : clock(end) };
}

export function weekHours({ days, bankHolidays }: Week): Thing[] {
  const groups = new Map<string, { opens: string; closes: string; dayOfWeek: string[] }>();
  [...days, ...(bankHolidays ? [bankHolidays] : [])].forEach((spans, day) => {
    for (const hours of spans.length > 0 ? spans.map(times) : [SHUT]) {
      const group = groups.get(hours.opens + hours.closes) ?? { ...TYPE, ...hours, dayOfWeek: [] };
      group.dayOfWeek.push(DAY_NAMES[day] ?? "PublicHolidays");
      groups.set(hours.opens + hours.closes, group);
    }
  });
  return [...groups.values()];
}

/** A yearly closure is given as its next occurrence, so it is left out where today's date is not known. */
export function closureHours(closures: Closure[], now: Moment | null): Thing[] {
  return closures.flatMap(({ dates: { from, to } }) => {
    if (!from || !to) return [];
    if (from.length > 5) return { ...TYPE, ...SHUT, validFrom: from, validThrough: to };
    if (!now) return [];
    const lastYear = Number(now.date.slice(0, 4)) + Number(to < now.date.slice(5));
    // Counted from the days on either side, so that 29 February appears only in a year that has one.
    const firstYear = lastYear - Number(from > to);
    const validFrom = from === LEAP_DAY ? addDays(`${firstYear}-02-28`, 1) : `${firstYear}-${from}`;
    const validThrough = to === LEAP_DAY ? addDays(`${lastYear}-03-01`, -1) : `${lastYear}-${to}`;
    return validFrom > validThrough ? [] : { ...TYPE, ...SHUT, validFrom, validThrough };
  });
}
