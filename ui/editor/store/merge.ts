// Joining two sets of edits to one document.

import type { Fields, Json } from "../generated.ts";
import { isFields, type Path } from "../paths.ts";

type Value = Json | undefined;

export function namesIn(...all: Value[]): string[] {
  return [...new Set(all.filter(isFields).flatMap(Object.keys))];
}

/** Equal once stored: the server keeps a typed "80" as 80, ends a text with a line break, and fills blank cells. */
export function isSame(one: Value, other: Value): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  }
  if (isFields(one) && isFields(other)) return namesIn(one, other).every((name) => isSame(one[name], other[name]));
  if (typeof one === "object" || typeof other === "object") return false;
  const [left, right] = [one, other].map((value) => String(value ?? "").trimEnd());
  const hasNumber = typeof one === "number" || typeof other === "number";
  return left === right || (hasNumber && Boolean(left && right) && Number(left) === Number(right));
}

/** Whether each item of `base` is still at its place, edited or not. */
function keepsPlaces(base: Json[], items: Json[]): boolean {
  const hasMoved = (item: Json, at: number): boolean =>
    !isSame(item, base[at]) && base.some((earlier) => isSame(item, earlier));
  return items.length >= base.length && !items.some(hasMoved);
}

/** Where both sides changed one field differently, `value` has mine and `clashes` has its path. */
export function merge(base: Fields, mine: Fields, theirs: Fields): { value: Fields; clashes: Path[] } {
  const clashes: Path[] = [];

  function joinFields(base: Fields, mine: Fields, theirs: Fields, path: Path): Fields {
    const joined = namesIn(mine, theirs).map((name): [string, Value] => [
      name,
      join(base[name], mine[name], theirs[name], [...path, name]),
    ]);
    return Object.fromEntries(joined.filter(([, value]) => value !== undefined));
  }

  function join(base: Value, mine: Value, theirs: Value, path: Path): Value {
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    if (isSame(mine, base)) return theirs;
    if (isFields(mine) && isFields(theirs)) return joinFields(isFields(base) ? base : {}, mine, theirs, path);
    const items = Array.isArray(base) ? base : [];
    if (Array.isArray(mine) && Array.isArray(theirs) && keepsPlaces(items, mine) && keepsPlaces(items, theirs)) {
      const added = theirs.slice(items.length);
      return [
        ...items.map((item, at) => join(item, mine[at], theirs[at], [...path, at]) ?? item),
        ...added,
        ...mine.slice(items.length).filter((item) => !added.some((other) => isSame(item, other))),
      ];
    }
    clashes.push(path);
    return mine;
  }

  return { value: joinFields(base, mine, theirs, []), clashes };
}
