/** Counts characters rather than UTF-16 units, so that an emoji is never cut in half. */
const FIRST_60_OF_MORE = /^.{60}(?=.)/su;
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** Phones type curly apostrophes, so they match straight ones. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[‘’]/g, "'");
}

/** A test for whether any field holds the search text. An empty search matches everything. */
export function containing(search: string): (fields: string[]) => boolean {
  const wanted = fold(search.trim());
  return (fields) => wanted === "" || fields.some((field) => fold(field).includes(wanted));
}

/** Text with a price or an arrival time is left whole, as part of one is a different promise. */
export function excerpt(text: string): string {
  const kept = FIRST_60_OF_MORE.exec(text)?.[0];
  return kept && !/£|\d minutes/.test(text) ? `${kept.trimEnd()}…` : text;
}

/** Without `Intl` or `Date`, whose answers depend on the device and would upset hydration. */
export function longDate(iso: string): string {
  return `${Number(iso.slice(8))} ${MONTHS[Number(iso.slice(5, 7)) - 1]} ${iso.slice(0, 4)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Lower-case words with one space between them, and no accents or punctuation: `Tŷ-du` gives `ty du`. */
export function plainWords(text: string): string {
  const bare = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f'‘’]/g, "");
  return bare.replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g, " ").trim();
}
