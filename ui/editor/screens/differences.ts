// What differs between two versions of a document, in the owner's words.

import { longDate } from "../../rules/text.ts";
import type { Json, Overview } from "../generated.ts";
import { getAt, isFields } from "../paths.ts";
import { type Schema, schemaAt } from "../schema.ts";

type Value = Json | undefined;
export type Names = Pick<Overview, "facts" | "choices">;

export interface Difference {
  /** Such as "Prices, Lock change, Price". */
  place: string;
  before: string;
  after: string;
}

/** The fields that an item of a list is known by, best first. */
const NAMING = ["label", "name", "title", "question", "reason", "heading", "source"];
/** How many unchanged words are shown on each side of a change. */
const CONTEXT_WORDS = 8;

function namesIn(...all: Value[]): string[] {
  return [...new Set(all.filter(isFields).flatMap(Object.keys))];
}

/** Equal to a reader: a typed "80" is 80, and a blank is nothing. */
function isSame(one: Value, other: Value): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  }
  if (isFields(one) && isFields(other)) return namesIn(one, other).every((name) => isSame(one[name], other[name]));
  if (typeof one === "object" || typeof other === "object") return false;
  return String(one ?? "").trimEnd() === String(other ?? "").trimEnd();
}

/** A section with no heading is known by its kind. */
function nameOf(item: Value, schema: Schema | undefined): string | undefined {
  const kind = schemaAt(schema, ["kind"])?.oneOf?.find((choice) => choice.const === getAt(item, ["kind"]));
  return NAMING.map((name) => getAt(item, [name])).find((name) => typeof name === "string") ?? kind?.title;
}

function spaced(name: string): string {
  return name.replace(/[_.:-]+/g, " ").replace(/^./, (first) => first.toUpperCase());
}

function withFactsNamed(text: string, { facts }: Names): string {
  const label = (name: string): string => facts.find((fact) => fact.name === name)?.label ?? spaced(name);
  return text.replace(/\{\{\s*(.*?)\s*\}\}/g, (_, name: string) => `[${label(name)}]`);
}

