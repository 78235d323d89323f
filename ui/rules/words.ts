// The headings and sentences that speak for the firm. src/content/words/catalogue.toml has them all.

import type { Phrase, Sentence } from "../generated.ts";

export type Words = Partial<Record<string, Sentence>>;

/** What a page puts into its sentences, such as `place`. */
export type Names = Partial<Record<string, string>>;

/** Gives `""` for a phrase whose facts the firm lacks. */
export type Say = (phrase: Phrase, names?: Names) => string;

/** `own` outranks `shared`. */
export function sayer(shared: Words, own: Words = {}, usualNames: Names = {}): Say {
  return (phrase, names) => {
    const sentence = own[phrase] ?? shared[phrase] ?? "";
    if (typeof sentence === "string") return sentence;
    const parts = sentence.map((part, at) => (at % 2 ? (names?.[part] ?? usualNames[part]) : part));
    return parts.includes(undefined) ? "" : parts.join("");
  };
}

/** A town or suburb. `where` is set if "in" and its name would be wrong, as in "on the Isle of Skye". */
export interface Named {
  name: string;
  where?: string | null;
}

/** How a place stands in sentences. A suburb is followed by the `town` that is given. */
export function placeNames({ name, where }: Named, town?: Named): { place: string; in_place: string } {
  const phrase = (where ?? `in ${name}`) + (town ? `, ${town.name}` : "");
  return { place: phrase.slice(phrase.indexOf(" ") + 1), in_place: phrase };
}

/** Whichever of the sentences can be said, as one run of text. */
export function joined(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
