// The site's towns and services, as a job's form offers them.

import type { Choice, Entry, Overview } from "../../generated.ts";

export const slugAt = (address: string): string => address.slice(address.lastIndexOf("/") + 1);

export const townsIn = ({ entries }: Overview): Entry[] => entries.filter(({ kind }) => kind === "city");

/** Each by its file. */
export const townChoices = (towns: Entry[]): Choice[] =>
  towns
    .map(({ file, title, isHidden }) => ({ value: file, label: isHidden ? `${title} (hidden)` : title }))
    .sort((one, other) => one.label.localeCompare(other.label));
