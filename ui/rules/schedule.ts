// Whether the firm is open at a moment, and at what rate.

import type { Firm, Hours, Moment, Rate, Span } from "../generated.ts";
import { bankHolidays } from "./bank-holidays.ts";
import { addDays, DAY_MINUTES, DAY_NAMES, isWithin, timeLabel, weekday } from "./clock.ts";
import { longDate } from "./text.ts";

const BANK_HOLIDAY = 7;
const ALL_DAY: Span[] = [{ start: 0, end: DAY_MINUTES }];
const DAYS_SEARCHED = 400;

/** Neither is set when the time or the firm's hours are not known. */
export interface Status {
  rate?: Rate;
  /** "Closed now", and when the firm opens. */
  closed?: string;
}

export function statusAt(now: Moment | null, { hours, prices }: Pick<Firm, "hours" | "prices">): Status {
  if (!now) return {};
  if (isClosure(now.date, hours) || !covers(now, (date) => openingOn(date, hours))) {
    return { closed: `Closed now.${nextOpening(now, hours)}` };
  }
  if (!hours.week) return {};
  const applies = ({ bands }: Rate): boolean =>
    bands.some(({ days, times }) =>
      covers(now, (date) =>
        days.includes(weekday(date)) || (days.includes(BANK_HOLIDAY) && isBankHoliday(date, hours)) ? times : [],
      ),
    );
  return { rate: prices.rates.filter(applies).sort((a, b) => b.pence - a.pence)[0] ?? prices.rates[0] };
}

/** Whether the firm has said that it shuts at some time of an ordinary week. */
export function keepsHours({ week }: Hours): boolean {
  const isShort = (spans: Span[]): boolean => !spans.some(({ start, end }) => end - start >= DAY_MINUTES);
  return week !== null && [...week.days, week.bankHolidays ?? ALL_DAY].some(isShort);
}

/** A span may have begun the evening before. */
function covers({ date, minute }: Moment, spansOn: (date: string) => Span[]): boolean {
  const holds = (spans: Span[], at: number): boolean => spans.some(({ start, end }) => at >= start && at < end);
  return holds(spansOn(date), minute) || holds(spansOn(addDays(date, -1)), minute + DAY_MINUTES);
}

function isClosure(date: string, { closures }: Hours): boolean {
  return closures.some(({ dates }) => isWithin(date, dates));
}

function isBankHoliday(date: string, { region, extraBankHolidays }: Hours): boolean {
  return [...bankHolidays(Number(date.slice(0, 4)), region), ...extraBankHolidays].includes(date);
}

function openingOn(date: string, hours: Hours): Span[] {
  const { week } = hours;
  if (isClosure(date, hours)) return [];
  if (!week) return ALL_DAY;
  return week.bankHolidays && isBankHoliday(date, hours) ? week.bankHolidays : (week.days[weekday(date)] ?? []);
}

function nextOpening(now: Moment, hours: Hours): string {
  for (let ahead = 0; ahead < DAYS_SEARCHED; ahead++) {
    const date = addDays(now.date, ahead);
    const next = openingOn(date, hours).find(({ start }) => ahead > 0 || start > now.minute);
    if (!next) continue;
    const day = ["today", "tomorrow"][ahead] ?? `${DAY_NAMES[weekday(date)]} ${longDate(date).slice(0, -5)}`;
    return ` Opens ${day}${next.start > 0 ? ` at ${timeLabel(next.start)}` : ""}.`;
  }
  return "";
}
