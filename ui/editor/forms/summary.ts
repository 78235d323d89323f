import { longDate } from "../../rules/text.ts";
import type { Json, Overview } from "../generated.ts";
import type { Schema } from "../schema.ts";
import { asFields, asList, asText, fixedChoices, isGroup, shownProperties } from "./shape.ts";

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
  const fill = (whole: string, name: string): string =>
    overview.facts.find((fact) => fact.name === name)?.value ?? whole;
  return [choices?.find((choice) => choice.value === text)?.label ?? text.replace(/\{\{\s*(.+?)\s*\}\}/g, fill)];
}
