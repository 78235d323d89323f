// Ranked search, the same in V8 and in browsers. It is a plain scan: the specification's substring matches need one
// anyway, and MiniSearch would take the scripts past their budget.

import { fold, plainWords } from "./text.ts";

const FILLER = new Set(
  "a an and are at be can do does for how i if in is it me my of on or should that the this to what when which why will with you your".split(
    " ",
  ),
);

/** An item's text in parts, from the one that counts most. */
export type Parts = [title: string[], labels: string[], summary: string[], body: string[]];
const WEIGHTS = [200, 30, 6, 1];

/** Each word has a space either side, and `BS3621` is two words. */
function spaced(text: string): string {
  return ` ${plainWords(text).replace(/([a-z]{2})(\d)/g, "$1 $2")} `;
}

/** `batteries`, `changed` and `locks` give `batter`, `chang` and `lock`. */
function stem(word: string): string {
  return word.replace(/^(.{3,}?)(ies|ing|es|ed|e|y|s)$/, "$1");
}

/** Gives a function that finds items, best first: those that hold the text as typed, or all of its words. */
export function searcher<Item>(partsOf: (item: Item) => Parts): (items: Item[], search: string) => Item[] {
  const prepared = new WeakMap<Item[], { item: Item; asTyped: string; words: string[] }[]>();
  return (items, search) => {
    const phrase = fold(search.trim());
    if (!phrase) return items;
    const entries =
      prepared.get(items) ??
      items.map((item) => {
        const texts = partsOf(item).map((part) => part.join("\n"));
        return { item, asTyped: fold(texts.join("\n")), words: texts.map(spaced) };
      });
    prepared.set(items, entries);

    const typed = spaced(search).split(" ").filter(Boolean);
    const terms = typed.filter((word) => !FILLER.has(word)).map(termFor);
    const ranked = entries.flatMap(({ item, asTyped, words }) => {
      const scores = terms.map((term) => words.reduce((sum, part, at) => sum + term(part) * (WEIGHTS[at] ?? 0), 0));
      const hasPhrase = asTyped.includes(phrase);
      if (!hasPhrase && (terms.length === 0 || scores.includes(0))) return [];
      return { item, score: scores.reduce((sum, score) => sum + score, 0) * (hasPhrase ? 1.5 : 1) };
    });
    return ranked.sort((a, b) => b.score - a.score).map(({ item }) => item);
  };
}

/** How well some text matches one word: whole in any form and often, or only as the start of a longer one. */
function termFor(word: string): (text: string) => number {
  const whole = new RegExp(` ${stem(word)}(?:ies|ing|es|ed|e|y|s)?(?= )`, "g");
  return (text) => {
    const count = text.match(whole)?.length;
    return count ? 2 - 1 / count : Number(word.length > 2 && text.includes(` ${word}`)) / 2;
  };
}
