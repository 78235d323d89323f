// The facts that a text can use: the firm's, and any that its own page fills in.

import { createContext, useContext } from "react";
import type { Fact } from "../generated.ts";
import { useOverview } from "../store/index.ts";

/** What each stands for. It has no one value to show. */
const FILLED_IN: Record<string, string> = {
  amount: "The amount",
  branch: "The branch’s name",
  city: "The town’s name",
  place: "The place’s name",
  places: "The places’ names",
  response_time: "Time to arrive",
  search: "What was searched for",
  service: "The service’s name",
  tag: "The tag",
  time: "Closing time",
  travel_charge: "The town’s travel charge",
  visit_dates: "The town’s dates",
  visit_days: "The town’s days",
  when: "Day and time",
};

export const labelOf = (name: string): string => FILLED_IN[name] ?? name.replace(/[._]/g, " ");

/** The names of those that the page fills in. */
export const PageFacts = createContext<string[]>([]);

export function useFacts(): Fact[] {
  const { facts } = useOverview();
  const own = useContext(PageFacts).filter((name) => !facts.some((fact) => fact.name === name));
  return [...own.map((name) => ({ name, label: labelOf(name), value: "" })), ...facts];
}

/** `text` as the owner should read it, with no placeholder's braces. */
export function withFacts(text: string, facts: Fact[]): string {
  const shown = (name: string): string => facts.find((fact) => fact.name === name)?.value ?? `[${labelOf(name)}]`;
  return text.replace(/\{\{\s*([\w.-]+)\s*\}\}/g, (_, name: string) => shown(name));
}
