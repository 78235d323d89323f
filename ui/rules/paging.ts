import { type Query, wholeNumber } from "./query.ts";

const MOST_NUMBERS = 5;

/** One page of a list. */
export interface Paged<Item> {
  items: Item[];
  /** How many come before them, and how many there are in all. */
  skipped: number;
  total: number;
  /** The page that was asked for, or the last if there are fewer. */
  number: number;
  pageCount: number;
}

/** With a `total` beyond its length, the list repeats. */
export function pageOf<Item>(all: Item[], query: Query, size: number, total = all.length): Paged<Item> {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const number = Math.min(pageAskedFor(query), pageCount);
  const skipped = (number - 1) * size;
  const items = Array.from(
    { length: Math.min(size, total - skipped) },
    (_, at) => all[(skipped + at) % all.length] as Item,
  );
  return { items, skipped, total, number, pageCount };
}

export function pageAskedFor(query: Query): number {
  return wholeNumber(query.page) ?? 1;
}

/** The first page has no number in its address. */
export function pageQuery(number: number): Query {
  return number > 1 ? { page: String(number) } : {};
}

export function pageQueries(count: number): Query[] {
  return Array.from({ length: count }, (_, at) => pageQuery(at + 1));
}

/** The first page, the last, and those around the current one: five numbers at most. */
export function pageNumbers(current: number, count: number): number[] {
  if (count <= MOST_NUMBERS) return Array.from({ length: count }, (_, at) => at + 1);
  const middle = Math.min(Math.max(current, 3), count - 2);
  return [1, middle - 1, middle, middle + 1, count];
}
