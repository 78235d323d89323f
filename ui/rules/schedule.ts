// Whether the firm, its visits or a shop are open at a moment, and at what rate.

import type { Hours, Moment, Rate, Span, Week } from "../generated.ts";
import { bankHolidays } from "./bank-holidays.ts";
import { addDays, DAY_MINUTES, DAY_NAMES, isDay, isWithin, timeLabel, weekday } from "./clock.ts";
import { longDate } from "./text.ts";

const BANK_HOLIDAY = 7;
const ALL_DAY: Span[] = [{ start: 0, end: DAY_MINUTES }];
const DAYS_SEARCHED = { opening: 400, closing: 2 };

/** A date's hours, before any closure is taken out of them. */
type Timetable = (date: string) => Span[];

/** Nothing is set when the time or the firm's hours are not known. */
export interface Status {
  rate?: Rate;
  /** Calls are not being answered. */
  isClosed?: boolean;
  /** When they next are. */
  opens?: Moment;
  /** It is closed for some other reason than its usual hours. */
  isAway?: boolean;
  /** Set while no visits are made, if they may start later than calls do. */
  nextVisits?: Moment;
}

export interface Offer {
  hours: Hours;
  rates: Rate[];
  /** The only days on which this place is visited. */
  visitDays?: number[];
  visitTimes?: Span[];
}

/** `pausedUntil` is given while the owner cannot take calls. */
export function statusAt(
  now: Moment | null,
  { hours, rates, visitDays, visitTimes }: Offer,
  pausedUntil?: Moment,
): Status {
  if (!now) return {};
  const calls: Timetable = (date) => openingOn(date, hours);
  const visits: Timetable = (date) =>
    visitDays?.includes(weekday(date)) === false ? [] : within(partOpeningOn(date, hours, hours.visits), visitTimes);
  if (pausedUntil || !isOpen(now, hours, calls)) {
    const [from, isAway] = [pausedUntil ?? now, !!pausedUntil || isShut(now.date, now.minute, hours)];
    const nextVisits = visitDays && next("opening", from, hours, visits);
    return { isClosed: true, opens: next("opening", from, hours, calls), isAway, nextVisits };
  }
  if (!isOpen(now, hours, visits)) return { nextVisits: next("opening", now, hours, visits) };
  if (!(hours.week ?? hours.visits)) return {};
  const applies = ({ bands }: Rate): boolean =>
    bands.some(({ days, times }) =>
      covers(now, (date) =>
        days.includes(weekday(date)) || (days.includes(BANK_HOLIDAY) && isBankHoliday(date, hours)) ? times : [],
      ),
    );
  return { rate: rates.filter(applies).sort((a, b) => b.pence - a.pence)[0] ?? rates[0] };
}

export interface ShopState {
  isOpen: boolean;
  /** When that changes, unless it never does. */
  until?: Moment;
}

/** Without a `week`, the shop keeps the hours in which calls are answered. */
export function shopStateAt(now: Moment, hours: Hours, week?: Week): ShopState {
  const own: Timetable = (date) => partOpeningOn(date, hours, week);
  const state = isOpen(now, hours, own);
  return { isOpen: state, until: next(state ? "closing" : "opening", now, hours, own) };
}

/** Whether the firm has said that it shuts at some time of an ordinary week. */
export function keepsHours({ week }: Hours): boolean {
  const isShort = (spans: Span[]): boolean => !spans.some(({ start, end }) => end - start >= DAY_MINUTES);
  return week !== null && [...week.days, week.bankHolidays ?? ALL_DAY].some(isShort);
}

/** A span may have begun the evening before, when the same moment is a minute past 1440. */
function covers({ date, minute }: Moment, spansOn: (date: string, minute: number) => Span[]): boolean {
  const holds = (date: string, minute: number): boolean =>
    spansOn(date, minute).some(({ start, end }) => minute >= start && minute < end);
  return holds(date, minute) || holds(addDays(date, -1), minute + DAY_MINUTES);
}

/** Whether a closure has this minute. One with no time to end at also takes its last day's hours past midnight. */
export function isShut(date: string, minute: number, { closures }: Pick<Hours, "closures">): boolean {
  return closures.some(
    ({ dates, open, starts = 0, ends = Infinity }) =>
      !open &&
      isWithin(date, dates) &&
      (minute >= starts || !isDay(date, dates.from)) &&
      minute < (isDay(date, dates.to) ? ends : DAY_MINUTES),
  );
}

function isOpen(now: Moment, hours: Hours, timetable: Timetable): boolean {
  return (
    !isShut(now.date, now.minute, hours) &&
    covers(now, (date, minute) => (isShut(date, minute, hours) ? [] : timetable(date)))
  );
}

function isBankHoliday(date: string, { region, extraBankHolidays }: Hours): boolean {
  return [...bankHolidays(Number(date.slice(0, 4)), region), ...extraBankHolidays].includes(date);
}

/** The one that is for a single year outranks the one for every year. */
function ownHours(date: string, { closures }: Hours): Span[] | undefined {
  const own = [date, date.slice(5)].flatMap((day) => closures.filter(({ dates, open }) => open && dates.from === day));
  return own[0]?.open;
}

function usualHours(date: string, hours: Hours, week: Week | null): Span[] {
  return week ? (isBankHoliday(date, hours) && week.bankHolidays) || week.days[weekday(date)] || [] : ALL_DAY;
}

/** A date's own hours or else the usual ones, before any closure is taken out of them. */
export function openingOn(date: string, hours: Hours): Span[] {
  return ownHours(date, hours) ?? usualHours(date, hours, hours.week);
}

/** A shop's or visits' hours. On a day that the firm singles out, they are open only while it is too. */
function partOpeningOn(date: string, hours: Hours, week?: Week): Span[] {
  if (!week) return openingOn(date, hours);
  const usual = usualHours(date, hours, week);
  const holiday = !week.bankHolidays && isBankHoliday(date, hours) && hours.week?.bankHolidays;
  return within(usual, ownHours(date, hours) ?? (holiday || undefined));
}

function within(usual: Span[], limits?: Span[]): Span[] {
  if (!limits) return usual;
  return usual.flatMap(({ start, end }) =>
    limits.map((limit) => ({ start: Math.max(start, limit.start), end: Math.min(end, limit.end) })),
  );
}

function next(change: "opening" | "closing", from: Moment, hours: Hours, timetable: Timetable): Moment | undefined {
  for (let ahead = 0; ahead < DAYS_SEARCHED[change]; ahead++) {
    const date = addDays(from.date, ahead);
    const first = ahead ? 0 : from.minute;
    const minute = [
      first,
      ...[date, addDays(date, -1)].flatMap(timetable).flatMap(({ start, end }) => [start, end % DAY_MINUTES]),
      ...hours.closures.flatMap(({ starts = 0, ends = 0 }) => [starts, ends]),
    ]
      .sort((a, b) => a - b)
      .find((minute) => minute >= first && isOpen({ date, minute }, hours, timetable) === (change === "opening"));
    if (minute !== undefined) return { date, minute };
  }
  return undefined;
}

export function dayLabel(date: string, today: string): string {
  if (date === today) return "today";
  return date === addDays(today, 1) ? "tomorrow" : `${DAY_NAMES[weekday(date)]} ${longDate(date).slice(0, -5)}`;
}

/** Such as `tomorrow at 8AM`. */
export function momentLabel({ date, minute }: Moment, today: string): string {
  return dayLabel(date, today) + (minute ? ` at ${timeLabel(minute)}` : "");
}
