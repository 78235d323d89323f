import { useSyncExternalStore } from "react";
import type { Moment } from "./generated.ts";
import { ukMoment } from "./rules/clock.ts";
import { type Offer, type Status, statusAt } from "./rules/schedule.ts";
import { useFirm, useRates, useScreen } from "./screen.ts";

const RECHECK_MS = 10_000;

function everySoOften(recheck: () => void): () => void {
  const timer = setInterval(recheck, RECHECK_MS);
  return () => clearInterval(timer);
}

const thisMinute = (): number => Math.floor(Date.now() / 60_000) * 60_000;

/** The device's time, once the page has hydrated and unless the server's clock is set. */
function useDeviceTime(): number | null {
  const time = useSyncExternalStore<number | null>(everySoOften, thisMinute, () => null);
  return useScreen().site.isClockSet ? null : time;
}

/** The time that the page was rendered for, which an export cannot know, and after hydration the device's. */
export function useNow(): Moment | null {
  const [time, { now }] = [useDeviceTime(), useScreen().site];
  return time ? ukMoment(time) : now;
}

/** Whether this is an export that lacks a closure or notice which has since been announced. */
export function useIsOutOfDate(): boolean {
  const [now, { currentUntil }] = [useNow(), useScreen().site];
  return Boolean(now && currentUntil && now.date > currentUntil);
}

/** Every call button and price on a page asks, so the last answer is kept. */
let last: (Offer & { time: number | null; status: Status }) | undefined;

export function useStatus(): Status {
  const [time, now, { hours }, rates] = [useDeviceTime(), useNow(), useFirm(), useRates()];
  const [{ pause }, { visitDays, visitTimes }] = [hours, useScreen().page];
  if (useIsOutOfDate()) return {};
  // Hours come with the one moment that they were rendered for.
  if (last?.hours !== hours || last.time !== time || last.rates !== rates || last.visitDays !== visitDays) {
    const offer = { hours, rates, visitDays, visitTimes };
    last = {
      ...offer,
      time,
      status: statusAt(now, offer, pause && (time ?? 0) < pause.time ? pause.until : undefined),
    };
  }
  return last.status;
}
