// Ranked search over a list. docs/search.md gives the rules.

import MiniSearch from "minisearch";
import { fold } from "../text.ts";
import { Vocabulary } from "./vocabulary.ts";
import { type Idea, ideasOf, TRADE_WORDS, termsOf, wordsOf } from "./words.ts";

const BOOST = { title: 2, labels: 1, summary: 1, body: 1.5 };
type Field = keyof typeof BOOST;
type Fields = Partial<Record<Field, string[]>>;

/** An item with only some of the words is listed if it scores this share of the best. */
const SHARE_OF_BEST = 0.4;
/** Below this share of known words, a search is about something else. A guessed word counts as half. */
const SHARE_KNOWN = 1 / 3;
const AS_TYPED_BOOST = 2;
/** These two keep the largest site's search well inside a render's time and heap. */
const INDEXED_CHARACTERS = 4_000_000;
const MOST_IDEAS = 16;

interface Index {
  ranking: MiniSearch<{ id: number }>;
  vocabulary: Vocabulary;
  /** Each item's whole text, for the specification's substring matches. */
  folded: string[];
}

/** Gives a function that finds items, best first. A list is indexed at its first search, once. */
export function searcher<Item>(fieldsOf: (item: Item) => Fields): (items: Item[], search?: string) => Item[] {
  const indexes = new WeakMap<Item[], Index>();
  return (items, search = "") => {
    const asTyped = fold(search.trim());
    if (!asTyped) return items;
    const index = indexes.get(items) ?? indexOf(items.map(fieldsOf));
    indexes.set(items, index);
    return find(index, asTyped).map((id) => items[id] as Item);
  };
}

function indexOf(items: Fields[]): Index {
  const vocabulary = new Vocabulary();
  for (const word of TRADE_WORDS) vocabulary.learn(word);
  const longest = longestIndexed(items.map(({ body = [] }) => body.reduce((sum, text) => sum + text.length, 0)));
  const ranking = new MiniSearch<{ id: number }>({
    fields: Object.keys(BOOST),
    extractField: ({ id }, field) => (field === "id" ? id : items[id]?.[field as Field]?.join("\n")),
    tokenize: (text, field) =>
      termsOf(ideasOf(wordsOf(field === "body" ? text.slice(0, longest) : text), vocabulary.learn)),
    processTerm: (term) => term,
    searchOptions: { boost: BOOST, tokenize: (term) => [term], bm25: { k: 2, b: 0.5, d: 0 } },
  });
  for (const id of items.keys()) ranking.add({ id });
  return { ranking, vocabulary, folded: items.map((fields) => fold(Object.values(fields).flat().join("\n"))) };
}

/** How much of each body fits in the index, when the short ones leave their share to the long. */
function longestIndexed(lengths: number[]): number | undefined {
  let room = INDEXED_CHARACTERS;
  for (const [at, length] of lengths.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (lengths.length - at));
    if (length > share) return share;
    room -= length;
  }
}

function find({ ranking, vocabulary, folded }: Index, asTyped: string): number[] {
  const ideas = understood(asTyped, vocabulary);
  const results = ranking.search({ queries: [...new Set(termsOf(ideas))] });
  const enough = (results[0]?.score ?? 0) * SHARE_OF_BEST;
  const scores = new Map<number, number>();
  for (const [id, text] of folded.entries()) if (text.includes(asTyped)) scores.set(id, 0);
  for (const { id, score, queryTerms } of results) {
    const boost = scores.has(id) ? AS_TYPED_BOOST : 1;
    // Rounded, since engines may differ in a logarithm's last digit.
    if (boost > 1 || score >= enough || ideas.every((idea) => holds(queryTerms, idea)))
      scores.set(id, Math.fround(score * boost));
  }
  return [...scores].sort(([a, aScore], [b, bScore]) => bScore - aScore || a - b).map(([id]) => id);
}

function holds(terms: string[], { stems, group }: Idea): boolean {
  return group ? terms.includes(group) : stems.every((stem) => terms.includes(stem));
}

/** The ideas in a search, with its slips mended. Nonsense has none. */
function understood(search: string, vocabulary: Vocabulary): Idea[] {
  const typed = wordsOf(search);
  let doubts = 0;
  const words = typed.flatMap((word, at) => {
    if (vocabulary.knows(word)) return word;
    const guess = vocabulary.guess(word, at === typed.length - 1);
    doubts += guess.length > 0 ? 0.5 : 1;
    return guess.length > 0 ? guess : word;
  });
  const ideas = ideasOf(words);
  return 1 - doubts / ideas.length >= SHARE_KNOWN ? ideas.slice(0, MOST_IDEAS) : [];
}
