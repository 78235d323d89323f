const EXCERPT_LENGTH = 60;
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** Phones type curly apostrophes, so they match straight ones. */
function fold(text: string): string {
  return text.toLowerCase().replace(/[‘’]/g, "'");
}

/** A test for whether any field holds the search text. An empty search matches everything. */
export function containing(search: string): (fields: string[]) => boolean {
  const wanted = fold(search.trim());
  return (fields) => wanted === "" || fields.some((field) => fold(field).includes(wanted));
}

/** Counts characters rather than UTF-16 units, so that an emoji is never cut in half. */
export function excerpt(text: string): string {
  const characters = Array.from(text);
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join("").trimEnd()}…` : text;
}

/** Without `Intl` or `Date`, whose answers depend on the device and would upset hydration. */
export function longDate(iso: string): string {
  const [year, month, day] = iso.split("-").map(Number);
  return `${day} ${MONTHS[(month ?? 1) - 1]} ${year}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
