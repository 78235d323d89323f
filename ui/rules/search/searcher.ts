// Ranked search over a list. docs/search.md gives the rules.

import MiniSearch from "minisearch";
import { fold } from "../text.ts";
import { Vocabulary } from "./vocabulary.ts";
import { type Idea, ideasOf, isFiller, isGroup, termsOf, wordsOf } from "./words.ts";

interface Fields {
  title?: string;
  /** Labels and summaries. */
  about: string;
  body: string;
}

/** How many times a word counts, against once in the body. */
const WEIGHT = { title: 6, about: 2 };
/** A high `k` lets an article that keeps to a subject beat one that mentions it. */
const BM25 = { k: 8, b: 0.5, d: 0 };
const GROUP_BOOST = 1.5;
const AS_TYPED_BOOST = 2;
/** An item with only some of the words is listed if it scores this share of the best, and is near the top. */
const SHARE_OF_BEST = 0.3;
const NEAR_TOP = { places: 10, share: 1 / 3 };
/** Below this share of known words, a search is about something else. A guessed word counts as half. */
const SHARE_KNOWN = 1 / 3;
/** These keep the largest site's search well inside a render's time and heap. */
const MOST = { items: 5000, characters: 1_500_000, ideas: 16 };

interface Index {
  ranking: MiniSearch;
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
  const terms = (text: string): string => `${termsOf(ideasOf(wordsOf(text), vocabulary.learn)).join(" ")} `;
  const ranking = new MiniSearch({
    // With several fields, MiniSearch would judge a word's rarity in each, and take "lock" in a title for rare.
    fields: ["terms"],
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
    searchOptions: { bm25: BM25, boostTerm: (term) => (isGroup(term) ? GROUP_BOOST : 1) },
  });
  const indexed = items.slice(0, MOST.items);
  const longest = longestIndexed(indexed.map(({ body }) => body.length));
  for (const [id, { title = "", about, body }] of indexed.entries()) {
    const opening = body.length > longest ? body.slice(0, body.lastIndexOf(" ", longest) + 1) : body;
    ranking.add({ id, terms: terms(title).repeat(WEIGHT.title) + terms(about).repeat(WEIGHT.about) + terms(opening) });
  }
  return { ranking, vocabulary, folded: items.map((fields) => fold(Object.values(fields).join("\n"))) };
}

/** How much of each body fits in the index, when the short ones leave their share to the long. */
function longestIndexed(lengths: number[]): number {
  let room = MOST.characters;
  for (const [at, length] of lengths.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (lengths.length - at));
    if (length > share) return share;
    room -= length;
  }
  return MOST.characters;
}

function find({ ranking, vocabulary, folded }: Index, asTyped: string): number[] {
  const typed = wordsOf(asTyped);
  const ideas = understood(typed, vocabulary);
  const results = ranking.search([...new Set(termsOf(ideas))].join(" "));
  const best = results[0]?.score ?? 0;
  const places = Math.max(NEAR_TOP.places, folded.length * NEAR_TOP.share);
  // Nearly every article holds the words of "how do I lock my door", so a question lists only the best.
  const isQuestion = ideas.length > 1 && typed.some(isFiller);

  const scores = new Map<number, number>();
  // Where the index lacks them, several words as typed are a sure match, and part of one word a doubtful one.
  for (const [id, text] of folded.entries())
    if (text.includes(asTyped)) scores.set(id, ideas.length > 1 ? best * AS_TYPED_BOOST : 0);
  for (const [place, { id, score, queryTerms }] of results.entries()) {
    const isAsTyped = scores.has(id);
    const isNearBest = score >= best * SHARE_OF_BEST && place < places;
    if (!(isAsTyped || isNearBest || (!isQuestion && ideas.every((idea) => holds(queryTerms, idea))))) continue;
    // MiniSearch multiplies by the number of terms that match. That suits the cut, but would put many common words
    // before one telling one. The rounding is for engines that differ in a logarithm's last digit.
    scores.set(id, Math.fround((score / queryTerms.length) * (isAsTyped ? AS_TYPED_BOOST : 1)));
  }
  return [...scores].sort(([a, aScore], [b, bScore]) => bScore - aScore || a - b).map(([id]) => id);
}

function holds(terms: string[], { stems, group }: Idea): boolean {
  return group ? terms.includes(group) : stems.every((stem) => terms.includes(stem));
}

/** The ideas in a search, with its slips mended. Nonsense has none. */
function understood(typed: string[], vocabulary: Vocabulary): Idea[] {
  let doubts = 0;
  const words = typed.flatMap((word, at) => {
    if (vocabulary.knows(word)) return word;
    const guess = vocabulary.guess(word, at === typed.length - 1);
    doubts += guess.length > 0 ? 0.5 : 1;
    return guess.length > 0 ? guess : word;
  });
  const ideas = ideasOf(words);
  return 1 - doubts / ideas.length >= SHARE_KNOWN ? ideas.slice(0, MOST.ideas) : [];
}
