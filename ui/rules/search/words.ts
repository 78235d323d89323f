// Turns text into the terms that are indexed and searched for.

import { stemmer } from "stemmer";
import { plainWords } from "../text.ts";
import EQUIVALENTS from "./equivalents.json" with { type: "json" };

/** Left out even of phrases, so that "locked myself out" is "locked out". */
const UNSAID = new Set(
  "a an the my our your his her their its me us myself ourselves yourself himself herself themselves".split(" "),
);

/** These say nothing of the subject, unless they are part of a phrase. */
const FILLER = new Set(
  `about after again all also am and any anyone anything are as at be because been before being best but by can cannot
  cant could did didnt do does doesnt doing dont down else even ever for from get gets getting go goes going good got
  had has have having he hello help here hi him how i if im in into is isnt it ive just know like many may might more
  much must near need needed needs no not now of off ok okay on only onto or out over please really she should so some someone something still
  such tell than thanks that thats them then there these they thing things this those to too up use very want was way
  we were what whats when where whether which while who whos why will with without wont would yes you`.split(/\s+/),
);

/** A phrase that ends in one means something else than its verb: "locked out" is not about locks. */
const PARTICLES = new Set(["in", "into", "out", "off"]);

export const isFiller = (word: string): boolean => UNSAID.has(word) || FILLER.has(word);

/** `BS3621` is two words, and "I'd" is not "ID". */
export function wordsOf(text: string): string[] {
  return plainWords(text.replace(/\bi['’]d\b/gi, "i"))
    .replace(/([a-z]{2})(\d)/g, "$1 $2")
    .split(" ")
    .filter((word) => word !== "" && !UNSAID.has(word));
}

/** A word or phrase of the equivalents, and the term that stands for its whole group. */
interface Phrase {
  stems: string[];
  group: string;
}

/** By first stem, and then the longest first. */
const PHRASES = new Map<string, Phrase[]>();
for (const [at, group] of EQUIVALENTS.entries()) {
  for (const phrase of group.split(", ")) {
    const stems = wordsOf(phrase).map(stemmer);
    const [first = ""] = stems;
    const others = PHRASES.get(first) ?? [];
    PHRASES.set(
      first,
      [...others, { stems, group: `=${at}` }].sort((a, b) => b.stems.length - a.stems.length),
    );
  }
}

export const isGroup = (term: string): boolean => term.startsWith("=");

export const TRADE_WORDS = new Set(wordsOf(EQUIVALENTS.join(" ")));

/** A word that carries meaning, or a phrase. Its own stems match it, and so does anything in its group. */
export interface Idea {
  stems: string[];
  group?: string;
}

export function ideasOf(words: string[], stem = stemmer): Idea[] {
  const stems = words.map((word) => stem(word));
  const ideas: Idea[] = [];
  for (let at = 0; at < words.length; ) {
    const phrase = PHRASES.get(stems[at] ?? "")?.find((known) => known.stems.every((s, n) => s === stems[at + n]));
    const own: string[] = [];
    for (const end = at + (phrase?.stems.length ?? 1); at < end; at++) {
      if (!FILLER.has(words[at] ?? "")) own.push(stems[at] ?? "");
    }
    if (phrase) ideas.push({ stems: PARTICLES.has(words[at - 1] ?? "") ? [] : own, group: phrase.group });
    else if (own.length > 0) ideas.push({ stems: own });
  }
  return ideas;
}

export function termsOf(ideas: Idea[]): string[] {
  const terms: string[] = [];
  for (const { stems, group } of ideas) {
    terms.push(...stems);
    if (group) terms.push(group);
  }
  return terms;
}
