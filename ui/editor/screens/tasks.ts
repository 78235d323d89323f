// The go-live problems, as things to do.

import type { Overview, Problem } from "../generated.ts";

export interface Task {
  /** The same when other items of its list come and go. */
  key: string;
  group: string;
  label: string;
  /** Absent once it is done. */
  problem?: Problem;
}

export function titleOf(file: string, { entries }: Overview): string {
  return entries.find((entry) => entry.file === file)?.title ?? "Your site";
}

/** The firm's own details come first. One field of every item in a list, such as its photos, is one task. */
export function tasksOf(problems: Problem[], overview: Overview): Task[] {
  const isSettings = ({ file }: Problem): number => Number(file === "site.toml");
  const alike = new Map<string, [Problem, ...Problem[]]>();
  for (const problem of [...problems].sort((one, other) => isSettings(other) - isSettings(one))) {
    const key = `${problem.file} ${problem.field.replace(/\[\d+\]/g, "") || problem.message}`;
    alike.set(key, [...(alike.get(key) ?? []), problem]);
  }
  return Array.from(alike, ([key, [first, ...others]]) => {
    const steps = first.place.split(", ");
    const shared = steps.findIndex((step, at) => others.some(({ place }) => place.split(", ")[at] !== step));
    const place = steps.slice(0, shared < 0 ? undefined : shared);
    const group = (isSettings(first) && place.length > 1 && place[0]) || titleOf(first.file, overview);
    const label = place.filter((step) => step !== group).join(", ") || group;
    const message = others.length ? `${first.message} Then ${others.length} more.` : first.message;
    return { key, group, label, problem: { ...first, message } };
  });
}
