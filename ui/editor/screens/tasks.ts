// The go-live problems, as things to do.

import { type Overview, type Problem, SETTINGS } from "../generated.ts";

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
  const isSettings = ({ file }: Problem): number => Number(file === SETTINGS);
  const alike = new Map<string, [Problem, ...Problem[]]>();
  for (const problem of [...problems].sort((one, other) => isSettings(other) - isSettings(one))) {
    const key = `${problem.file} ${problem.field.replace(/\[\d+\]/g, "")}`;
    alike.set(key, [...(alike.get(key) ?? []), problem]);
  }
  return Array.from(alike, ([key, [first, ...others]]) => {
    const parting = first.trail.findIndex((step, at) => others.some(({ trail }) => trail[at] !== step));
    const shared = first.trail.slice(0, parting < 0 ? undefined : parting);
    // A trail starts with its document's title, or in the settings with its section.
    const hasGroup = isSettings(first) ? shared.length > 1 : overview.entries.some(({ file }) => file === first.file);
    const group = (hasGroup && shared.shift()) || titleOf(first.file, overview);
    const label = shared.join(", ") || group;
    const message = others.length ? `${first.message} Then ${others.length} more.` : first.message;
    return { key, group, label, problem: { ...first, message } };
  });
}
