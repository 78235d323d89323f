import { longDate } from "../../rules/text.ts";
import type { Json, Overview } from "../generated.ts";
import { labelOf } from "../prose/facts.ts";
import type { Schema } from "../schema.ts";
import { asFields, asList, asText, fixedChoices, isGroup, nameKey, shownProperties } from "./shape.ts";

export const DATE = /^\d{4}-\d\d-\d\d$/;

export const pounds = (value: Json | undefined): string =>
  typeof value === "number" && !Number.isInteger(value) ? value.toFixed(2) : asText(value).replace(/^£/, "");

/** The things that a value says, each as the owner would read it. */
export function wordsOf(schema: Schema, value: Json | undefined, overview: Overview): string[] {
  if (isGroup(schema)) {
    return shownProperties(schema).flatMap(([key, part]) => wordsOf(part, asFields(value)[key], overview));
  }
  const { items, "x-widget": widget, "x-choices": choicesKey } = schema;
  if (items) return asList(value).flatMap((item) => wordsOf(items, item, overview));
  const text = asText(value);
  if (text === "" || typeof value === "boolean" || widget === "icon" || widget === "picture") return [];
  if (widget === "money") return [`£${pounds(value)}`];
  if (DATE.test(text)) return [longDate(text)];
  const choices = choicesKey ? overview.choices[choicesKey] : fixedChoices(schema);
  const fill = (_: string, name: string): string =>
    overview.facts.find((fact) => fact.name === name)?.value ?? (name === "braces" ? "{{" : `[${labelOf(name)}]`);
  return [choices?.find((choice) => choice.value === text)?.label ?? text.replace(/\{\{\s*(.+?)\s*\}\}/g, fill)];
}

/** An item in a line: its name, its other words, and what is turned on. */
export function summaryOf(schema: Schema, value: Json | undefined, overview: Overview): string[] {
  if (!isGroup(schema)) return wordsOf(schema, value, overview);
  const [fields, name] = [asFields(value), nameKey(schema)];
  const parts = shownProperties(schema).sort(([one], [other]) => Number(other === name) - Number(one === name));
  const words = parts.flatMap(([key, part]) => wordsOf(part, fields[key], overview));
  const switches = parts.flatMap(([key, part]) => (fields[key] === true && part.title) || []);
  return words.length > 0 ? [...words, ...switches] : [];
}
