// What a form needs to know about a schema and its value. Nothing here names a particular field.

import type { Choice, Fields, Json } from "../generated.ts";
import { getAt, isFields, type Path } from "../paths.ts";
import { type Schema, schemaAt } from "../schema.ts";

export const asFields = (value: Json | undefined): Fields => (isFields(value) ? value : {});

export const asList = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];

export const asText = (value: Json | undefined): string => (typeof value === "object" ? "" : String(value ?? ""));

export const isWithin = (path: Path, parent: Path): boolean => parent.every((step, depth) => path[depth] === step);

export const isRequired = (parent: Schema | undefined, key: string | number | undefined): boolean =>
  typeof key !== "string" || Boolean(parent?.required?.includes(key));

export const fixedChoices = (schema: Schema | undefined): Choice[] | undefined =>
  schema?.oneOf?.map((choice) => ({ value: String(choice.const), label: choice.title ?? String(choice.const) }));

/** A list of fixed choices is one set of tick boxes, and so is not a list of controls. */
export const isList = (schema: Schema): boolean => schema.type === "array" && !schema.items?.oneOf;

export const isGroup = (schema: Schema | undefined): boolean => schema?.properties !== undefined;

export const shownProperties = (schema: Schema): [string, Schema][] =>
  Object.entries(schema.properties ?? {}).filter(([, part]) => !part["x-hidden"] && part["x-widget"] !== "id");

/** Whether it is made of groups of the catalogue's phrases. */
export const isPhrasebook = (schema: Schema): boolean =>
  shownProperties(schema).some(([, group]) => shownProperties(group).some(([, part]) => part["x-phrase"]));

/** As much of `path` as leads to something that the form draws. */
export function nearestDrawn(schema: Schema, value: Json | undefined, path: Path): Path {
  const [step, ...rest] = path;
  if (typeof step === "number" && isList(schema) && schema.items && step < asList(value).length) {
    return [step, ...nearestDrawn(schema.items, asList(value)[step], rest)];
  }
  const part = shownProperties(schema).find(([key]) => key === step)?.[1];
  return part && typeof step === "string" ? [step, ...nearestDrawn(part, asFields(value)[step], rest)] : [];
}

/** What to remove along with `path`: an optional section goes with its last field. */
export function emptiedBy(schema: Schema, value: Json | undefined, path: Path): Path {
  const parent = path.slice(0, -1);
  const isLast = Object.keys(asFields(getAt(value, parent))).every((key) => key === path.at(-1));
  const canGo = typeof path.at(-1) === "string" && !isRequired(schemaAt(schema, parent.slice(0, -1)), parent.at(-1));
  return isLast && canGo ? emptiedBy(schema, value, parent) : path;
}

/** A new item, holding only what it cannot be without. */
export function blank(schema: Schema, today: string): Json {
  if (schema["x-widget"] === "date") return today;
  if (schema.type === "array") return [];
  if (schema.type === "boolean") return false;
  if (!isGroup(schema)) return "";
  const needed = shownProperties(schema).filter(([key]) => isRequired(schema, key));
  return Object.fromEntries(needed.map(([key, part]) => [key, blank(part, today)]));
}

export const idKeys = (schema: Schema): string[] =>
  Object.entries(schema.properties ?? {}).flatMap(([key, part]) => (part["x-widget"] === "id" ? [key] : []));

export const slugOf = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** The field that an item is known by: the first words that it must have. */
export function nameKey(schema: Schema): string {
  const isName = (part: Schema): boolean => part["x-widget"] === "plain" || part["x-widget"] === "line";
  return shownProperties(schema).find(([key, part]) => isName(part) && isRequired(schema, key))?.[0] ?? "";
}

/** Gives `item` ids made from its name, which none of `others` has. */
export function withIds(schema: Schema, item: Json, others: Json[]): Json {
  const keys = idKeys(schema);
  if (keys.length === 0) return item;
  const stem = slugOf(asText(asFields(item)[nameKey(schema)])) || slugOf(schema.title ?? "") || "item";
  const taken = new Set(others.flatMap((other) => keys.map((key) => asFields(other)[key])));
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return { ...asFields(item), ...Object.fromEntries(keys.map((key) => [key, id])) };
}

/** An item that is a page has a field for the end of its address. While that is empty, its name is used. */
export const slugKey = (schema: Schema): string | undefined =>
  Object.entries(schema.properties ?? {}).find(([, part]) => part["x-widget"] === "slug")?.[0];

export function slugIn(schema: Schema, item: Json | undefined): string {
  const text = (key = ""): string => slugOf(asText(asFields(item)[key]));
  return text(slugKey(schema)) || text(nameKey(schema));
}

/** `item`, at the address that it had `before`. */
export function keepingAddress(schema: Schema, item: Json, before: Json | undefined): Json {
  const [key, slug] = [slugKey(schema), slugIn(schema, before)];
  return key && slug !== slugIn(schema, item) ? { ...asFields(item), [key]: slug } : item;
}

/** A title for the middle of a sentence. An abbreviation keeps its capitals. */
export const inSentence = (title: string): string =>
  title.replace(/^\p{Lu}(?=\p{Ll}| )/u, (first) => first.toLowerCase());
