// Whether the firm is open, in words.

import type { Hours, Moment, Week } from "../generated.ts";
import { addDays, timeLabel } from "./clock.ts";
import { dayLabel, momentLabel, type ShopState, type Status, shopStateAt } from "./schedule.ts";
import { joined, type Say } from "./words.ts";

/** The firm's own shop has no name. Without a `week`, a shop keeps the hours in which calls are answered. */
export interface ShopHours {
  name?: string;
  week?: Week;
}

export function shopSentence(say: Say, today: string, { name, isOpen, until }: ShopHours & ShopState): string {
  if (!until) return "";
  const names = { branch: name, time: timeLabel(until.minute), when: momentLabel(until, today) };
  return say(`hours.${name ? "branch" : "shop"}_${isOpen ? "open" : "opens"}`, names);
}

export interface Standing {
  text: string;
  /** No call is answered, and no shop is open. */
  isAllClosed: boolean;
}

const isBefore = (a: Moment, b: Moment): boolean => a.date < b.date || (a.date === b.date && a.minute < b.minute);

/** For while calls are not answered. An open shop is named in place of "Closed now". */
export function closedStanding(say: Say, now: Moment, hours: Hours, { opens }: Status, shops: ShopHours[]): Standing {
  const states = shops.map((shop) => ({ ...shop, ...shopStateAt(now, hours, shop.week) }));
  const when = { when: opens && momentLabel(opens, now.date) };
  const open = states.find(({ isOpen }) => isOpen);
  if (open)
    return { text: joined(shopSentence(say, now.date, open), say("hours.calls_closed", when)), isAllClosed: false };
  const sooner = states.find(({ until }) => until && opens && isBefore(until, opens));
  const next = sooner
    ? joined(shopSentence(say, now.date, sooner), say("hours.calls_closed", when))
    : say("hours.opens", when);
  return { text: joined(say("hours.closed"), next), isAllClosed: true };
}

export function visitsSentence(say: Say, today: string, { date, minute }: Moment): string {
  const day = dayLabel(date, today);
  if (date === today) return say("hours.next_visits", { when: `${day} from ${timeLabel(minute)}` });
  return say("hours.next_visits", { when: date === addDays(today, 1) ? day : `on ${day}` });
}
