// The words that a list uses, for mending those that a visitor types. A slip is mended before anything else is done
// with it, so that "burgaled" still reaches "break-in".

import SearchableMap from "minisearch/SearchableMap";
import { stemmer } from "stemmer";
import { isFiller, TRADE_WORDS } from "./words.ts";

/** The fewest letters for each kind of guess. Shorter words are too like each other. */
const LETTERS = { part: 3, oneSlip: 5, twoSlips: 7 };

export class Vocabulary {
  private readonly words = new Map<string, { stem: string; uses: number }>();
  private readonly stems = new Set<string>();
  private readonly spellings = new SearchableMap<null>();

  /** Gives the word's stem, which is worked out once. */
  readonly learn = (word: string): string => {
    let known = this.words.get(word);
    if (!known) {
      known = { stem: stemmer(word), uses: 0 };
      this.words.set(word, known);
      this.stems.add(known.stem);
      if (!/\d/.test(word)) this.spellings.set(word, null);
    }
    known.uses++;
    return known.stem;
  };

  constructor() {
    for (const word of TRADE_WORDS) this.learn(word);
  }

  knows(word: string): boolean {
    return isFiller(word) || this.stems.has(stemmer(word));
  }

  /** What an unknown word most likely stands for, if anything. The last word may be half typed. */
  guess(word: string, isLast: boolean): string[] {
    if (word.length < LETTERS.part || /\d/.test(word)) return [];
    const meant =
      (isLast ? this.commonest([...this.spellings.atPrefix(word).keys()]) : undefined) ??
      swaps(word).find((swapped) => this.knows(swapped)) ??
      this.commonest(this.near(word, 1)) ??
      this.halves(word) ??
      (word.length >= LETTERS.twoSlips ? this.commonest(this.near(word, 2)) : undefined);
    return meant?.split(" ") ?? [];
  }

  /** People seldom get the first letter wrong. A short word may only have lost a letter. */
  private near(word: string, slips: number): string[] {
    return [...this.spellings.fuzzyGet(word, slips).keys()].filter(
      (other) => other[0] === word[0] && (word.length >= LETTERS.oneSlip || other.length > word.length),
    );
  }

  /** Two words typed as one, of which one is the trade's. */
  private halves(word: string): string | undefined {
    for (let cut = LETTERS.part; cut <= word.length - LETTERS.part; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      const isOurs = halves.some((half) => TRADE_WORDS.has(half) && !isFiller(half));
      if (isOurs && halves.every((half) => this.words.has(half))) return halves.join(" ");
    }
  }

  private commonest(words: string[]): string | undefined {
    const uses = (word: string): number => this.words.get(word)?.uses ?? 0;
    return words.filter((word) => uses(word) > 0).sort((a, b) => uses(b) - uses(a))[0];
  }
}

/** Each pair of neighbouring letters changed round. That is one slip, though edit distance counts two. */
function swaps(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, at) => {
    return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  });
}