export function withoutMarks(markdown: string): string {
  return markdown
    .replace(/<!--[\s\S]*?-->/g, "")
    .replace(/!\[(.*?)\]\(.*?\)/g, "(Picture: $1)")
    .replace(/\[(.*?)\]\((.*?)\)/g, "$1 (link to $2)")
    .replace(/^(#+|>) +/gm, "")
    .replace(/^( *)[-*+] +/gm, "$1• ")
    .replace(/(\*{1,3})(\S.*?)\1/g, "$2")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
}

export function describe(value: Value, schema: Schema | undefined, names: Names): string {
  if (value === undefined || value === null || value === "") return "";
  if (Array.isArray(value)) {
    return value.map((item) => describe(item, schema?.items, names)).join(value.some(isFields) ? "\n\n" : ", ");
  }
  if (isFields(value)) {
    const line = (name: string): string[] => {
      const inner = schemaAt(schema, [name]);
      const text = inner?.["x-widget"] === "id" ? "" : describe(value[name], inner, names);
      return text ? [`${inner?.title ?? spaced(name)}: ${text}`] : [];
    };
    return inOrder(schema, value).flatMap(line).join("\n");
  }
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const text = String(value).trim();
  const chosen =
    schema?.oneOf?.find((choice) => choice.const === value)?.title ??
    names.choices[schema?.["x-choices"] ?? ""]?.find((choice) => choice.value === text)?.label;
  if (chosen) return chosen;
  if (schema?.["x-widget"] === "money" && /^[\d.]+$/.test(text)) return `£${text.replace(/\.\d$/, "$&0")}`;
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return longDate(text);
  return withFactsNamed(schema?.["x-widget"] === "markdown" ? withoutMarks(text) : text, names);
}

function inOrder(schema: Schema | undefined, ...values: Value[]): string[] {
  return [...new Set([...Object.keys(schema?.properties ?? {}), ...namesIn(...values)])];
}

function stepName(step: string | number, schema: Schema | undefined, value: Value): string {
  if (typeof step === "string") return schema?.title ?? spaced(step);
  return nameOf(value, schema) ?? `${schema?.title ?? "Item"} ${step + 1}`;
}

function joined(steps: string[], names: Names): string {
  return withFactsNamed([...new Set(steps)].join(", "), names);
}

/** The items that are in only one of two lists, each beside the one that took its place, if any did. */
function unmatched<T extends Json>(before: T[], after: T[], schema?: Schema): [T | undefined, T | undefined][] {
  const added = [...after];
  const removed = before.filter((item) => {
    const at = added.findIndex((other) => isSame(item, other));
    if (at >= 0) added.splice(at, 1);
    return at < 0;
  });
  if (removed.length === added.length) return removed.map((item, at) => [item, added[at]]);
  const pairs = removed.map((item): [T, T | undefined] => {
    const at = added.findIndex((other) => nameOf(other, schema) === nameOf(item, schema));
    return [item, at < 0 ? undefined : added.splice(at, 1)[0]];
  });
  return [...pairs, ...added.map((item): [undefined, T] => [undefined, item])];
}

/** Whether what is in both lists, as often in each, stands in another order. */
function isReordered<T>(before: T[], after: T[]): boolean {
  const surplus = new Map<T, number>();
  for (const item of before) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of after) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  const stays = (item: T): boolean => surplus.get(item) === 0;
  const kept = after.filter(stays);
  return before.filter(stays).some((item, at) => item !== kept[at]);
}

export function differences(before: Value, after: Value, schema: Schema | undefined, names: Names): Difference[] {
  function compare(before: Value, after: Value, schema: Schema | undefined, steps: string[]): Difference[] {
    if (schema?.type === "boolean") {
      // A tick box that is left out still has an answer.
      [before, after] = [before, after].map((value) => value ?? schema.default === true);
    }
    if (isSame(before, after)) return [];
    const place = joined(steps, names);
    const say = (value: Value): string => describe(value, schema, names);

    if ([before, after].some((value) => Array.isArray(value) && value.some(isFields))) {
      const [old, now] = [Array.isArray(before) ? before : [], Array.isArray(after) ? after : []];
      const step = (item: Value, list: Value[]): string => stepName(list.indexOf(item), schema?.items, item);
      const pairs = unmatched(old, now, schema?.items);
      const label = (item: Json): string | undefined =>
        nameOf(item, schema?.items) ?? describe(item, schema?.items, names).split("\n")[0];
      const [from, to] = [old.map(label), now.map(label)];
      const order = {
        place: joined([...steps, "Order"], names),
        before: withFactsNamed(from.join(", "), names),
        after: withFactsNamed(to.join(", "), names),
      };
      if (!pairs.length) return [order];
      const changed = pairs.flatMap(([was, is]) => {
        const inside = [...steps, is === undefined ? step(was, old) : step(is, now)];
        if (was !== undefined && is !== undefined) return compare(was, is, schema?.items, inside);
        const whole = (item: Value): string => describe(item, schema?.items, names);
        return [{ place: joined(inside, names), before: whole(was), after: whole(is) }];
      });
      return isReordered(from, to) ? [...changed, order] : changed;
    }
    if (isFields(before) || isFields(after)) {
      return inOrder(schema, before, after).flatMap((name) => {
        const inner = schemaAt(schema, [name]);
        return compare(getAt(before, [name]), getAt(after, [name]), inner, [
          ...steps,
          stepName(name, inner, undefined),
        ]);
      });
    }
    const [old, now] = [say(before), say(after)];
    if (old === now) return [{ place, before: "", after: "The same words, set out differently" }];
    const paragraphs = old && now ? unmatched(old.split(/\n{2,}/), now.split(/\n{2,}/)) : [];
    if (!paragraphs.length) return [{ place, before: old, after: now }];
    return paragraphs.map(([was = "", is = ""]) => ({ place, before: was, after: is }));
  }
  return compare(before, after, schema, []);
}

export interface Excerpt {
  lead: string;
  changed: string;
  tail: string;
}

/** The words of `text` that `other` lacks, with a few of their neighbours. */
export function excerpt(text: string, other: string): Excerpt {
  const [words, others] = [text.split(/(?=\s)/), other.split(/(?=\s)/)];
  const shortest = Math.min(words.length, others.length);
  let start = 0;
  while (start < shortest && words[start] === others[start]) start++;
  let fromEnd = 0;
  while (fromEnd < shortest - start && words.at(-1 - fromEnd) === others.at(-1 - fromEnd)) fromEnd++;
  const end = words.length - fromEnd;
  return {
    lead: (start > CONTEXT_WORDS ? "…" : "") + words.slice(Math.max(0, start - CONTEXT_WORDS), start).join(""),
    changed: words.slice(start, end).join(""),
    tail: words.slice(end, end + CONTEXT_WORDS).join("") + (fromEnd > CONTEXT_WORDS ? " …" : ""),
  };
}
