import { useSyncExternalStore } from "react";
import type { Firm, Moment } from "./generated.ts";
import { ukMoment } from "./rules/clock.ts";
import { type Status, statusAt } from "./rules/schedule.ts";
import { useFirm, useScreen } from "./screen.ts";

const RECHECK_MS = 10_000;

function everySoOften(recheck: () => void): () => void {
  const timer = setInterval(recheck, RECHECK_MS);
  return () => clearInterval(timer);
}

const thisMinute = (): number => Math.floor(Date.now() / 60_000) * 60_000;

/** The time that the page was rendered for, which an export cannot know, and after hydration the device's. */
export function useNow(): Moment | null {
  const { now, isClockSet } = useScreen().site;
  const time = useSyncExternalStore<number | null>(everySoOften, thisMinute, () => null);
  return time === null || isClockSet ? now : ukMoment(time);
}

/** Whether this is an export that lacks a closure or notice which has since been announced. */
export function useIsOutOfDate(): boolean {
  const [now, { currentUntil }] = [useNow(), useScreen().site];
  return Boolean(now && currentUntil && now.date > currentUntil);
}

/** Every call button and price on a page asks, so the last answer is kept. */
let last: { firm: Firm; now: Moment | null; status: Status } | undefined;

export function useStatus(): Status {
  const [now, firm] = [useNow(), useFirm()];
  if (useIsOutOfDate()) return {};
  if (last?.firm !== firm || last.now?.date !== now?.date || last.now?.minute !== now?.minute) {
    last = { firm, now, status: statusAt(now, firm) };
  }
  return last.status;
}
