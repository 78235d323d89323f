// Which of the firm's words and facts travel with a page.

import type { Local } from "../generated.ts";
import type { PageFacts } from "../page.ts";
import { type Names, type Say, sayer, type Words } from "../rules/words.ts";
import type { Catalogue } from "./catalogue.ts";

/** The groups that the layout uses, and so every page has. */
export const SHARED_GROUPS = ["everywhere", "hours", "emergency", "prices"];

const picked = new WeakMap<Words, Record<string, Words>>();

/** Each answer is kept, as every page of a route asks for the same. */
export function wordsIn(words: Words, groups: string[]): Words {
  const known = picked.get(words) ?? {};
  picked.set(words, known);
  known[groups.join()] ??= Object.fromEntries(
    Object.entries(words).filter(([key]) => groups.includes(key.slice(0, key.indexOf(".")))),
  );
  return known[groups.join()] ?? {};
}

export function wordsFor({ wording }: Catalogue, local?: Local, names?: Names): Say {
  return sayer(wording.words, local?.words, names);
}

/** What a browser needs of a town's or service's own facts. */
export function pageFacts({ words, rates, visitDays, visitTimes, tagline }: Local, groups: string[]): PageFacts {
  return { words: words && wordsIn(words, [...SHARED_GROUPS, ...groups]), rates, visitDays, visitTimes, tagline };
}
