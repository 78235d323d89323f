const MOST_NUMBERS = 5;

/** The first page, the last, and those around the current one: five numbers at most. */
export function pageNumbers(current: number, count: number): number[] {
  if (count <= MOST_NUMBERS) return Array.from({ length: count }, (_, at) => at + 1);
  const middle = Math.min(Math.max(current, 3), count - 2);
  return [1, middle - 1, middle, middle + 1, count];
}
