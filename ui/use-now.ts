import { useSyncExternalStore } from "react";
import type { Moment } from "./generated.ts";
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
  const { now } = useScreen().site;
  const time = useSyncExternalStore<number | null>(everySoOften, thisMinute, () => null);
  return time === null ? now : ukMoment(time);
}

export function useStatus(): Status {
  return statusAt(useNow(), useFirm());
}
