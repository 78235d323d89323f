// An owner's replacements for the catalogue's phrases. Each names its phrase, and would be markup if it were let.

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";

const catalogue = parse(readFileSync(new URL("../../../src/content/words/catalogue.toml", import.meta.url), "utf8"));

export const PHRASES = catalogue.group.flatMap(({ name: group, phrase }) =>
  phrase.map(({ name, given = [] }) => ({ group, name, given, key: `${group}.${name}` })),
);

export const HOSTILE = `</script></title>"><i data-own>&amp; $& *x*`;

export const mark = (key) => `‹${key}›`;

export function ownWords(phrases) {
  const words = {};
  for (const { group, name, given, key } of phrases) {
    words[group] ??= {};
    words[group][name] = [mark(key) + HOSTILE, ...given.map((name) => `{{${name}}}`)].join(" ");
  }
  return words;
}
